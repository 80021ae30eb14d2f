#include "game/entities/CameraZone.h"

#include "cogwick/game/CommonFields.h"

namespace cogwick {
namespace {

/// It is only there to be found by the view, so the simulation never depends on it.
class CameraZone : public RenderableObject {
public:
    CameraZone(PlatformerGameScene& scene, const LevelObject& object)
        : RenderableObject(scene.takeObjectId(), object.rect()), _offset(object.pair("offset")),
          _holds(object.flag("holds")) {}

    std::string_view type() const override { return "CameraZone"; }
    bool isStill() const override { return true; }

    Framing framing() const {
        return {_offset, _holds ? std::optional(rect().center) : std::nullopt};
    }

private:
    Vec2 _offset;
    bool _holds;
};

RenderableObject& createCameraZone(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<CameraZone>(object);
}

} // namespace

Framing framingAt(const PlatformerGameScene& scene, Vec2 point) {
    Framing framing;
    for (const RenderableObject* object : scene.visibleInPlace(RectF::around(point, {1, 1}))) {
        if (const auto* zone = dynamic_cast<const CameraZone*>(object);
            zone != nullptr && !zone->freezed() && zone->rect().bounds().contains(point)) {
            framing = zone->framing();
        }
    }
    return framing;
}

const EntityType& cameraZoneType() {
    static const EntityType type{
        {.type = "CameraZone",
         .help = "An invisible area. While the player is in it the camera glides to this framing, "
                 "as far as that keeps the player in view. Of two, the later counts.",
         .fields = fields::table(
             {{fields::position(),
               fields::size({12, 8}),
               {.key = "offset",
                .kind = FieldKind::Vector,
                .fallback = Vec2{},
                .range = {-50, 50},
                .help = "Shifts the view, as toward a landing, in m."},
               fields::flag(
                   "holds", false,
                   "Looks at the area's centre, as for an arena, and not at the player.")}}),
         .role = EntityRole::Picture,
         .synonyms = "camera",
         .body = EntityBody::None,
         .footDepth = fields::floats},
        createCameraZone,
        {.group = "Level",
         .picture = "editor/camera",
         .anchor = EditorHints::Anchor::Center,
         .isBackground = true,
         .isInvisible = true}};
    return type;
}

} // namespace cogwick
