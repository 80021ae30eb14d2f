#include "cogwick/game/CommonFields.h"
#include "cogwick/game/KinematicObject.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Wiring.h"
#include "game/art/Decor.h"
#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

/// Goes along its path and back, for ever.
class Platform : public KinematicObject, public WireTarget {
public:
    Platform(PlatformerGameScene& scene, const LevelObject& object)
        : KinematicObject(scene, fields::rigidDef(object, CollisionCategory::Kinematic)),
          _speed(object.number("speed")), _pause(object.number("pause")) {
        addBox({{}, obb().size});
        _stops.push_back({position(), 0});
        for (const Vec2 point : object.points("path")) {
            _stops.push_back({point, _stops.back().distance + length(point - _stops.back().point)});
        }
        aim(scene.dt());
    }

    std::string_view type() const override { return "Platform"; }
    bool boundsFollowRect() const override { return true; }

    // It starts, stops and turns in one step, and friction would leave its riders behind.
    void updatePhysicsControls(float /*dt*/) override {
        constexpr float rounding = 0.1F; // m/s
        const Vec2 change = velocity() - std::exchange(_lastVelocity, velocity());
        if (length(change) > rounding) {
            for (RigidObject* rider : riders()) {
                rider->setVelocity(rider->velocity() + change);
            }
        }
    }

    void update(float dt) override {
        KinematicObject::update(dt);
        aim(dt);
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        constexpr Slices solid{"entities/platform_left", "entities/platform_mid",
                               "entities/platform_right"};
        drawSliced(list, def().oneWay ? ledgeSlices : solid, pose);
    }

    void describe(StateVisitor& visitor) const override {
        KinematicObject::describe(visitor);
        visitor.number("time on path", static_cast<float>(_time));
    }

private:
    struct Stop {
        Vec2 point;
        double distance; ///< From the start.
    };

    /// The loose things that rest on it alone, and all that is stacked on those.
    SmallVector<RigidObject*> riders() const {
        SmallVector<RigidObject*> stack;
        addRidersOf(*this, stack);
        for (std::size_t next = 0; next < stack.size(); ++next) { // It grows as we go.
            addRidersOf(*stack[next], stack);
        }
        return stack;
    }

    // By the shapes and not by contacts, since it sets off before there are any.
    void addRidersOf(const RigidObject& bearer, SmallVector<RigidObject*>& stack) const {
        constexpr float touchingGap = 0.05F; // m
        forEachPairNear(scene(), bearer, {}, {}, touchingGap,
                        [&](b2ShapeId /*ownShape*/, const ShapeGeometry& own, b2ShapeId shape) {
                            RigidObject& other = RigidObject::owning(shape);
                            if (&other == &scene().player() &&
                                (&bearer == this || !scene().player().onGround())) {
                                return; // On firm ground, its Footing does this.
                            }
                            const Gap gap = ShapeGeometry(shape).gapTo(own);
                            if (std::abs(gap.distance) < touchingGap && isWalkable(gap.normal) &&
                                goesAlong(other) && std::ranges::count(stack, &other) == 0) {
                                stack.push_back(&other);
                            }
                        });
    }

    bool goesAlong(const RigidObject& object) const {
        const auto isOtherGround = [&](const Manifold& manifold) {
            return manifold.other != this && isFirm(*manifold.other) &&
                   isWalkable(-manifold.normal);
        };
        return object.isDynamic() && isSolid(object) && !object.def().tethered &&
               object.def().gravityScale > 0 &&
               std::ranges::none_of(manifoldsOf(object), isOtherGround);
    }

    void powerChanged() override {
        if (!isPowered()) {
            setVelocity({});
            _time = age() > 0 ? _time : 0; // It was aimed for a first step that it won't make.
        }
    }

    void disturbed(Disturbance kind, Vec2 amount) override {
        if (kind == Disturbance::Teleport) { // The path goes with it.
            for (Stop& stop : _stops) {
                stop.point += amount;
            }
        }
    }

    /// From the time and not from where it is, so that errors never add up.
    void aim(float dt) {
        const double whole = _stops.back().distance;
        if (whole == 0 || _speed == 0 || !isPowered()) {
            return;
        }
        const double leg = whole / _speed + _pause;
        _time = std::fmod(_time + dt, 2 * leg);
        const double travelled = std::min(std::fmod(_time, leg) * _speed, whole);
        headFor(pointAt(_time < leg ? travelled : whole - travelled), dt);
    }

    Vec2 pointAt(double distance) const {
        const auto next = std::ranges::upper_bound(_stops, distance, {}, &Stop::distance);
        if (next == _stops.end()) {
            return _stops.back().point;
        }
        const Stop& last = *(next - 1);
        return lerp(
            last.point, next->point,
            static_cast<float>((distance - last.distance) / (next->distance - last.distance)));
    }

    std::vector<Stop> _stops;
    float _speed;
    float _pause;
    double _time = 0;
    Vec2 _lastVelocity;
};

RenderableObject& createPlatform(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Platform>(object);
}

} // namespace

const EntityType& platformType() {
    static const EntityType type{
        {.type = "Platform",
         .help = "Goes from its position along its path and back, and carries what stands on it.",
         .fields = fields::table({{fields::position(),
                                   fields::size({3, 0.5F}),
                                   fields::angle(),
                                   {.key = "path",
                                    .kind = FieldKind::Points,
                                    .fallback = std::vector<Vec2>{},
                                    .help = "The places that its centre visits."},
                                   fields::number("speed", 2, {0, 50}, "In m/s."),
                                   fields::number("pause", 0, {0, 600}, "Seconds at each end.")},
                                  fields::solid(Substance::Metal)}),
         .synonyms = "lift elevator mover",
         .body = EntityBody::Fixed,
         .takesWires = fields::always,
         .footDepth = fields::floats},
        createPlatform,
        {.group = "Machines", .tool = EditorHints::Tool::PlaceThenPath}};
    return type;
}

} // namespace cogwick
