#pragma once

#include "ui/Shell.h"

namespace cogwick {

/// A pack's worlds as one picture, side by side, each in the look of its first level's theme.
class Land {
public:
    Land(Shell& shell, const Pack& pack);

    /// Where a world lies when all of them are fitted into `room`.
    RectF areaOf(std::size_t world, const RectF& room) const;
    /// `light` runs from 0, for night, to 1.
    void draw(DrawList& list, std::size_t world, const RectF& room, float light) const;

private:
    std::vector<std::string_view> _sprites;
};

} // namespace cogwick
