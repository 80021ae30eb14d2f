#include "support/Playground.h"

namespace cogwick {
namespace {

std::shared_ptr<const Level> flawless(const ReadResult& result) {
    if (!result.diagnostics.empty()) {
        throw std::runtime_error(problemsIn(result));
    }
    return result.level;
}

} // namespace

void PrintTo(Vec2 vector, std::ostream* out) {
    *out << fmt::format("({}, {})", vector.x, vector.y);
}

std::string playerAt(Vec2 position, std::string_view moreFields) {
    return fmt::format(R"({{"type": "Player", "position": [{}, {}], {}}},)", position.x, position.y,
                       moreFields);
}

ReadResult readText(std::string text) {
    return readLevel(std::move(text), "a.json", Catalogue::builtIn().schemas());
}

std::string problemsIn(const ReadResult& result) {
    std::string lines;
    for (const Diagnostic& diagnostic : result.diagnostics) {
        lines += diagnostic.format() + '\n';
    }
    return lines;
}

std::shared_ptr<const Level> levelOf(const std::string& objects, std::string_view scene) {
    return flawless(readText(fmt::format(R"({{"scene": {}, "objects": [{}]}})", scene, objects)));
}

std::shared_ptr<const Level> shippedLevel(std::string_view name) {
    return flawless(readLevelFile(fmt::format("{}/levels/{}.json", COGWICK_SOURCE, name),
                                  Catalogue::builtIn().schemas()));
}

Playground::Playground(std::shared_ptr<const Level> level)
    : scene(std::move(level)),
      _collisions(scene.collisionEvents().subscribe(
          [this](const CollisionEvent& event) { collisions.push_back(event); })),
      _events(scene.gameEvents().subscribe(
          [this](const GameEvent& event) { events.push_back(event); })) {
    scene.setInputSource(&keys);
}

RigidObject& Playground::object(std::string_view name) const {
    auto* found = scene.find<RigidObject>(name);
    if (found == nullptr) {
        throw std::runtime_error(fmt::format("no object is named {}", name));
    }
    return *found;
}

std::vector<RigidObject*> Playground::all(std::string_view type) const {
    std::vector<RigidObject*> found;
    for (const auto& object : scene.objects()) {
        if (object->type() == type) {
            found.push_back(dynamic_cast<RigidObject*>(object.get()));
        }
    }
    return found;
}

int Playground::count(GameEvent::Kind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &GameEvent::kind));
}

void Playground::press(Action action) {
    hold(action);
    step();
    release(action);
}

void Playground::wait(std::chrono::milliseconds time, const std::function<void()>& afterEach) {
    for (auto left = time / scene.stepDuration(); left > 0 && !testing::Test::HasFatalFailure();
         --left) {
        step();
        if (afterEach) {
            afterEach();
        }
    }
}

float Playground::waitUntil(const Condition& done) {
    float seconds = 0;
    while (!done()) {
        if (seconds > 60) {
            throw std::runtime_error(
                fmt::format("it never happened; the player is at ({}, {}) after {} deaths",
                            position().x, position().y, deaths()));
        }
        step();
        seconds += scene.dt();
    }
    return seconds;
}

void Playground::holdUntil(Action action, const Condition& done) {
    hold(action);
    waitUntil(done);
    release(action);
}

void Playground::settle() {
    waitUntil([this] { return player().onGround(); });
    wait(200ms);
}

float Playground::highestFeetIn(std::chrono::milliseconds time) {
    float highest = feet();
    wait(time, [&] { highest = std::max(highest, feet()); });
    return highest;
}

} // namespace cogwick
