#include "solve/Situation.h"

#include "cogwick/core/Random.h"
#include "core/StateHash.h"
#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"
#include "game/wiring/Circuit.h"

#include <algorithm>

namespace cogwick::solve {
namespace {

constexpr float neighbourhood = 10; // m
constexpr float besideSource = 2;   // m, within which the player may be what holds it on

/// What an object says of its own health, if anything.
std::optional<std::int64_t> healthOf(const Object& object) {
    struct Listener : StateVisitor {
        void flag(std::string_view, bool) override {}
        void number(std::string_view, float) override {}
        void vector(std::string_view, Vec2) override {}
        void count(std::string_view name, std::int64_t value) override {
            health = name == "health" ? value : health;
        }
        std::optional<std::int64_t> health;
    } listener;
    object.describe(listener);
    return listener.health;
}

bool staysOn(const PlatformerGameScene& scene, const Circuit::Source& source) {
    const auto* body = scene.find<RigidObject>(source.id);
    return source.isOn && (body == nullptr || source.object->memory() != 0 ||
                           length(body->position() - scene.player().position()) > besideSource);
}

void readWires(const PlatformerGameScene& scene, Situation& situation) {
    StateHash hash;
    hash.vector("", scene.gravity());
    for (const Circuit::Source& source : scene.circuit().sources()) {
        const RenderableObject* object = scene.find(source.id);
        const auto* relay = dynamic_cast<const WireTarget*>(object);
        if (relay != nullptr && relay->inputs().empty()) {
            continue; // A clock.
        }
        const std::int64_t health = object != nullptr ? healthOf(*object).value_or(0) : 0;
        hash.flag("", source.isOn);
        hash.count("", object != nullptr ? source.object->memory() : 0);
        hash.count("", health);
        situation.achievements += (staysOn(scene, source) ? 1.0F : 0) - static_cast<float>(health);
    }
    situation.wiring = hash.value();
}

void readNeighbours(const PlatformerGameScene& scene, const Survey& survey, Situation& situation) {
    using enum CollisionCategory;
    const Vec2 at = scene.player().position();
    std::vector<std::pair<float, std::uint64_t>> changes; // By distance.
    for (const RigidObject* object :
         objectsWithin(scene, at, neighbourhood, {Dynamic, Kinematic, Enemy})) {
        // Things that were made in play all count as one.
        const std::uint64_t what = object->levelIndex().value_or(SIZE_MAX);
        const bool isMoving = length(object->velocity()) > 1;
        situation.surroundings +=
            keyOf({what, squareOf(object->position(), 2),
                   isMoving && object->velocity().x + object->velocity().y > 0 ? 1U : 0U});
        if (object->isDynamic() && object->def().filter.category == Dynamic) {
            const auto tilt = static_cast<std::uint64_t>(
                object->def().tethered ? std::lround(object->obb().angle * 4) : 0);
            changes.emplace_back(length(object->position() - at),
                                 keyOf({what, squareOf(object->position(), 1), tilt}));
        }
    }
    for (const Survey::Piece& piece : survey.pieces) {
        if (const float distance = length(piece.start - at);
            distance < 2 * neighbourhood && scene.find(piece.id) == nullptr) {
            situation.surroundings += keyOf({piece.levelIndex});
            changes.emplace_back(distance, keyOf({piece.levelIndex, squareOf(at, 4)}));
        }
    }
    std::ranges::sort(changes);
    for (std::size_t i = 0; i < std::min(changes.size(), situation.changes.size()); ++i) {
        situation.changes.at(i) = changes[i].second;
    }
}

} // namespace

bool isLoose(const RigidObject& object) {
    return object.isDynamic() && isSolid(object) &&
           object.def().filter.category == CollisionCategory::Dynamic;
}

std::uint64_t keyOf(std::initializer_list<std::uint64_t> numbers) {
    std::uint64_t key = 0;
    for (const std::uint64_t number : numbers) {
        key = Random(key ^ number).next();
    }
    return key;
}

std::uint64_t squareOf(Vec2 point, float side) {
    const auto along = [&](float metres) {
        return static_cast<std::uint64_t>(std::llround(std::floor(metres / side)));
    };
    return keyOf({along(point.x), along(point.y)});
}

NextErrand nextErrandIn(const PlatformerGameScene& scene, const Survey& survey) {
    constexpr float haulage = 2; // A metre for the weight counts as this many for the player.
    constexpr float farthestWeight = 25; // m
    const Vec2 at = scene.player().position();
    NextErrand next;
    for (const Circuit::Source& source : scene.circuit().sources()) {
        const auto errand =
            std::ranges::find(survey.errands, source.levelIndex, &Errand::levelIndex);
        const auto* body = scene.find<RigidObject>(source.id);
        if (errand == survey.errands.end() || body == nullptr || staysOn(scene, source)) {
            continue;
        }
        const auto offer = [&](const RigidObject* weight, float work) {
            next = work < next.work ? NextErrand{&*errand, body, weight, work} : next;
        };
        offer(nullptr,
              errand->distances.from(at) + (errand->weight > 0 ? haulage * farthestWeight : 0));
        if (errand->weight > 0) {
            for (const RigidObject* thing :
                 objectsWithin(scene, at, farthestWeight, {CollisionCategory::Dynamic})) {
                const bool isThereAlready = length(thing->position() - body->position()) < 1.2F &&
                                            thing->mass() < errand->weight;
                if (isLoose(*thing) && !thing->def().tethered && !isThereAlready) {
                    offer(thing, (thing->mass() < errand->weight ? farthestWeight : 0) +
                                     length(thing->position() - at) +
                                     haulage * errand->distances.from(thing->position()));
                }
            }
        }
    }
    return next;
}

Situation situationOf(const PlatformerGameScene& scene, const Survey& survey) {
    const Player& player = scene.player();
    Situation situation{.velocity = player.velocity(),
                        .stance = player.stance(),
                        .isHolding = player.heldObject() != ObjectId::None,
                        .toGoal = survey.toGoal.from(player.position()),
                        .toErrand = nextErrandIn(scene, survey).work};
    readWires(scene, situation);
    readNeighbours(scene, survey, situation);
    return situation;
}

} // namespace cogwick::solve
