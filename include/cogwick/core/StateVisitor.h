#pragma once

#include "cogwick/core/Geometry.h"

#include <cstdint>
#include <string_view>

namespace cogwick {

/// Hears an object's state, field by field, from its describe().
class StateVisitor {
public:
    virtual ~StateVisitor() = default;

    virtual void flag(std::string_view name, bool value) = 0;
    virtual void count(std::string_view name, std::int64_t value) = 0;
    virtual void number(std::string_view name, float value) = 0;
    virtual void vector(std::string_view name, Vec2 value) = 0;
};

} // namespace cogwick
