#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace cogwick {

enum class CollisionCategory : std::uint8_t {
    Static,
    Dynamic,
    Kinematic,
    Player,
    Weapon,
    Enemy,
    Trigger
};

/// In the enum's order.
inline constexpr std::array<std::string_view, 7> categoryNames{
    "Static", "Dynamic", "Kinematic", "Player", "Weapon", "Enemy", "Trigger"};

/// A set of categories.
class CategoryMask {
public:
    constexpr CategoryMask(std::initializer_list<CollisionCategory> categories) {
        for (const CollisionCategory category : categories) {
            add(category);
        }
    }

    constexpr void add(CollisionCategory category) { _bits |= bitOf(category); }
    constexpr bool has(CollisionCategory category) const { return (_bits & bitOf(category)) != 0; }
    constexpr std::uint64_t bits() const { return _bits; }

    bool operator==(const CategoryMask&) const = default;

private:
    static constexpr std::uint64_t bitOf(CollisionCategory category) {
        return std::uint64_t{1} << static_cast<unsigned>(category);
    }

    std::uint64_t _bits = 0;
};

/// What blocks a line of sight or can be walked on.
inline constexpr CategoryMask obstacles{CollisionCategory::Static, CollisionCategory::Dynamic,
                                        CollisionCategory::Kinematic};
/// What a blast or a wind can move.
inline constexpr CategoryMask movables{CollisionCategory::Dynamic, CollisionCategory::Player,
                                       CollisionCategory::Enemy};

/// The categories that one meets unless a level says otherwise.
CategoryMask defaultMask(CollisionCategory category);

/// Two shapes meet if each has the other's category in its mask.
struct CollisionFilter {
    CollisionCategory category = CollisionCategory::Static;
    CategoryMask mask = defaultMask(category);

    bool meets(const CollisionFilter& other) const {
        return mask.has(other.category) && other.mask.has(category);
    }
};

} // namespace cogwick
