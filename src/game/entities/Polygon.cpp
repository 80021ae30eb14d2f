#include "cogwick/game/CommonFields.h"
#include "cogwick/game/DynamicObject.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Look.h"
#include "game/art/SlabArt.h"
#include "game/objects/AreaField.h"

namespace cogwick {
namespace {

/// Box2D's shapes are convex, so this is one body with several.
class LoosePolygon : public DynamicObject, public AppliesOwnLook {
public:
    LoosePolygon(PlatformerGameScene& scene, const RigidDef& def, const Region& region, Look look)
        : DynamicObject(scene, def),
          _art(shifted(region, -def.rect.center), def.material.substance) {
        addArea(region);
        look.flips = look.hasImage() ? look.flips : 0; // Its own art is its outline.
        applyLook(*this, look, Flipping::Whole);
    }

    std::string_view type() const override { return "Polygon"; }
    bool isStill() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& pose) const override { _art.draw(list, pose); }

private:
    SlabArt _art;
};

RenderableObject& createPolygon(PlatformerGameScene& scene, const LevelObject& object) {
    const Region region = regionInside(object.points("points"));
    if (region.empty()) {
        throw std::invalid_argument("its points enclose no area");
    }
    RigidDef def = fields::rigidDef(object, CollisionCategory::Dynamic);
    def.rect = {boundsOf(region).center(), boundsOf(region).size()};
    return scene.add<LoosePolygon>(def, region, Look::of(object, scene.level()));
}

} // namespace

const EntityType& polygonType() {
    static const EntityType type{
        {.type = "Polygon",
         .help = "A loose body of any outline, concave too. Its position is the middle of the box "
                 "round its points.",
         .fields = fields::table(
             {{{.key = "points",
                .kind = FieldKind::Points,
                .required = true,
                .help =
                    "Its corners in the level, either way round. The line may not cross itself."}},
              fields::solid(Substance::Wood),
              fields::loose()}),
         .check = [](const LevelObject& object) { return checkArea(object, "points"); },
         .synonyms = "shape body plank beam triangle"},
        createPolygon,
        {.group = "Things", .picture = "editor/polygon", .tool = EditorHints::Tool::DrawGround}};
    return type;
}

} // namespace cogwick
