#pragma once

#include "cogwick/core/Random.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/level/LevelReader.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace cogwick {

using namespace std::chrono_literals;

void PrintTo(Vec2 vector, std::ostream* out);

MATCHER_P2(IsNear, expected, tolerance, "") {
    return length(arg - expected) <= tolerance;
}

/// Level text for a player whose feet are at y = 0, and for a floor there from x = -200 to 200.
inline const std::string playerAtOrigin = R"({"type": "Player", "position": [0, 0.8]},)";
inline const std::string flatGround = R"({"type": "Terrain", "points": [[-200, 0], [200, 0]]},)";
inline const std::string onFlatGround = playerAtOrigin + flatGround;

std::string playerAt(Vec2 position, std::string_view moreFields = "");

ReadResult readText(std::string text);
/// The diagnostics, a line each.
std::string problemsIn(const ReadResult& result);
/// Throws if the level has any problem.
std::shared_ptr<const Level> levelOf(const std::string& objects, std::string_view scene = "{}");
std::shared_ptr<const Level> shippedLevel(std::string_view name);

/// A real scene with a hand on its keys.
class Playground {
public:
    using Condition = std::function<bool()>;

    explicit Playground(std::shared_ptr<const Level> level);
    /// From the text of a level's objects.
    explicit Playground(const std::string& objects, std::string_view scene = "{}")
        : Playground(levelOf(objects, scene)) {}

    Player& player() const { return scene.player(); }
    Vec2 position() const { return player().position(); }
    float feet() const { return position().y - Player::size.y / 2; }
    Vec2 velocity() const { return player().velocity(); }
    int deaths() const { return scene.progress().deaths; }
    /// Throws if there is none.
    RigidObject& object(std::string_view name) const;
    bool has(std::string_view name) const { return scene.find(name) != nullptr; }
    /// The living objects of a type.
    std::vector<RigidObject*> all(std::string_view type) const;
    /// How many such events there have been.
    int count(GameEvent::Kind kind) const;

    void hold(Action action) { keys.press(action); }
    void release(Action action) { keys.release(action); }
    /// Holds it for one step.
    void press(Action action);
    void step() { scene.updateWorld(scene.stepDuration()); }
    /// Calls `afterEach`, if given, after every step.
    void wait(std::chrono::milliseconds time, const std::function<void()>& afterEach = {});
    /// Throws if it hasn't happened after a simulated minute. Returns the seconds that it took.
    float waitUntil(const Condition& done);
    void holdUntil(Action action, const Condition& done);
    /// Until the player is on the ground.
    void settle();
    /// The greatest height that the feet reach in that time.
    float highestFeetIn(std::chrono::milliseconds time);

    InputLatch keys;
    PlatformerGameScene scene;
    std::vector<CollisionEvent> collisions;
    std::vector<GameEvent> events;

private:
    Subscription _collisions;
    Subscription _events;
};

} // namespace cogwick
