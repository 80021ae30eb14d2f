// Random play on every shipped level, with rewinds, freezes and reloads.

#include "game/entities/Terrain.h"
#include "replay/RouteDriver.h"
#include "support/Playground.h"
#include "ui/play/Session.h"

#include <malloc.h>

namespace cogwick {
namespace {

/// One session of it, from a load or a reload until the next.
class Stint {
public:
    Stint(const std::shared_ptr<const Level>& level, Random& random)
        : _session({level}, Catalogue::builtIn(), _keys), _random(random),
          _listening(scene().collisionEvents().subscribe([this](const CollisionEvent& event) {
              _heard.push_back(
                  {scene().stepCount(), {event.self, event.other}, event.begin ? 1 : -1});
          })) {}

    PlatformerGameScene& scene() { return _session.scene(); }
    void startAt(Vec2 place) { _session.placePlayer(place); }

    void step() {
        if (_random.chance(0.12F)) {
            const auto action = static_cast<Action>(_random.below(actionNames.size()));
            if (_random.chance(action == Action::Right ? 0.7F : 0.4F)) {
                _keys.press(action);
            } else {
                _keys.release(action);
            }
        }
        const auto* any = dynamic_cast<RigidObject*>(
            scene().objects()[_random.below(scene().objects().size())].get());
        // Frozen ground would rightly let the player in.
        if (any != nullptr && _random.chance(0.02F) &&
            dynamic_cast<const StaticObject*>(any) == nullptr) {
            scene().post({Command::Kind::SetFreezed, any->id(), {}, any->freezed() ? 0.0F : 1.0F});
        }
        if (scene().player().freezed() && _random.chance(0.05F)) {
            scene().post({Command::Kind::SetFreezed, scene().player().id()});
        }
        if (_random.chance(0.002F)) {
            rewind();
        }
        scene().updateWorld(scene().stepDuration());
    }

    void checkPoses() {
        const Player& player = scene().player();
        for (const auto& object : scene().objects()) {
            ASSERT_TRUE(isFinite(object->rect().center) && std::isfinite(object->rect().angle))
                << object->label();
            if (const auto* rigid = dynamic_cast<const RigidObject*>(object.get())) {
                const b2Transform body = b2Body_GetTransform(rigid->bodyId());
                ASSERT_TRUE(isFinite(rigid->velocity())) << rigid->label();
                ASSERT_EQ(rigid->obb().center, fromB2(body.p)) << rigid->label();
                ASSERT_NEAR(std::remainder(rigid->obb().angle - angleOf(body.q), 2 * pi), 0, 1e-4)
                    << rigid->label();
            }
            if (const auto* ground = dynamic_cast<const Terrain*>(object.get());
                ground != nullptr && ground->def().filter.meets(player.def().filter)) {
                ASSERT_FALSE(!player.isDead() &&
                             ground->obb().bounds().contains(player.position()) &&
                             ground->covers(player.position()))
                    << "inside the ground at " << testing::PrintToString(player.position());
            }
        }
    }

    /// A death takes every object away, so by then every begin must have had its end.
    void checkEnds() {
        scene().post({Command::Kind::GiveUp});
        scene().updateWorld(1s);
        std::map<std::pair<ObjectId, ObjectId>, int> open;
        for (const Heard& each : _heard) {
            ASSERT_GE(open[each.pair] += each.change, 0)
                << "an end with no begin, at step " << each.step;
        }
        for (const auto& [pair, count] : open) {
            ASSERT_TRUE(count == 0 || (scene().find(pair.first) != nullptr &&
                                       scene().find(pair.second) != nullptr));
        }
    }

private:
    struct Heard {
        std::int64_t step;
        std::pair<ObjectId, ObjectId> pair;
        int change;
    };

    void rewind() {
        _session.advance(std::chrono::milliseconds(_random.below(3000)), true);
        while (!_session.isSettled()) {
            _session.advance({});
        }
        std::erase_if(_heard,
                      [this](const Heard& each) { return each.step > scene().stepCount(); });
    }

    InputLatch _keys;

    Session _session;
    Random& _random;
    std::vector<Heard> _heard;
    Subscription _listening;
};

std::int64_t bytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
}

class Soak : public testing::TestWithParam<std::string> {};

TEST_P(Soak, NothingBreaks) {
    constexpr int stintSteps = 500;
    const char* asked = std::getenv("COGWICK_SOAK_STINTS");
    const int usual = asked != nullptr ? std::stoi(asked) : COGWICK_HAS_DEBUG_INFO ? 1 : 8;
    const int stints = GetParam() == "stress" ? usual / 8 : usual; // Its steps cost 30 times more.
    if (stints == 0) {
        GTEST_SKIP() << "needs the release preset";
    }
    const std::shared_ptr<const Level> level = shippedLevel(GetParam());
    // Random keys don't get far, so each stint starts somewhere along the way.
    std::vector<Vec2> starts;
    for (const LevelObject& object : level->objects) {
        if (object.type() == "Coin" || object.type() == "Checkpoint" || object.type() == "Player") {
            starts.push_back(object.pair("position"));
        }
    }
    std::int64_t settledBytes = 0;
    for (int seed = 0; seed < stints; ++seed) {
        SCOPED_TRACE(fmt::format("stint {}", seed));
        {
            Random random(static_cast<std::uint64_t>(seed));
            Stint stint(shippedLevel(GetParam()), random);
            stint.startAt(starts[random.below(starts.size())]);
            for (int step = 0; step < stintSteps; ++step) {
                stint.step();
                ASSERT_NO_FATAL_FAILURE(stint.checkPoses()) << "step " << step;
            }
            ASSERT_NO_FATAL_FAILURE(stint.checkEnds());
        }
        settledBytes = seed == 0 ? bytesInUse() : settledBytes;
        ASSERT_LT(bytesInUse() - settledBytes, 256 << 10);
    }
}

std::vector<std::string> everyShippedLevel() {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(COGWICK_SOURCE "/levels")) {
        if (file.path().extension() == ".json") {
            names.push_back(file.path().stem().string());
        }
    }
    std::ranges::sort(names);
    return names;
}

INSTANTIATE_TEST_SUITE_P(Levels, Soak, testing::ValuesIn(everyShippedLevel()),
                         [](const auto& level) {
                             std::string name = level.param;
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

} // namespace
} // namespace cogwick
