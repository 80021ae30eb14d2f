#pragma once

#include "cogwick/core/Geometry.h"

#include <optional>

namespace cogwick {

/// Something that may take the player elsewhere at once. The view gets that place ready.
class Passage {
public:
    virtual ~Passage() = default;

    virtual std::optional<Vec2> farEnd() const = 0;
};

} // namespace cogwick
