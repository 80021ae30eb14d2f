#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "game/art/Decor.h"
#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"

#include <map>
#include <set>

namespace cogwick {
namespace {

constexpr Vec2 ringSize{1.4F, 2.2F};
constexpr Vec2 mouthSize{0.5F, 1.7F};

class Portal : public RigidObject {
public:
    Portal(PlatformerGameScene& scene, const LevelObject& object)
        : RigidObject(scene,
                      {.rect = {object.pair("position"), ringSize, object.rect().angle},
                       .filter = {CollisionCategory::Trigger},
                       .sensor = true},
                      b2_staticBody),
          _exit(object.has("target") ? object.text("target") : "") {
        addBox({{}, mouthSize});
        setLayer(layers::machinery);
    }

    std::string_view type() const override { return "Portal"; }

    std::string flaw(bool isTargeted) const override {
        if (std::string buried = RigidObject::flaw(isTargeted); !buried.empty() || freezed()) {
            return buried;
        }
        if (!isTargeted) {
            return _exit.empty() ? "has no target, and no Portal leads to it" : "";
        }
        const auto isFirmOrUnsafe = [](const RigidObject& object) {
            return isFirm(object) || (!object.isSafe() && !object.isDynamic());
        };
        if (!placeFor(scene().player(), isFirmOrUnsafe)) {
            return "has no room for the player to come out, so it won't let the player through";
        }
        return hasLanding({}) ? "" : "has nothing under it, so it lets only a fast player through";
    }

    void collision(const Collision& contact) override {
        const ObjectId visitor = contact.other.id();
        if (!contact.begin) {
            _waiting.erase(visitor);
        } else if (_arriving.erase(visitor) == 0 && !_exit.empty() && !send(contact.other)) {
            _waiting.insert(visitor);
        }
    }

    void update(float dt) override {
        constexpr int stepsBetweenTries = 10;
        RigidObject::update(dt);
        // What was put down beside the ring never begins to touch it.
        std::erase_if(_arriving,
                      [&](const auto& arrival) { return arrival.second < scene().stepCount(); });
        if (scene().stepCount() % stepsBetweenTries == 0) {
            std::erase_if(_waiting,
                          [&](ObjectId id) { return send(*scene().find<RigidObject>(id)); });
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const Color color = colorOfPair().faded(_exit.empty() ? 0.6F : 1);
        drawGlow(list, pose.center, 2.2F, color.faded(0.6F));
        list.add(Sprite{"entities/portal", pose});
        list.add(Sprite{"entities/portal_swirl",
                        {pose.center, {0.95F, 0.95F}, std::fmod(-4 * age(), 2 * pi)},
                        color});
    }

    void describe(StateVisitor& visitor) const override {
        RigidObject::describe(visitor);
        visitor.count("arriving", std::ssize(_arriving));
    }

private:
    /// False if it can't go just now.
    bool send(RigidObject& visitor) {
        constexpr float shelterTime = 0.5F; // s
        auto* exit = scene().find<Portal>(_exit);
        if (!visitor.isDynamic() || visitor.def().tethered || exit == nullptr || exit->freezed()) {
            return false;
        }
        const bool isPlayer = &visitor == &scene().player();
        const Vec2 velocity = rotated(visitor.velocity(), exit->obb().angle - obb().angle);
        // Other things may jostle, and nothing hurts them.
        const std::optional<Vec2> place =
            exit->placeFor(visitor, isPlayer ? isSolidOrUnsafe : isFirm);
        if (!place || (isPlayer && !exit->hasLanding(velocity))) {
            return false;
        }
        exit->_arriving[visitor.id()] = scene().stepCount();
        visitor.teleport(*place);
        visitor.setVelocity(velocity);
        if (isPlayer) {
            scene().player().shelter(shelterTime);
        }
        scene().gameEvents().post({GameEvent::Kind::Teleported, position()});
        scene().gameEvents().post({GameEvent::Kind::Teleported, exit->position()});
        return true;
    }

    /// The nearest to the ring's middle that is clear of what counts.
    std::optional<Vec2> placeFor(const RigidObject& visitor, ObjectTest counts) const {
        constexpr float slack = 0.05F; // m
        return nearestPlace(scene(), position(), [&](Vec2 place) {
            return fitsAt(scene(), visitor, place, counts, slack);
        });
    }

    /// Whether a player who came out with that velocity could steer to anything at all.
    bool hasLanding(Vec2 velocity) const {
        const PlayerTuning& tuning = scene().player().tuning();
        const float gravity = -scene().gravity().y * tuning.gravityScale;
        if (gravity <= 0) {
            return true;
        }
        const float risingTime = std::max(velocity.y, 0.0F) / gravity;
        const float top = position().y + gravity * risingTime * risingTime / 2;
        const float bottom = scene().level().bounds.min.y;
        const float fallingTime =
            (top - bottom) / tuning.maxFallSpeed + tuning.maxFallSpeed / (2 * gravity);
        const float reach =
            std::max(std::abs(velocity.x), tuning.runSpeed) * (risingTime + fallingTime) +
            tuning.dashDistance;
        const RectF range{{position().x - reach, bottom}, {position().x + reach, top}};
        return std::ranges::any_of(objectsIn(scene(), range, scene().player().def().filter.mask),
                                   [&](const RigidObject* object) {
                                       return object != this && object != &scene().player() &&
                                              (isSolid(*object) || object->isSafe());
                                   });
    }

    /// Pairs take the colours in turn. The first to be drawn deals them all out.
    Color colorOfPair() const {
        constexpr std::array colors{0x7DE8FFU, 0xFFB45AU, 0x8CFF9AU, 0xE39BFFU, 0xFFF3DCU};
        if (!_colorIndex) {
            std::set<std::string_view> exits;
            for (const auto& object : scene().objects()) {
                const auto* portal = dynamic_cast<const Portal*>(object.get());
                if (portal != nullptr && !portal->_exit.empty() &&
                    !exits.contains(portal->name())) {
                    exits.insert(portal->_exit);
                    for (const Portal* end : {portal, static_cast<const Portal*>(
                                                          scene().find<Portal>(portal->_exit))}) {
                        if (end != nullptr) {
                            end->_colorIndex = exits.size() - 1;
                        }
                    }
                }
            }
            _colorIndex = _colorIndex.value_or(0);
        }
        return Color::rgb(colors.at(*_colorIndex % colors.size()));
    }

    mutable std::optional<std::size_t> _colorIndex;
    std::string _exit;
    /// Sent here, on that step, and so not to be sent straight back.
    std::map<ObjectId, std::int64_t> _arriving;
    std::set<ObjectId> _waiting; ///< In the ring, but the way wasn't open.
};

std::optional<FieldFault> checkPortal(const LevelObject& object) {
    if (object.has("target") && object.text("target") == object.name()) {
        return FieldFault{"target", "a Portal can't lead to itself"};
    }
    return std::nullopt;
}

RenderableObject& createPortal(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Portal>(object);
}

} // namespace

const EntityType& portalType() {
    static const EntityType type{
        {"Portal",
         "A ring, 1.4 by 2.2, that sends what enters to another. Velocity turns by the difference "
         "of their angles. What wouldn't fit there comes out beside the ring, or waits.",
         fields::table({{fields::position(),
                         fields::angle(),
                         {.key = "target",
                          .kind = FieldKind::Reference,
                          .choices = {"Portal"},
                          .help = "The other Portal. With none, it is only an exit."}}}),
         checkPortal},
        createPortal};
    return type;
}

} // namespace cogwick
