#include "solve/Improviser.h"

#include "game/queries/Clearance.h"
#include "solve/Cutoff.h"

#include <algorithm>

namespace cogwick::solve {
namespace {

constexpr float deepestDrop = 16; // m
constexpr float longestWait = 50; // s, within what a route allows a step

Until untilStance(Player::Stance stance) {
    return {Until::Kind::Stance, static_cast<double>(stance)};
}

/// How long a held jump is in the air before it comes down to that height.
float flightTime(const Player& player, Vec2 gravity, float rise) {
    const float pull = std::max(-gravity.y, 1.0F) * player.tuning().gravityScale;
    const float height = player.tuning().jumpHeight;
    return std::sqrt(2 * height / pull) + std::sqrt(2 * std::max(height - rise, 0.0F) / pull) +
           0.07F;
}

} // namespace

Move holding(Action action, Move move) {
    move.keys.set(action);
    return move;
}

Moves Improviser::plan() {
    _errand = nextErrandIn(_scene, _survey);
    switch (_player.stance()) {
    case Player::Stance::Grounded:
        return onGround();
    case Player::Stance::Climbing:
        return onLadder();
    case Player::Stance::Hanging:
        return onCord();
    case Player::Stance::Swimming:
        return inWater();
    default:
        return inAir();
    }
}

float Improviser::longestLeap() const {
    const PlayerTuning& tuning = _player.tuning();
    return std::min(
        tuning.runSpeed * flightTime(_player, _scene.gravity(), -2) + tuning.dashDistance, 40.0F);
}

float Improviser::remoteness(Vec2 place) const {
    if (_whim.urge == Whim::Urge::Aim) {
        return length(place - _whim.aim);
    }
    if (_whim.urge != Whim::Urge::Errand || _errand.errand == nullptr) {
        return _survey.toGoal.from(place);
    }
    if (_errand.weight == nullptr || _errand.weight == _player.load()) {
        return _errand.errand->distances.from(place);
    }
    // Behind the weight, from where to push it.
    const Vec2 weight = _errand.weight->position();
    const Distances& distances = _errand.errand->distances;
    const float side =
        sideOf(distances.from(weight + Vec2{1.5F, 0}) - distances.from(weight - Vec2{1.5F, 0}));
    return length(place - weight - Vec2{side * 1.5F, 0});
}

std::optional<Spot> Improviser::chooseIn(const RectF& area,
                                         const std::function<bool(const Spot&)>& isOutOfReach) {
    const auto keepIfAny = [](std::vector<Spot>& spots, auto isWanted) {
        if (std::ranges::any_of(spots, isWanted)) {
            std::erase_if(spots, std::not_fn(isWanted));
        }
    };
    std::vector<Spot> spots = _lookout.landingsIn(area);
    std::ranges::copy(_lookout.attractionsIn(area), std::back_inserter(spots));
    if (isOutOfReach) {
        std::erase_if(spots, isOutOfReach);
    }
    if (spots.empty()) {
        return std::nullopt;
    }
    if (_random.chance(0.2F)) {
        keepIfAny(spots, [](const Spot& spot) {
            return !isGround(*spot.object) || spot.object->levelIndex();
        });
    }
    if (_random.chance(0.6F)) {
        keepIfAny(spots, [&](const Spot& spot) { return !_whim.familiar.has(spot.place); });
    }
    const bool isAimless = _whim.urge == Whim::Urge::Roam || _whim.urge == Whim::Urge::Meddle;
    Spot best = spots[_random.below(spots.size())];
    for (std::size_t rivals = _random.below(isAimless ? 2 : 8); rivals > 0; --rivals) {
        const Spot& rival = spots[_random.below(spots.size())];
        best = remoteness(rival.place) < remoteness(best.place) ? rival : best;
    }
    return best;
}

Move Improviser::walk(float x) {
    const Move move{.verb = Verb::Go, .x = tenths(x), .seconds = 4};
    return _random.chance(0.75F) ? holding(Action::Run, move) : move;
}

std::optional<Move> Improviser::longRun(float side) {
    constexpr float sight = 200;    // m
    constexpr float leastGain = 25; // m
    constexpr float runUp = 3;      // m
    const Vec2 end = _lookout.floorEnd(side, sight).place;
    if (remoteness(end) > remoteness(here()) - leastGain) {
        return std::nullopt;
    }
    const float seconds =
        std::abs(end.x - here().x) / std::max(_player.tuning().runSpeed, 1.0F) + 1;
    return holding(Action::Run, {.verb = Verb::Go,
                                 .x = tenths(end.x - side * runUp),
                                 .seconds = std::min(seconds, longestWait)});
}

Move Improviser::pause(float least, float most) {
    constexpr double never = 60; // s. It is cut short, which gives it an `until`.
    const float share = _random.between(0, 1);
    return {.until = Until{Until::Kind::Seconds, never},
            .seconds = least + (most - least) * share * share};
}

Moves Improviser::onGround() {
    const FloorEnd left = _lookout.floorEnd(-1);
    const FloorEnd right = _lookout.floorEnd(1);
    if (Moves meddling = meddle(left, right); !meddling.empty()) {
        return meddling;
    }
    if (const float delay = std::min(_survey.longestDelay, longestWait);
        delay > 3 && _random.chance(0.03F)) {
        return {pause(delay, delay)};
    }
    const std::optional<Manifold> ground = _player.touchedGround();
    const bool isRiding = ground && !isGround(*ground->other) && length(_player.velocity()) > 0.3F;
    const bool isOnMachine = ground && ground->other->def().tethered && ground->other->levelIndex();
    if (_random.chance(isRiding || isOnMachine ? 0.35F : _lookout.seesMovement() ? 0.15F : 0.02F)) {
        Move wait = pause(isOnMachine && _random.chance(0.5F) ? 3 : 0.2F, 4);
        if (isRiding && _random.chance(0.6F)) {
            wait.of = namedIndexOf(*ground->other);
        }
        return {wait};
    }
    const float side =
        _random.chance(0.5F)
            ? anySide()
            : sideOf(remoteness(here() + Vec2{-2, 2}) - remoteness(here() + Vec2{2, 2}));
    if (const std::optional<Vec2> top = _lookout.wallTop(side, 5)) {
        const bool helps = remoteness(*top + Vec2{-side, 1}) < remoteness(here());
        if (_random.chance(helps ? 0.4F : 0.1F)) {
            return scale(side, *top);
        }
    }
    const FloorEnd& end = side > 0 ? right : left;
    if (!end.isEdge && end.obstacle == nullptr && _random.chance(0.5F)) {
        if (const std::optional<Move> run = longRun(side)) {
            return {*run};
        }
    }
    if (_random.chance(0.08F)) { // Blindly, for what can't be seen: a belt, a gear, a long drop.
        const Spot beyond{end.place + Vec2{side * _random.between(0.5F, longestLeap()), 0},
                          &_player};
        return headFor(beyond, left, right);
    }
    const float highest =
        std::max({left.place.y, here().y, right.place.y}) + _player.tuning().jumpHeight;
    const RectF area{
        {left.place.x - (left.isEdge || left.obstacle != nullptr ? longestLeap() : 0),
         here().y - deepestDrop},
        {right.place.x + (right.isEdge || right.obstacle != nullptr ? longestLeap() : 0), highest}};
    const bool canDropThrough = ground && ground->other->def().oneWay;
    const std::optional<Spot> spot = chooseIn(area, [&](const Spot& each) {
        const bool isUnderFloor =
            each.place.x > left.place.x && each.place.x < right.place.x &&
            each.place.y < std::min({left.place.y, here().y, right.place.y}) - 2;
        return length(each.place - here()) < 0.5F ||
               (isUnderFloor && !canDropThrough && !left.isEdge && !right.isEdge);
    });
    return spot ? headFor(*spot, left, right) : Moves{walk(here().x + side * 3)};
}

Moves Improviser::headFor(const Spot& spot, const FloorEnd& left, const FloorEnd& right) {
    constexpr float overhang = 0.25F; // m
    if (Moves usage = use(spot); !usage.empty()) {
        return usage;
    }
    const Vec2 offset = spot.place - here();
    float side = sideOf(offset.x);
    const FloorEnd* end = side > 0 ? &right : &left;
    const bool isOverFloor = (end->place.x - spot.place.x) * side > -0.5F;
    const float floorThere =
        here().y +
        (end->place.y - here().y) *
            std::min(std::abs(offset.x / (end->place.x - here().x + side * 0.01F)), 1.0F);
    const float rise = spot.place.y - floorThere;
    if (isOverFloor && std::abs(rise) < 1.2F && _random.chance(0.85F)) {
        return {walk(spot.place.x)};
    }
    const std::optional<Manifold> ground = _player.touchedGround();
    if (isOverFloor && rise < -1.2F) {
        if (ground && ground->other->def().oneWay && _random.chance(0.7F)) {
            return {holding(Action::Down, {.verb = Verb::Jump, .x = tenths(spot.place.x)})};
        }
        side = left.isEdge == right.isEdge ? anySide() : right.isEdge ? 1 : -1;
        end = side > 0 ? &right : &left;
    }
    if (end->isEdge && rise < -1.2F && (spot.place.x - end->place.x) * side < 4 &&
        _random.chance(0.7F)) {
        Move off = walk(end->place.x + side * 2);
        off.until = untilStance(Player::Stance::Airborne);
        return {off, leap(Verb::Drift, end->place, spot)};
    }
    // From near enough, or else from the very edge.
    const float wanted =
        spot.place.x - side * _random.between(1, longestLeap() * (rise > 1.5F ? 0.35F : 0.55F));
    const float margin =
        end->isEdge
            ? _random.between(std::abs(spot.place.x - end->place.x) > 7 ? -overhang : 0.1F, 0.5F)
            : _random.between(0.2F, 1.5F);
    const float last = end->place.x - side * margin;
    const float takeOff = side * std::min(side * wanted, side * last);
    if ((takeOff - here().x) * side > 0.3F) {
        return {walk(takeOff), leap(Verb::Jump, {takeOff, floorThere}, spot)};
    }
    if (rise > 1.5F && std::abs(offset.x) < 2 && !spot.object->def().oneWay &&
        _random.chance(0.5F)) {
        // Round the lip of a ledge: up beside it, and only then over it.
        const float beside = std::clamp(spot.place.x + anySide() * _random.between(1, 3.5F),
                                        left.place.x, std::max(left.place.x, right.place.x));
        return {{.verb = Verb::Go, .x = tenths(beside), .stop = true},
                {.verb = Verb::Jump,
                 .seconds = _random.between(0.2F, 0.4F) * flightTime(_player, _scene.gravity(), 0)},
                holding(Action::Jump, leap(Verb::Drift, {beside, floorThere}, spot))};
    }
    return {leap(Verb::Jump, here(), spot)};
}

Move Improviser::leap(Verb verb, Vec2 from, const Spot& spot) {
    const PlayerTuning& tuning = _player.tuning();
    const Vec2 offset = spot.place - from;
    const float time = flightTime(_player, _scene.gravity(), offset.y);
    Move move{.verb = verb,
              .x = tenths(spot.place.x + _random.between(-0.3F, 0.3F)),
              .seconds = time + _random.between(0.5F, 2)};
    if (const NamedIndex named = namedIndexOf(*spot.object);
        named && spot.object != &_player && length(spot.object->velocity()) > 0.2F) {
        move.of = named;
        move.x = _random.chance(0.5F)
                     ? std::nullopt
                     : std::optional(tenths(spot.place.x - spot.object->position().x));
    }
    move.keys.set(Action::Run,
                  std::abs(offset.x) > 0.6F * tuning.walkSpeed * time || _random.chance(0.2F));
    if (tuning.dashDistance > 0 &&
        _random.chance(std::abs(offset.x) > 0.9F * tuning.runSpeed * time ? 0.75F : 0.04F)) {
        move.dash = verb == Verb::Jump ? tenths(_random.between(0.3F, 0.75F) * time)
                                       : tenths(_random.between(0, 0.4F));
    }
    if (verb == Verb::Jump &&
        _random.chance(offset.y < 2 && std::abs(offset.x) < 5 ? 0.35F : 0.05F)) {
        move.hold = std::round(double{_random.between(5, 26)}) / 100;
    }
    return move;
}

Moves Improviser::scale(float side, Vec2 top) {
    const Move onto{.verb = Verb::Jump,
                    .x = tenths(top.x + side),
                    .until = untilStance(Player::Stance::WallSliding),
                    .seconds = 2};
    const bool goesAllTheWay = _random.chance(0.7F);
    const float height = goesAllTheWay
                             ? top.y + _random.between(0, 1.2F)
                             : _random.between(here().y + 2, std::max(top.y, here().y + 2) + 2);
    Move up{.verb = Verb::Scale,
            .y = tenths(height),
            .seconds = 2 + 0.4F * std::max(height - here().y, 0.0F)};
    if (!_lookout.wallTop(-side, 6) || _random.chance(0.5F)) {
        up.x = tenths(top.x + side * 2);
    }
    Moves plan = _player.onGround() ? Moves{onto, up} : Moves{up};
    if (goesAllTheWay && _random.chance(0.7F)) {
        plan.push_back(holding(
            Action::Jump, {.verb = Verb::Drift, .x = tenths(top.x + side * 1.2F), .seconds = 1}));
    }
    return plan;
}

Moves Improviser::inAir() {
    const Vec2 velocity = _player.velocity();
    if (_player.stance() == Player::Stance::WallSliding && _random.chance(0.7F)) {
        if (const std::optional<Vec2> top = _lookout.wallTop(_player.facing(), 1);
            top && _random.chance(0.7F)) {
            return scale(_player.facing(), *top);
        }
        return {holding(Action::Run, {.verb = Verb::Jump,
                                      .x = tenths(here().x + anySide() * _random.between(1, 8)),
                                      .seconds = 1.5F})};
    }
    if (_lookout.target() != nullptr && _random.chance(0.1F)) {
        return shoot();
    }
    if (velocity.y > -3 && _random.chance(0.25F)) { // It may be in a wind.
        Move hover = pause(0.3F, 2);
        hover.x = tenths(here().x + _random.between(-0.7F, 0.7F));
        return {hover};
    }
    const float pull = std::max(-_scene.gravity().y, 1.0F) * _player.tuning().gravityScale;
    const float climb = velocity.y > 0 ? velocity.y * velocity.y / (2 * pull) : 0;
    const Vec2 reach{longestLeap() + std::abs(velocity.x) / 2, climb + 1.5F};
    const std::optional<Spot> spot =
        chooseIn({here() - Vec2{reach.x, deepestDrop}, here() + reach});
    if (!spot || _random.chance(0.15F)) {
        return {leap(Verb::Drift, here(),
                     {here() + Vec2{anySide() * _random.between(0, reach.x), 0}, &_player})};
    }
    Move drift = leap(Verb::Drift, here(), *spot);
    drift.keys.set(Action::Up, spot->object->def().climbable);
    if (climb > 2 && spot->place.y > here().y &&
        _random.chance(0.5F)) { // Up first, past the ledge.
        Move rise = pause(0.1F, 0.2F);
        rise.seconds = _random.between(0.3F, 0.9F) * velocity.y / pull;
        return {rise, drift};
    }
    return {drift};
}

Moves Improviser::onLadder() {
    const std::optional<Spot> spot = chooseIn(RectF::around(here(), {16, 6}));
    if (spot && _random.chance(0.35F)) {
        return {_random.chance(0.7F) ? leap(Verb::Jump, here(), *spot) : walk(spot->place.x)};
    }
    const float way =
        _random.chance(0.3F)
            ? anySide()
            : sideOf(remoteness(here() - Vec2{0, 2}) - remoteness(here() + Vec2{0, 2}));
    return {{.verb = Verb::Climb, .y = tenths(here().y + way * _random.between(1, 10))}};
}

Moves Improviser::inWater() {
    const auto anywhere = [&] {
        return here() + Vec2{_random.between(-8, 8), _random.between(-5, 5)};
    };
    const std::array places{anywhere(), anywhere(), anywhere()};
    const Vec2 place =
        *std::ranges::min_element(places, {}, [&](Vec2 each) { return remoteness(each); });
    if (_random.chance(0.5F)) {
        return {{.verb = Verb::Swim, .x = tenths(place.x), .y = tenths(place.y), .seconds = 2}};
    }
    return {{.verb = _random.chance(0.7F) ? Verb::Go : Verb::Jump, .x = tenths(place.x)}};
}

} // namespace cogwick::solve
