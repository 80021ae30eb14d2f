#include "cogwick/game/CommonFields.h"
#include "cogwick/game/DynamicObject.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"
#include "game/art/Look.h"
#include "game/joints/Linkage.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

constexpr float plankThickness = 0.25F; // m
constexpr float shortestPlank = 0.3F;   // m: any shorter, and planks two apart would collide

/// One plank. The ends of its capsule lie on its hinges, so the deck has no gaps to trip in.
class Plank : public DynamicObject, public AppliesOwnLook {
public:
    Plank(PlatformerGameScene& scene, const RigidDef& def, const Look& look)
        : DynamicObject(scene, def), _up((look.flips & Cutout::FlipY) != 0 ? -1.0F : 1.0F) {
        addCapsule();
        applyLook(*this, look, Flipping::EachPart);
    }

    std::string_view type() const override { return "Bridge"; }
    bool boundsFollowRect() const override { return true; }

    void tieToPost(Vec2 point) {
        scene().linkage().hinge({nullptr, this}, point);
        _post = obb().toLocal(point);
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        constexpr Color rope = Color::rgb(0xD8B48A);
        const Vec2 handHeight{0, 0.95F * _up};
        const Vec2 half{(pose.size.x - plankThickness) / 2, 0};
        if (!freezed()) {
            list.add(Line{pose.toWorld(-half) + handHeight, pose.toWorld(half) + handHeight, 0.06F,
                          rope});
            list.add(Line{pose.center, pose.center + handHeight, 0.03F, rope.faded(0.7F)});
        }
        list.add(attached("entities/plank", pose, {}, {2 * half.x, plankThickness}));
        if (_post) {
            list.add(Sprite{"entities/post",
                            {pose.toWorld(*_post) + Vec2{0, 0.6F * _up}, {0.3F, 1.2F}}});
        }
    }

private:
    float _up; ///< -1 if it is flipped, so that the ropes and posts hang below the deck.
    std::optional<Vec2> _post; ///< In its own frame.
};

int plankCount(const LevelObject& object) {
    return object.integer("planks");
}

std::optional<FieldFault> checkBridge(const LevelObject& object) {
    const float span = length(object.pair("to") - object.pair("from"));
    if (std::abs(object.pair("to").x - object.pair("from").x) <
        shortestPlank * static_cast<float>(plankCount(object))) {
        return FieldFault{
            "planks",
            fmt::format("{} planks don't fit in a span of {:g} m; each needs a width of {} m",
                        plankCount(object), span, shortestPlank)};
    }
    return std::nullopt;
}

RenderableObject& createBridge(PlatformerGameScene& scene, const LevelObject& object) {
    const int count = plankCount(object);
    const auto hinge = [&](int index) {
        const float along = static_cast<float>(index) / static_cast<float>(count);
        return lerp(object.pair("from"), object.pair("to"), along) -
               Vec2{0, plankThickness / 2 + 4 * object.number("sag") * along * (1 - along)};
    };
    RigidDef def = fields::rigidDef(object, CollisionCategory::Dynamic);
    // The end planks reach into the banks.
    def.filter.mask = {CollisionCategory::Dynamic, CollisionCategory::Player,
                       CollisionCategory::Weapon, CollisionCategory::Enemy};
    def.material = materialOf(Substance::Wood);
    def.mass = object.number("plankMass");
    def.linearDamping = def.angularDamping = 1;

    const Look look = Look::of(object, scene.level());
    std::vector<Plank*> planks;

    for (int i = 0; i < count; ++i) {
        const Vec2 edge = hinge(i + 1) - hinge(i);
        def.rect = {
            hinge(i) + edge / 2, {length(edge) + plankThickness, plankThickness}, angleOf(edge)};
        Plank& plank = scene.add<Plank>(def, look);
        if (object.has("layer")) {
            plank.setLayer(object.integer("layer"));
        }
        if (i > 0) {
            scene.linkage().hinge({planks.back(), &plank}, hinge(i));
        }
        planks.push_back(&plank);
    }
    planks.front()->tieToPost(hinge(0));
    planks.back()->tieToPost(hinge(count));
    return *planks[planks.size() / 2];
}

} // namespace

const EntityType& bridgeType() {
    static const EntityType type{
        {.type = "Bridge",
         .help = "A rope bridge of hinged planks. Its middle plank bears its name.",
         .fields = fields::table(
             {{{.key = "from",
                .kind = FieldKind::Point,
                .required = true,
                .help = "One end of the deck."},
               {.key = "to", .kind = FieldKind::Point, .required = true, .help = "The other."},
               {.key = "planks",
                .kind = FieldKind::Count,
                .fallback = 10.0,
                .range = {2, 100},
                .help = "How many."},
               fields::number("sag", 0.6, {0, 50}, "How far its middle hangs, in m."),
               fields::number("plankMass", 1, {0.2, 1000},
                              "In kg. Planks much lighter than their load stretch apart.")}}),
         .check = checkBridge,
         .synonyms = "ropebridge"},
        createBridge,
        {.group = "Ground"}};
    return type;
}

} // namespace cogwick
