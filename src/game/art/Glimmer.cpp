#include "game/art/Glimmer.h"

#include "cogwick/game/DynamicObject.h"
#include "cogwick/game/Trigger.h"
#include "game/art/Decor.h"

namespace cogwick {
namespace {

// The brighter the colour, the stronger the light.
constexpr Color dangerGlimmer{0xE0, 0xDC, 0xFF, 0};
constexpr Color prizeGlimmer{0xD0, 0xC4, 0xB4, 0};

/// A body that may never sleep moves by its own will. The boss is one: it is safe to stand on, and
/// yet it kills.
bool isCreature(const RigidObject& object) {
    return !object.def().canSleep && dynamic_cast<const DynamicObject*>(&object) != nullptr;
}

/// The largest of `area` and the sprites among the commands, since a picture may outgrow its body.
RotatedRectF largestOf(RotatedRectF area, std::span<const DrawList::Command> commands) {
    for (const DrawList::Command& command : commands) {
        const auto* sprite = std::get_if<Sprite>(&command);
        if (sprite != nullptr && sprite->name != glowSprite &&
            sprite->rect.size.x * sprite->rect.size.y > area.size.x * area.size.y) {
            area = sprite->rect;
        }
    }
    return area;
}

} // namespace

void drawWithGlimmer(DrawList& list, const RenderableObject& object, const RotatedRectF& pose,
                     bool frozen, bool dark) {
    const std::size_t first = list.commands().size();
    object.drawAs(list, pose, frozen);
    const auto* rigid = dark && !frozen ? dynamic_cast<const RigidObject*>(&object) : nullptr;
    if (rigid == nullptr) {
        return;
    }
    const auto picture = std::span(list.commands()).subspan(first);
    if (!rigid->isSafe() || isCreature(*rigid)) {
        // Even with no picture of its own: a level's tiles may be what shows it.
        list.add(Sprite{glimmerMark, largestOf(pose, picture), dangerGlimmer});
    } else if (!picture.empty() && dynamic_cast<const Trigger*>(rigid) != nullptr) {
        // Its area may be far larger than what is seen of it.
        list.add(Sprite{glimmerMark, largestOf({pose.center, {}}, picture), prizeGlimmer});
    }
}

} // namespace cogwick
