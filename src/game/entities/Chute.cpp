#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Wiring.h"
#include "game/queries/Nearby.h"
#include <utility>

namespace cogwick {
namespace {

constexpr Vec2 chuteSize{1.8F, 1.2F};

constexpr Effect dropEffect{.sound = "chute"};
constexpr Effect expiryEffect{.sound = "crumble", .bursts = {Burst{particles::dust, 8, {5, 1.5F}}}};

/// Has no body. It keeps a puzzle supplied, so that a lost crate or barrel is never the end.
class Chute : public RenderableObject, public WireTarget {
public:
    Chute(PlatformerGameScene& scene, const LevelObject& object)
        : RenderableObject(scene.takeObjectId(), {object.pair("position"), chuteSize}),
          _scene(scene), _load(scene.catalogue().at(object.text("drops")).schema),
          _interval(object.number("interval")), _lifetime(object.number("lifetime")),
          _limit(static_cast<std::size_t>(object.integer("limit"))) {
        _load.set("velocity", object.pair("velocity"));
        if (object.has("material")) {
            _load.set("material", object.text("material"));
        }
        if (const float width = object.number("width"); _load.has("size")) {
            _load.set("size", Vec2{width, width});
        } else if (_load.has("radius")) {
            _load.set("radius", double{width} / 2);
        }
        setLayer(layers::props + 1);
        scheduler().after(object.number("delay"), [this] { drop(); });
    }

    std::string_view type() const override { return "Chute"; }
    bool boundsFollowRect() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float since = age() - _droppedAt;
        const float cough = 0.15F * std::exp(-7 * since) * std::cos(22 * since);
        list.add(Sprite{"entities/chute",
                        {pose.center + Vec2{0, cough * chuteSize.y / 2}, pose.size},
                        {},
                        {1 + cough, 1 - cough}});
    }

    void describe(StateVisitor& visitor) const override {
        RenderableObject::describe(visitor);
        visitor.count("dropped", std::ssize(_dropped));
    }

private:
    void powerChanged() override {
        if (isPowered() && std::exchange(_isOverdue, false)) {
            drop();
        }
    }

    void drop() {
        if (!isPowered()) {
            _isOverdue = true;
            return;
        }
        scheduler().after(_interval, [this] { drop(); });
        _load.set("position", rect().center - Vec2{0, chuteSize.y / 4});
        std::erase_if(_dropped, [this](ObjectId id) { return _scene.find(id) == nullptr; });
        if (_dropped.size() >= _limit ||
            !objectsWithin(_scene, _load.pair("position"), chuteSize.y / 2, movables).empty()) {
            return;
        }
        _droppedAt = age();
        _scene.playEffect(dropEffect, rect().center, GameEvent::Kind::Dropped);
        _scene.spawn([&scene = _scene, self = id()] {
            if (auto* chute = scene.find<Chute>(self)) {
                chute->addLoad();
            }
        });
    }

    void addLoad() {
        RenderableObject& load = _scene.add(_load);
        _dropped.push_back(load.id());
        if (_lifetime > 0) {
            load.scheduler().after(_lifetime, [&scene = _scene, &load] {
                scene.remove(load.id());
                scene.playEffect(expiryEffect, load.rect().center, GameEvent::Kind::Crumbled);
            });
        }
    }

    PlatformerGameScene& _scene;
    LevelObject _load;
    float _interval;
    float _lifetime;
    std::size_t _limit;
    std::vector<ObjectId> _dropped;
    float _droppedAt = -10;
    bool _isOverdue = false; ///< Its time came while it had no power.
};

RenderableObject& createChute(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Chute>(object);
}

} // namespace

const EntityType& chuteType() {
    static const EntityType type{
        {.type = "Chute",
         .help = "A hopper, 1.8 by 1.2, that drops loose things. It blocks nothing.",
         .fields = fields::table(
             {{fields::position(),
               fields::mount(),
               fields::choice("drops", {"Box", "Ball", "Barrel"}, "The type."),
               {.key = "material",
                .kind = FieldKind::Choice,
                .choices = {substanceNames.begin(), substanceNames.end()},
                .help = "Of what it drops. By default that type's."},
               fields::number("width", 1, {0.2, 3}, "Of a Box or a Ball, in m."),
               {.key = "velocity",
                .kind = FieldKind::Vector,
                .fallback = Vec2{},
                .range = {-200, 200},
                .help = "Of what it drops, in m/s."},
               fields::number("interval", 2, {0.2, 600}, "Seconds between drops."),
               fields::number("delay", 0, {0, 600}, "Seconds before the first."),
               {.key = "limit",
                .kind = FieldKind::Count,
                .fallback = 1.0,
                .range = {1, 100},
                .help = "It waits while this many are about."},
               fields::number("lifetime", 0, {0, 600},
                              "Seconds until each crumbles away. Zero means never.")}}),
         .synonyms = "spawner dispenser dropper emitter",
         .body = EntityBody::None,
         .takesWires = fields::always},
        createChute,
        {.group = "Things"}};
    return type;
}

} // namespace cogwick
