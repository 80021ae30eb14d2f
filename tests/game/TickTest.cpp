#include "cogwick/replay/InputScript.h"
#include "support/Playground.h"
#include "support/Process.h"

namespace cogwick {
namespace {

using testing::ElementsAre;

/// A falling ball that writes down each call that it gets.
class Witness : public DynamicObject {
public:
    Witness(PlatformerGameScene& scene, std::vector<std::string>& log)
        : DynamicObject(scene, {.rect = {{5, 0.5F}, {1, 1}},
                                .filter = {CollisionCategory::Dynamic},
                                .velocity = {3, 0}}),
          _log(log) {
        addCircle(0.5F);
    }
    std::string_view type() const override { return "Witness"; }
    void updatePhysicsControls(float /*dt*/) override { _log.emplace_back("controls"); }
    void collision(const Collision& /*contact*/) override { _log.emplace_back("collision"); }
    void update(float dt) override {
        DynamicObject::update(dt);
        _log.emplace_back("update");
        scene().spawn([this] { _log.emplace_back("spawn"); });
        scene().gameEvents().post({GameEvent::Kind::Landed, {}});
    }

private:
    std::vector<std::string>& _log;
};

TEST(Tick, RunsItsPhasesInOrder) {
    std::vector<std::string> log;
    Playground game{playerAt({0, 5}) + flatGround};
    game.scene.add<Witness>(log);
    const Subscription bus =
        game.scene.gameEvents().subscribe([&](const GameEvent&) { log.emplace_back("publish"); });
    const Subscription phases = game.scene.observeTick([&](TickPhase phase) {
        log.push_back(fmt::format("{} done", static_cast<int>(phase) + 1));
    });

    game.step();

    EXPECT_THAT(log, ElementsAre("1 done", "controls", "2 done", "3 done", "collision", "4 done",
                                 "update", "5 done", "spawn", "publish", "6 done"));
}

TEST(Tick, TheStepMovesTheBodyAndOnlyUpdateMovesTheObb) {
    Playground game{playerAt({0, 5})};
    std::vector<bool> inSync;
    const Subscription phases = game.scene.observeTick([&](TickPhase) {
        inSync.push_back(fromB2(b2Body_GetTransform(game.player().bodyId()).p) == game.position());
    });

    game.step();

    EXPECT_THAT(inSync, ElementsAre(true, true, false, false, true, true));
}

TEST(Accumulator, RunsAHundredStepsASecondAndCarriesTheRemainder) {
    Playground game{onFlatGround};
    game.scene.updateWorld(1s);
    EXPECT_EQ(game.scene.stepCount(), 100);

    game.scene.updateWorld(16ms);
    EXPECT_EQ(game.scene.stepCount(), 101);
    EXPECT_FLOAT_EQ(game.scene.stepFraction(), 0.6F);
    game.scene.updateWorld(3ms);
    EXPECT_EQ(game.scene.stepCount(), 101);
    game.scene.updateWorld(1ms);
    EXPECT_EQ(game.scene.stepCount(), 102);
}

TEST(Accumulator, HasNoCapOnCatchingUp) {
    Playground game{onFlatGround};

    game.scene.updateWorld(60s);

    EXPECT_EQ(game.scene.stepCount(), 6000);
}

TEST(Accumulator, UsesTheLevelsStep) {
    Playground game{onFlatGround, R"({"dt": 0.004})"};

    game.scene.updateWorld(1s);

    EXPECT_EQ(game.scene.stepCount(), 250);
}

std::uint64_t hashAt(int framesPerSecond, const std::string& script) {
    PlatformerGameScene scene(shippedLevel("first-light"));
    InputScript input = InputScript::fromText(script, "script");
    scene.setInputSource(&input);
    const std::chrono::nanoseconds total = 8s;
    for (int frame = 0; frame < 8 * framesPerSecond; ++frame) {
        scene.updateWorld(total * (frame + 1) / (8 * framesPerSecond) -
                          total * frame / (8 * framesPerSecond));
    }
    EXPECT_EQ(scene.stepCount(), 800);
    return scene.stateHash();
}

TEST(Determinism, TheFrameRateNeverChangesTheHash) {
    const std::string script =
        "150 right run\n30 right jump fire\n40 right dash\n300 right\n20 jump\n";
    const std::uint64_t expected = hashAt(100, script);

    for (const int rate : {30, 60, 144, 1000}) {
        EXPECT_EQ(hashAt(rate, script), expected) << rate;
    }
    EXPECT_NE(hashAt(100, "1\n" + script), expected);
}

TEST(InputLatch, APressOutlastsAFrameWithNoStep) {
    Playground game{onFlatGround};
    game.settle();

    game.hold(Action::Jump);
    game.release(Action::Jump);
    game.scene.updateWorld(4ms);
    EXPECT_EQ(game.count(GameEvent::Kind::Jumped), 0);
    game.scene.updateWorld(6ms);

    EXPECT_EQ(game.count(GameEvent::Kind::Jumped), 1);
}

TEST(InputLatch, APressIsDeliveredOnceInAFrameOfThreeSteps) {
    Playground game{playerAt({0, 0.8F}, R"("fireCooldown": 0)") + flatGround};

    game.hold(Action::Fire);
    game.scene.updateWorld(30ms);

    EXPECT_EQ(game.all("Fire").size(), 1);
}

TEST(InputLatch, KeyRepeatDoesNothing) {
    Playground game{onFlatGround};
    game.settle();

    game.wait(3s, [&] {
        for (const Action action : {Action::Jump, Action::Dash, Action::Fire}) {
            game.hold(action);
        }
    });

    EXPECT_EQ(game.count(GameEvent::Kind::Jumped), 1);
    EXPECT_EQ(game.count(GameEvent::Kind::Dashed), 1);
    EXPECT_EQ(game.count(GameEvent::Kind::Fired), 1);
}

TEST(Sync, EveryObbIsItsBodysTransformAfterEveryStep) {
    Playground game{onFlatGround + R"(
        {"type": "Box", "name": "tumbler", "position": [3, 6], "size": [2, 0.5], "angle": 30},
        {"type": "Block", "position": [4, 2], "size": [4, 0.5], "angle": -25},
        {"type": "Gear", "position": [12, 3], "speed": 200},
        {"type": "Slime", "position": [-8, 1]})"};
    game.hold(Action::Fire);

    game.wait(4s, [&] {
        for (const auto& each : game.scene.objects()) {
            const auto& object = dynamic_cast<const RigidObject&>(*each);
            const b2Transform body = b2Body_GetTransform(object.bodyId());
            ASSERT_EQ(object.obb().center, fromB2(body.p));
            ASSERT_THAT(rotated({1, 0}, object.obb().angle),
                        IsNear(Vec2{body.q.c, body.q.s}, 1e-5F));
            ASSERT_EQ(object.rect(), object.obb());
        }
    });

    EXPECT_GT(std::abs(toDegrees(game.object("tumbler").obb().angle) - 30), 10);
}

TEST(Sync, MovingTheRectangleMovesNoBody) {
    Playground game{onFlatGround + R"({"type": "Box", "name": "crate", "position": [5, 0.5]})"};
    RigidObject& crate = game.object("crate");

    crate.setRect({{50, 50}, {1, 1}});
    EXPECT_EQ(b2Body_GetTransform(crate.bodyId()).p.x, 5);
    game.step();

    EXPECT_THAT(crate.rect().center, IsNear(Vec2{5, 0.5F}, 0.03F));
}

TEST(Scene, DestroysItsWorldAndNeverReusesAnId) {
    b2WorldId world{};
    {
        Playground game{onFlatGround};
        const ObjectId firstLife = game.player().id();
        game.player().kill();
        game.wait(1s);
        EXPECT_EQ(game.scene.find(firstLife), nullptr);
        world = game.scene.worldId();
        EXPECT_EQ(game.scene.gravity(), (Vec2{0, -24}));
    }
    EXPECT_FALSE(b2World_IsValid(world));
}

} // namespace
} // namespace cogwick
