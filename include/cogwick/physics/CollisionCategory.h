#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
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

/// Two shapes meet if each accepts the other's layer. That is its category, unless a level has put
/// it on a layer of its own. Queries and the game's rules still go by the category.
struct CollisionFilter {
    CollisionCategory category = CollisionCategory::Static;
    CategoryMask mask = defaultMask(category);
    std::optional<std::uint8_t> ownLayer{}; ///< An index into Level::ownLayers.
    /// A bit for each own layer that it accepts. With none, it takes what is on one by its
    /// category.
    std::optional<std::uint32_t> ownMask{};

    bool accepts(const CollisionFilter& other) const {
        return other.ownLayer && ownMask ? (*ownMask >> *other.ownLayer & 1U) != 0
                                         : mask.has(other.category);
    }
    bool meets(const CollisionFilter& other) const {
        return accepts(other) && other.accepts(*this);
    }
};

} // namespace cogwick
