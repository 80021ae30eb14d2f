#include "cogwick/game/DynamicObject.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "game/art/Look.h"
#include "game/art/MachineArt.h"
#include "game/elements/Fuel.h"
#include "game/joints/Cord.h"
#include "game/joints/Joint.h"
#include "game/joints/JointFields.h"
#include "game/joints/Springs.h"

#include <utility>

namespace cogwick {
namespace {

constexpr float ropeThickness = 0.18F; // m
constexpr float knotRadius = 0.13F;    // m
constexpr Effect twangEffect{.sound = "twang"};

/// The body at a free end. It lies on the ground, is in nothing's way, and is too light to take
/// the momentum from a swing.
class Knot : public DynamicObject {
public:
    Knot(PlatformerGameScene& scene, Vec2 position)
        : DynamicObject(scene,
                        {.rect = {position, Vec2{2, 2} * knotRadius},
                         .filter = {CollisionCategory::Dynamic,
                                    {CollisionCategory::Static, CollisionCategory::Kinematic}},
                         .mass = 0.03F,
                         .linearDamping = 0.5F,
                         .fixedRotation = true}) {
        addCircle(knotRadius);
        setSprite("machines/knot");
    }

    std::string_view type() const override { return "Rope"; }
};

/// One joint bears the load, so it can't stretch as a chain of light links would. The rope
/// between its ends is only a picture.
class Rope : public Joint, public Cord {
public:
    Rope(PlatformerGameScene& scene, const LevelObject& object, ObjectId knot)
        : Joint(scene, object), Cord(scene.linkage(), *this), _knot(knot), _length(rect().size.x) {}

    RectF drawBounds() const override { return rect().bounds().grown(1 + _length / 2); }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const Vec2 from = pose.toWorld({-pose.size.x / 2, 0});
        const Vec2 to = socket(pose);
        if (isOnWorld() && !hasMotor()) {
            drawWallPlate(list, to);
        }
        if (grip) {
            const Vec2 hands = drawnHands(scene().player(), pose);
            drawCord(list, from, hands, grip->fromPart);
            drawCord(list, hands, to, _length - grip->fromPart);
        } else {
            drawCord(list, from, to, _length);
        }
        if (hasMotor()) {
            drawPart(list, "machines/winch", to, 0.9F, std::fmod(3 * _length, 2 * pi));
        } else {
            drawPart(list, "machines/eye", to, 0.28F);
        }
        if (_knot == ObjectId::None) {
            drawPart(list, "machines/eye", from, 0.28F);
        }
    }

    std::optional<Span> span() const override {
        const Link* held = link();
        return held != nullptr && held->isHooked()
                   ? std::optional(
                         Span{held->ends(), held->baseAnchor(), held->partAnchor(), _length})
                   : std::nullopt;
    }

    void burnThrough() override { snap(); }

    Vec2 socket(const RotatedRectF& pose) const override {
        return pose.toWorld({pose.size.x / 2, 0});
    }

    void describe(StateVisitor& visitor) const override {
        Joint::describe(visitor);
        visitor.number("length", _length);
    }

private:
    /// As a parabola of about its length.
    void drawCord(DrawList& list, Vec2 from, Vec2 to, float cordLength) const {
        constexpr Vec2 piece{0.25F, ropeThickness};
        const float chord = length(to - from);
        const float slack = std::max(cordLength - chord - 0.01F, 0.0F);
        const float sag = std::sqrt(slack * (3 * chord + 2 * slack) / 8);
        const Vec2 down = normalized(scene().gravity());
        const Vec2 across = turnedLeft(normalized(to - from));
        // One that hangs straight down bows to the side, or its slack wouldn't show.
        const float steepness = std::abs(dot(down, normalized(to - from)));
        const Vec2 bow = (down + across * std::copysign(0.4F * steepness, dot(down, across))) * sag;
        const int count = static_cast<int>(std::clamp(cordLength / piece.x, 1.0F, 200.0F));
        Vec2 last = from;
        for (int i = 1; i <= count; ++i) {
            const float along = static_cast<float>(i) / static_cast<float>(count);
            const Vec2 next = draped(lerp(from, to, along), bow * (4 * along * (1 - along)));
            list.add(Sprite{"machines/rope",
                            {lerp(last, next, 0.5F), piece, angleOf(next - last)},
                            {},
                            {length(next - last) / piece.x + 0.1F, 1}});
            last = next;
        }
    }

    /// Slack lies on the ground.
    Vec2 draped(Vec2 onChord, Vec2 sag) const {
        const std::optional<RaycastHit> ground =
            scene().raycast(onChord, sag, length(sag), {CollisionCategory::Static});
        return ground ? ground->point + ground->normal * (ropeThickness / 2) : onChord + sag;
    }

    RigidObject* findPart() const override {
        return _knot == ObjectId::None ? Joint::findPart() : scene().find<RigidObject>(_knot);
    }

    JointDef define(const JointEnds& ends) override {
        constexpr auto shortest = static_cast<float>(fields::minSize);
        const Vec2 from = placeOf("from", ends.part);
        const Vec2 to = placeOf("to", ends.base);
        _length = given().has("length") ? given().number("length")
                                        : std::max(length(to - from), shortest);
        const bool paysOut = given().has("motorSpeed") && given().number("motorSpeed") > 0;
        _reel = given().has("limits") ? given().pair("limits")
                : paysOut             ? Vec2{_length, 2 * _length}
                                      : Vec2{shortest, _length};
        // A spring of no stiffness, with a limit.
        b2DistanceJointDef def = b2DefaultDistanceJointDef();
        ends.anchor(def, to, from);
        def.enableSpring = def.enableLimit = true;
        def.length = def.maxLength = _length;
        return def;
    }

    RotatedRectF rectFor(const Link& link) const override {
        return rectBetween(link.partAnchor(), link.baseAnchor(), 0.3F);
    }

    // Box2D reports the last substep's force, and a jerk may be over by then.
    float measureLoad(const Link& link, float dt) override {
        constexpr float tautGap = 0.02F;  // m
        constexpr float leastAudible = 2; // m/s
        const bool isTaut = rect().size.x > _length - tautGap;
        const float speed = link.speed();
        const float before = std::exchange(_partingSpeed, speed);
        const float stopped = isTaut ? std::max(before - std::max(speed, 0.0F), 0.0F) : 0;
        if (stopped > leastAudible) {
            sound(twangEffect, 0.3F);
        }
        return std::max(link.force() + (grip ? grip->pull : 0),
                        reducedMass(link.ends()) * stopped / dt);
    }

    // A winch, which changes the length. Box2D's own motor would push as well as pull.
    bool runMotor(Link& link, Motor::Setting setting, float dt) override {
        constexpr float slipSpeed = 6; // m/s
        const bool slips = setting.effort == 0 && link.force() > 0;
        const bool stalls = setting.speed < 0 && (link.force() > setting.effort || link.isJammed());
        const float speed = slips ? slipSpeed : stalls ? 0 : setting.speed;
        const float wanted = std::clamp(_length + speed * dt, std::min(_reel.x, _length),
                                        std::max(_reel.y, _length));
        if (std::exchange(_length, wanted) == wanted) {
            return false;
        }
        link.setLength(_length);
        return true;
    }

    void broke() override { scene().remove(_knot); }

    ObjectId _knot;
    float _length;
    Vec2 _reel; ///< The shortest and the longest that its winch makes it.
    float _partingSpeed = 0;
};

RenderableObject& createRope(PlatformerGameScene& scene, const LevelObject& object) {
    if (object.has("a")) {
        return scene.add<Rope>(object, ObjectId::None);
    }
    Knot& knot = scene.add<Knot>(object.has("from") ? object.pair("from") : Vec2{});
    const Look look = Look::of(object, scene.level());
    applyLook(knot, {.hidden = look.hidden, .tint = look.tint}, Flipping::Whole);
    return scene.add<Rope>(object, knot.id());
}

} // namespace

const EntityType& ropeType() {
    static const EntityType type{
        {.type = "Rope",
         .help = "Goes slack, and doesn't stretch. Only its ends touch anything, but the player "
                 "can hang on it. With a motor it "
                 "is a winch, which winds in at a negative speed.",
         .fields = fields::table(
             {jointFields::ends("The object that it holds. With none, the `from` end hangs free.",
                                false),
              jointFields::span(),
              Motor::slidingFields(),
              fields::burning(),
              {jointFields::limits({fields::minSize, 1000},
                                   "[shortest, longest] for a winch, in m. By default it winds all "
                                   "in, or pays out as much again.")}}),
         .check = jointFields::check,
         .synonyms = "ropejoint chain cable string winch",
         .body = EntityBody::None,
         .takesWires = Motor::isIn},
        createRope,
        {.group = "Joints", .anchor = EditorHints::Anchor::Center}};
    return type;
}

} // namespace cogwick
