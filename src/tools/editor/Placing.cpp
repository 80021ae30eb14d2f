#include "tools/editor/Placing.h"

#include "tools/editor/Defaults.h"
#include "tools/editor/PrefabEdits.h"

namespace cogwick {
namespace {

/// Zero for what hangs or floats.
float footDepthOf(const Editor& editor, const LevelObject& object) {
    const std::optional<RotatedRectF> rect = editor.shapes.rectOf(object);
    if (!rect || editor.hintsFor(object.schema()).anchor == EditorHints::Anchor::Center) {
        return 0;
    }
    return object.schema().footDepth != nullptr ? object.footDepth() : rect->size.y / 2;
}

/// The top of whatever could be stood on, a little above or below.
std::optional<RaycastHit> floorNear(const Editor& editor, Vec2 point) {
    constexpr float reach = 0.6F; // m
    using enum CollisionCategory;
    const PlatformerGameScene* scene = editor.preview().scene.get();
    const std::optional<RaycastHit> hit =
        scene != nullptr ? scene->raycast(point + Vec2{0, reach}, {0, -1}, 2 * reach,
                                          {Static, Kinematic, Dynamic})
                         : std::nullopt;
    return hit && hit->normal.y > 0.5F ? hit : std::nullopt;
}

/// Not a tree, a door, a see-saw on its stand, or more ground.
bool liesFlat(const Editor& editor, const LevelObject& object, float footDepth) {
    const Vec2 size = editor.shapes.rectOf(object).value_or(RotatedRectF{}).size;
    return object.has("angle") && object.role() != EntityRole::Picture && size.x >= size.y &&
           footDepth <= size.y / 2 && editor.catalogue.at(object.type()).ground == nullptr;
}

void setFieldStanding(Editor& editor, std::size_t index, std::string_view key,
                      const std::optional<FieldValue>& value) {
    const float before = footDepthOf(editor, editor.document.at(index).read.value());
    edits::setField(editor.document, index, key, value);
    const LevelObject& object = editor.document.at(index).read.value();
    if (const float after = footDepthOf(editor, object);
        before > 0 && after > 0 && after != before) {
        edits::put(editor.document, index, "position", object.rect().toWorld({0, after - before}));
    }
}

} // namespace

Pose placementAt(const Editor& editor, Vec2 point) {
    const LevelObject object = objectFor(editor.placing);
    const float depth = footDepthOf(editor, object);
    Vec2 foot = editor.snapped(point);
    float angle = 0;
    const bool stands = depth > 0 || editor.placing.isPrefab();
    if (const std::optional<RaycastHit> floor =
            stands ? floorNear(editor, {foot.x, point.y}) : std::nullopt) {
        foot.y = std::round(floor->point.y * 40) / 40; // Box2D's skin is no part of the floor.
        const float degrees = std::round(toDegrees(angleOf(turnedRight(floor->normal))));
        angle = liesFlat(editor, object, depth) ? toRadians(degrees) : 0;
    }
    return {foot + rotated({0, depth}, angle), angle};
}

void placeItem(Editor& editor, const Pose& pose) {
    const PaletteItem& item = editor.placing;
    if (const std::string name = item.given.value("prefab", "");
        item.definition && prefabIn(editor.document.head(), name) == nullptr) {
        edits::definePrefab(editor.document, name, *item.definition);
    }
    editor.selection = {edits::add(editor.document, *item.schema, pose.position, item.given)};
    edits::rotate(editor.document, editor.selection, pose.position,
                  std::round(toDegrees(pose.angle)));
}

void setFieldOfSelection(Editor& editor, std::string_view key,
                         const std::optional<FieldValue>& value) {
    const auto pairOf = [&](std::size_t index) {
        const std::optional<FieldValue> now = valueInForce(editor, index, key);
        return now && std::holds_alternative<Vec2>(*now) ? std::optional(std::get<Vec2>(*now))
                                                         : std::nullopt;
    };
    const Vec2* wanted = value ? std::get_if<Vec2>(&*value) : nullptr;
    const std::optional<Vec2> first =
        editor.selection.size() > 1 ? pairOf(*editor.selection.begin()) : std::nullopt;
    for (const std::size_t index : editor.selection) {
        const std::optional<Vec2> own = wanted != nullptr && first ? pairOf(index) : std::nullopt;
        setFieldStanding(editor, index, key,
                         own ? Vec2{wanted->x == first->x ? own->x : wanted->x,
                                    wanted->y == first->y ? own->y : wanted->y}
                             : value);
    }
}

} // namespace cogwick
