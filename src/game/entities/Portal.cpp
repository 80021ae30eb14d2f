#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Wiring.h"
#include "game/art/Decor.h"
#include "game/player/Prospects.h"
#include "game/queries/Clearance.h"
#include "game/scene/Passage.h"
#include "game/scene/Respawn.h"

#include <algorithm>
#include <map>
#include <set>

namespace cogwick {
namespace {

constexpr Vec2 ringSize{1.4F, 2.2F};
constexpr Vec2 mouthSize{0.5F, 1.7F};
constexpr std::array pairColors{0x7DE8FFU, 0xFFB45AU, 0x8CFF9AU, 0xE39BFFU, 0xFFF3DCU};

constexpr std::array<std::string_view, pairColors.size()> pairMarks{
    "entities/portal_mark_0", "entities/portal_mark_1", "entities/portal_mark_2",
    "entities/portal_mark_3", "entities/portal_mark_4"};

constexpr Effect teleportEffect{.sound = "teleport", .bursts = {Burst{particles::ring, 1}}};

class Portal : public RigidObject, public WireTarget, public Passage {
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
    bool boundsFollowRect() const override { return true; }

    std::optional<Vec2> farEnd() const override {
        const auto* exit = scene().find<Portal>(_exit);
        return exit != nullptr ? std::optional(exit->position()) : std::nullopt;
    }

    std::string flaw(bool isTargeted) const override {
        if (std::string buried = RigidObject::flaw(isTargeted); !buried.empty() || freezed()) {
            return buried;
        }
        const auto* exit = scene().find<Portal>(_exit);
        if (exit == nullptr) {
            return isTargeted ? "" : "has no target, and no Portal leads to it";
        }
        // Walking in from either side, or falling.
        const PlayerTuning& tuning = scene().player().tuning();
        for (const Vec2 entry :
             {Vec2{tuning.walkSpeed, 0}, {-tuning.walkSpeed, 0}, {0, -tuning.maxFallSpeed}}) {
            const std::optional<Arrival> arrival = exit->arrivalOfPlayer(turnedFor(*exit, entry));
            if (arrival && !arrival->needsSkill) {
                return "";
            }
        }
        return "leads to a place with no room for the player, or no safe way down";
    }

    void levelBuilt() override {
        if (!_isDealt) { // The first does it for all.
            dealMarks();
        }
    }

    void collision(const Collision& contact) override {
        const ObjectId visitor = contact.other.id();
        if (!contact.begin) {
            std::erase(_waiting, visitor);
        } else if (_arriving.erase(visitor) == 0 && !_exit.empty() && !send(contact.other) &&
                   !std::ranges::binary_search(_waiting, visitor)) {
            _waiting.insert(std::ranges::lower_bound(_waiting, visitor), visitor);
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
        const Color color = Color::rgb(pairColors.at(_pair))
                                .faded(!isPowered()    ? 0.15F
                                       : _exit.empty() ? 0.6F
                                                       : 1);
        drawGlow(list, pose.center, 2.2F, color.faded(0.6F));
        list.add(Sprite{"entities/portal", pose});
        list.add(Sprite{"entities/portal_swirl",
                        {pose.center, {0.95F, 0.95F}, std::fmod(-4 * age(), 2 * pi)},
                        color});
        list.add(Sprite{
            pairMarks.at(_pair), {pose.center, {0.62F, 0.62F}}, Color::rgb(pairColors.at(_pair))});
    }

    void describe(StateVisitor& visitor) const override {
        RigidObject::describe(visitor);
        visitor.count("arriving", std::ssize(_arriving));
    }

private:
    struct Arrival {
        Vec2 place;
        Vec2 velocity;
        bool needsSkill = false;
    };

    Vec2 turnedFor(const Portal& exit, Vec2 velocity) const {
        return rotated(velocity, exit.obb().angle - obb().angle);
    }

    /// False if it can't go just now.
    bool send(RigidObject& visitor) {
        constexpr float shelterTime = 0.5F; // s
        auto* exit = scene().find<Portal>(_exit);
        const bool comesWithPlayer = &visitor == scene().player().load();
        if (!isPowered() || !visitor.isDynamic() || visitor.def().tethered || comesWithPlayer ||
            exit == nullptr || exit->freezed()) {
            return false;
        }
        const bool isPlayer = &visitor == &scene().player();
        const Vec2 velocity = turnedFor(*exit, visitor.velocity());
        // Other things may jostle, and nothing hurts them.
        const std::optional<Arrival> arrival =
            isPlayer ? exit->arrivalOfPlayer(velocity) : exit->arrivalOf(visitor, velocity, isFirm);
        if (!arrival) {
            return false;
        }
        exit->_arriving[visitor.id()] = scene().stepCount();
        visitor.teleport(arrival->place);
        visitor.setVelocity(arrival->velocity);
        if (isPlayer) {
            scene().player().shelter(shelterTime);
        }
        scene().playEffect(teleportEffect, position(), GameEvent::Kind::Teleported);
        scene().playEffect(teleportEffect, exit->position(), GameEvent::Kind::Teleported);
        return true;
    }

    /// As near to the ring's middle as is clear of what counts.
    std::optional<Arrival> arrivalOf(const RigidObject& visitor, Vec2 velocity,
                                     const ObjectTest& counts) const {
        constexpr float slack = 0.05F; // m
        const std::optional<Vec2> place = nearestPlace(scene(), position(), [&](Vec2 candidate) {
            return fitsAt(scene(), visitor, candidate, counts, slack);
        });
        return place ? std::optional(Arrival{*place, velocity}) : std::nullopt;
    }

    /// If it wouldn't be safe in the ring, it is set down on ground nearby.
    std::optional<Arrival> arrivalOfPlayer(Vec2 velocity) const {
        const std::optional<Arrival> inTheRing =
            arrivalOf(scene().player(), velocity, isSolidOrUnsafe);
        const Prospects prospects = inTheRing
                                        ? prospectsFrom(scene(), inTheRing->place, velocity, this)
                                        : Prospects::Hopeless;
        if (prospects == Prospects::Safe) {
            return inTheRing;
        }
        if (const std::optional<Vec2> nearby = safePlaceNear(scene(), position())) {
            return Arrival{*nearby, {}};
        }
        return prospects == Prospects::NeedsSkill
                   ? std::optional(Arrival{inTheRing->place, velocity, true})
                   : std::nullopt;
    }

    /// Pairs take the colours and shapes in turn.
    void dealMarks() {
        std::set<std::string_view> exits;
        for (const auto& object : scene().objects()) {
            auto* portal = dynamic_cast<Portal*>(object.get());
            if (portal == nullptr) {
                continue;
            }
            portal->_isDealt = true;
            if (!portal->_exit.empty() && !exits.contains(portal->name())) {
                exits.insert(portal->_exit);
                portal->_pair = (exits.size() - 1) % pairColors.size();
                if (auto* exit = scene().find<Portal>(portal->_exit)) {
                    exit->_pair = portal->_pair;
                }
            }
        }
    }

    std::size_t _pair = 0;
    bool _isDealt = false;
    std::string _exit;
    /// Sent here, on that step, and so not to be sent straight back.
    std::map<ObjectId, std::int64_t> _arriving;
    std::vector<ObjectId> _waiting; ///< In the ring, but the way wasn't open. Oldest first.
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
        {.type = "Portal",
         .help = "A ring, 1.4 by 2.2, that sends what enters to another. Velocity turns by the "
                 "difference "
                 "of their angles. What wouldn't fit there comes out beside the ring, or waits.",
         .fields = fields::table({{fields::position(),
                                   fields::angle(),
                                   {.key = "target",
                                    .kind = FieldKind::Reference,
                                    .choices = {"Portal"},
                                    .help = "The other Portal. With none, it is only an exit."}}}),
         .check = checkPortal,
         .synonyms = "teleport teleporter warp",
         .body = EntityBody::Fixed,
         .takesWires = fields::always,
         .footDepth = [](const LevelObject&) { return ringSize.y / 2; }},
        createPortal,
        {.group = "Machines"}};
    return type;
}

} // namespace cogwick
