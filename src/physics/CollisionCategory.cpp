#include "cogwick/physics/CollisionCategory.h"

#include <utility>

namespace cogwick {

CategoryMask defaultMask(CollisionCategory category) {
    using enum CollisionCategory;
    // All pairs meet but these. Each is listed once, so the masks can't disagree.
    constexpr std::array<std::pair<CollisionCategory, CollisionCategory>, 5> strangers{
        {{Weapon, Player},
         {Weapon, Weapon},
         {Weapon, Trigger},
         {Trigger, Static},
         {Trigger, Trigger}}};

    CategoryMask mask{};
    for (std::size_t i = 0; i < categoryNames.size(); ++i) {
        const auto other = static_cast<CollisionCategory>(i);
        bool meets = true;
        for (const auto& [a, b] : strangers) {
            meets = meets && !(a == category && b == other) && !(b == category && a == other);
        }
        if (meets) {
            mask.add(other);
        }
    }
    return mask;
}

} // namespace cogwick
