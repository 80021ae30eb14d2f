#include "tools/editor/Placing.h"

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
std::optional<float> floorNear(const Editor& editor, Vec2 point) {
    constexpr float reach = 0.6F; // m
    using enum CollisionCategory;
    const PlatformerGameScene* scene = editor.preview().scene.get();
    const std::optional<RaycastHit> hit =
        scene != nullptr ? scene->raycast(point + Vec2{0, reach}, {0, -1}, 2 * reach,
                                          {Static, Kinematic, Dynamic})
                         : std::nullopt;
    // Box2D's skin is no part of the floor.
    return hit && hit->normal.y > 0.5F ? std::optional(std::round(hit->point.y * 40) / 40)
                                       : std::nullopt;
}

} // namespace

Vec2 placementAt(Editor& editor, Vec2 point) {
    const LevelObject object = objectFor(editor.placing);
    const float depth = footDepthOf(editor, object);
    Vec2 foot = editor.snapped(point);
    const bool stands = depth > 0 || editor.placing.isPrefab();
    if (const std::optional<float> floor =
            stands ? floorNear(editor, {foot.x, point.y}) : std::nullopt) {
        foot.y = *floor;
        // On a slope, a loose thing would start with one corner in the ground.
        const float width = object.spec("fixedRotation") != nullptr ? object.rect().size.x : 0;
        for (const float side : {-0.45F, 0.45F}) {
            foot.y = std::max(foot.y,
                              floorNear(editor, {foot.x + side * width, *floor}).value_or(foot.y));
        }
    }
    return foot + Vec2{0, depth};
}

void placeItem(Editor& editor, Vec2 position) {
    const PaletteItem& item = editor.placing;
    if (const std::string name = item.given.value("prefab", "");
        item.definition && prefabIn(editor.document.head(), name) == nullptr) {
        edits::definePrefab(editor.document, name, *item.definition);
    }
    editor.selection = {edits::add(editor.document, *item.schema, position, item.given)};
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

} // namespace cogwick
