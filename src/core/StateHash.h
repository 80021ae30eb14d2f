#pragma once

#include "cogwick/core/StateVisitor.h"

#include <bit>

namespace cogwick {

/// FNV-1a over the exact bits of every value that it hears.
class StateHash : public StateVisitor {
public:
    void flag(std::string_view, bool value) override { add(value ? 1 : 0); }
    void count(std::string_view, std::int64_t value) override {
        add(static_cast<std::uint64_t>(value));
    }
    void number(std::string_view, float value) override {
        add(std::bit_cast<std::uint32_t>(value));
    }
    void vector(std::string_view name, Vec2 value) override {
        number(name, value.x);
        number(name, value.y);
    }

    std::uint64_t value() const { return _hash; }

private:
    void add(std::uint64_t bits) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            _hash = (_hash ^ ((bits >> shift) & 0xFFU)) * 0x100000001B3U;
        }
    }

    std::uint64_t _hash = 0xCBF29CE484222325U;
};

} // namespace cogwick
