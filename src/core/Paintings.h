#pragma once

#include "cogwick/core/DrawList.h"

#include <map>
#include <mutex>

namespace cogwick {

/// A level's paintings, each made once. Every life has new objects, but with these they show the
/// same paintings as the last, whose pixels the renderer still has. Scenes may share it.
class Paintings {
public:
    /// `key` is a hash of all that `paint` depends on.
    template <class Paint>
    std::shared_ptr<const Painting> get(std::uint64_t key, Paint paint) {
        const std::scoped_lock lock(_mutex);
        std::shared_ptr<const Painting>& painting = _paintings[key];
        if (!painting) {
            painting = std::make_shared<const Painting>(paint());
        }
        return painting;
    }

private:
    std::mutex _mutex;
    std::map<std::uint64_t, std::shared_ptr<const Painting>> _paintings;
};

} // namespace cogwick
