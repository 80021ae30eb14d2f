#include "game/scene/Mounts.h"

#include "cogwick/game/CommonFields.h"
#include "core/PlainText.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

std::string whyNotMounted(const LevelObject& /*rider*/, const LevelObject& carrier,
                          const ObjectFinder& /*find*/) {
    if (carrier.schema().body == EntityBody::None) {
        return fmt::format("{} is a {}, which has no body to ride on", inQuotes(carrier.name()),
                           carrier.type());
    }
    return carrier.has("mount")
               ? fmt::format("{} has a mount of its own; name that", inQuotes(carrier.name()))
               : "";
}

} // namespace

FieldSpec fields::mount() {
    return {.key = "mount",
            .kind = FieldKind::Reference,
            .help = "An object that it rides on, such as a cart.",
            .whyNot = whyNotMounted};
}

Mounts::Mounts(PlatformerGameScene& scene) : _scene(scene) {
    for (const auto& rider : scene.objects()) {
        const LevelObject* given =
            rider->levelIndex() ? &scene.level().objects[*rider->levelIndex()] : nullptr;
        if (given == nullptr || !given->isSet("mount") ||
            given->spec("mount")->whyNot != whyNotMounted) {
            continue;
        }
        if (const auto* carrier = scene.find<RigidObject>(given->text("mount"))) {
            // From where the level put it: the player may have come back at a checkpoint.
            RotatedRectF start = carrier->def().rect;
            const LevelObject& placed = scene.level().objects[carrier->levelIndex().value_or(0)];
            start.center =
                placed.role() == EntityRole::Player ? placed.pair("position") : start.center;
            _mounts.push_back({rider->id(), carrier->id(), start.toLocal(rider->rect().center),
                               rider->rect().angle - start.angle});
        }
    }
}

void Mounts::follow() {
    for (const Mount& mount : _mounts) {
        RenderableObject* rider = _scene.find(mount.rider);
        const RenderableObject* carrier = _scene.find(mount.carrier);
        if (rider == nullptr || carrier == nullptr) {
            if (dynamic_cast<const OutlivesMount*>(rider) == nullptr) {
                _scene.remove(mount.rider);
            }
            continue;
        }
        const RotatedRectF pose{carrier->rect().toWorld(mount.place), rider->rect().size,
                                carrier->rect().angle + mount.angle};
        if (auto* rigid = dynamic_cast<RigidObject*>(rider)) {
            b2Body_SetTransform(rigid->bodyId(), toB2(pose.center), toB2Rot(pose.angle));
            rigid->syncFromBody();
        } else {
            rider->setRect(pose);
        }
    }
}

} // namespace cogwick
