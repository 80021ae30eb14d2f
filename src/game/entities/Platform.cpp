#include "cogwick/game/CommonFields.h"
#include "cogwick/game/KinematicObject.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"

#include <algorithm>

namespace cogwick {
namespace {

/// Goes along its path and back, for ever.
class Platform : public KinematicObject {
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
        if (whole == 0 || _speed == 0) {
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
};

RenderableObject& createPlatform(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Platform>(object);
}

} // namespace

const EntityType& platformType() {
    static const EntityType type{
        {"Platform",
         "Goes from its position along its path and back, and carries what stands on it.",
         fields::table({{fields::position(),
                         fields::size({3, 0.5F}),
                         fields::angle(),
                         {.key = "path",
                          .kind = FieldKind::Points,
                          .fallback = std::vector<Vec2>{},
                          .help = "The places that its centre visits."},
                         fields::number("speed", 2, {0, 50}, "In m/s."),
                         fields::number("pause", 0, {0, 600}, "Seconds at each end."),
                         fields::oneWay()},
                        fields::solid(Substance::Metal)})},
        createPlatform};
    return type;
}

} // namespace cogwick
