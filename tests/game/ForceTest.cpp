// Free-body diagrams against the textbook.

#include "game/forces/ForceMeter.h"
#include "game/joints/Joint.h"
#include "support/Playground.h"
#include "support/Process.h"
#include "support/RandomPlay.h"

#include <nlohmann/json.hpp>

namespace cogwick {
namespace {

constexpr float earthPull = 24; // m/s², a level's default

const std::string onNamedFloor =
    playerAt({-20, 0.8F}) +
    R"({"type": "Block", "name": "floor", "position": [0, -0.5], "size": [60, 1]},)";
const std::string crateUnderLoad =
    onNamedFloor + R"({"type": "Box", "name": "crate", "position": [0, 0.5]},
    {"type": "Box", "name": "load", "position": [0, 1.5], "mass": 20},)";

class MeasuredGame : public Playground {
public:
    using Playground::Playground;

    const FreeBody& on(std::string_view name) const { return meter.on(object(name).id()); }
    Vec2 force(std::string_view name, std::string_view source,
               std::optional<BodyForce::Kind> kind = {}) const {
        Vec2 total;
        for (const BodyForce& each : on(name).forces) {
            total += each.source == source && each.kind == kind.value_or(each.kind) ? each.vector
                                                                                    : Vec2{};
        }
        return total;
    }
    /// Over that time.
    Vec2 impulse(std::string_view name, std::string_view source, std::chrono::milliseconds time) {
        Vec2 total;
        wait(time, [&] { total += force(name, source) * scene.dt(); });
        return total;
    }

    ForceMeter meter{scene};
};

TEST(Forces, TheGroundBearsACrateAndItsLoadAwakeOrAsleep) {
    for (const char* settings : {"{}", R"({"sleep": false})"}) {
        MeasuredGame game{crateUnderLoad, settings};
        game.wait(1s);

        game.wait(3s, [&] {
            ASSERT_THAT(game.force("crate", "floor"),
                        IsNear(Vec2{0, 21 * earthPull}, 0.02F * 21 * earthPull));
            ASSERT_THAT(game.force("crate", "load"),
                        IsNear(Vec2{0, -20 * earthPull}, 0.02F * 20 * earthPull));
        });

        EXPECT_THAT(game.force("crate", "gravity"), IsNear(Vec2{0, -earthPull}, 0.001F));
        EXPECT_EQ(game.force("floor", "crate"), -game.force("crate", "floor"));
        EXPECT_LT(length(game.on("crate").leftOver()), 1);
    }
}

std::string crateOnSlope(float degrees, float friction) {
    const Vec2 place = Vec2{0, 20} + rotated({0, 1.01F}, toRadians(degrees));
    return onNamedFloor +
           fmt::format(
               R"({{"type": "Block", "name": "slope", "position": [0, 20], "size": [30, 1], "angle": {0}, "friction": {1}}},
        {{"type": "Box", "name": "crate", "position": [{2}, {3}], "angle": {0}, "mass": 5, "friction": {1}}})",
               degrees, friction, place.x, place.y);
}

TEST(Forces, FrictionHoldsACrateOnASlopeWithMgSinTheta) {
    for (const float degrees : {5.0F, 20.0F, -35.0F}) {
        MeasuredGame game{crateOnSlope(degrees, 0.9F)};
        game.wait(2s);

        const float angle = toRadians(degrees);
        const Vec2 friction = rotated({5 * earthPull * std::sin(angle), 0}, angle);
        const Vec2 normal = rotated({0, 5 * earthPull * std::cos(angle)}, angle);
        EXPECT_THAT(game.force("crate", "slope", BodyForce::Kind::Friction),
                    IsNear(friction, 0.03F * length(friction)));
        EXPECT_THAT(game.force("crate", "slope", BodyForce::Kind::Normal),
                    IsNear(normal, 0.02F * length(normal)));
        EXPECT_NEAR(game.on("crate").torqueSum(), 0, 0.5)
            << "the normal force acts downhill of the middle";
    }
}

TEST(Forces, ASlidingCrateFeelsMuNAndTheSumIsMassTimesAcceleration) {
    MeasuredGame game{crateOnSlope(30, 0.2F)};
    game.wait(700ms);

    const float normal = 5 * earthPull * std::cos(toRadians(30));
    EXPECT_NEAR(length(game.force("crate", "slope", BodyForce::Kind::Friction)), 0.2 * normal, 0.3);
    EXPECT_NEAR(length(game.on("crate").massTimesAcceleration), 60 - 0.2 * normal, 0.5);
    EXPECT_LT(length(game.on("crate").leftOver()), 0.5);
}

TEST(Forces, EveryStepOfALandingABounceAndAKnockAddsUp) {
    for (
        const char* thing :
        {R"({"type": "Box", "name": "it", "position": [0, 4]})",
         R"({"type": "Box", "name": "it", "position": [0, 4], "angle": 20})",
         R"({"type": "Ball", "name": "it", "position": [0, 4], "mass": 1, "restitution": 0.8})",

         R"({"type": "Box", "name": "it", "position": [0, 0.52], "velocity": [9, 0], "friction": 0}, {"type": "Block", "position": [4, 1.1], "size": [1, 2]})",
         R"({"type": "Box", "name": "it", "position": [0, 9]}, {"type": "Rope", "a": "it", "to": [0, 10], "length": 5})"}) {
        MeasuredGame game{onNamedFloor + thing};
        float largest = 0;
        float leftOver = 0;

        game.wait(2s, [&] {
            largest = std::max(largest, length(game.on("it").massTimesAcceleration));
            leftOver = std::max(leftOver, length(game.on("it").leftOver()));
        });

        EXPECT_GT(largest, 150) << thing;
        EXPECT_LT(leftOver, 0.03 * largest) << thing;
    }
}

TEST(Forces, OfTwoThingsThatCollideOnAFloorEachNamesTheOther) {
    for (const char* type : {"Ball", "Box"}) {
        MeasuredGame game{
            onNamedFloor +
            fmt::format(
                R"({{"type": "{0}", "name": "a", "position": [0, 0.52], "mass": 1, "velocity": [9, 0]}},
            {{"type": "{0}", "name": "b", "position": [2, 0.52], "mass": 1}})",
                type)};
        float blow = 0;

        game.wait(500ms, [&] {
            blow += game.force("b", "a").x * game.scene.dt();
            ASSERT_LT(length(game.on("a").leftOver()) + length(game.on("b").leftOver()), 3) << type;
            ASSERT_LT(length(game.force("b", "floor", BodyForce::Kind::Friction)),
                      2 * length(game.force("b", "floor", BodyForce::Kind::Normal)) + 5)
                << type;
        });

        EXPECT_GT(blow, 2.5) << type;
    }
}

TEST(Forces, ABlowPassesDownAStackToTheGround) {
    MeasuredGame game{onNamedFloor + R"({"type": "Box", "name": "crate", "position": [0, 0.5]},
        {"type": "Box", "name": "load", "position": [0, 5], "mass": 2})"};

    EXPECT_NEAR(game.impulse("crate", "floor", 2s).y, 3 * earthPull * 2, 1.5)
        << "all at rest before and after";
}

TEST(Forces, EachKindOfJointBearsWhatHangsOnIt) {
    for (const char* joint :
         {R"("type": "Hinge", "position": [0, 7])", R"("type": "Weld", "position": [1, 6])",
          R"("type": "Rod", "to": [0, 9])", R"("type": "Rope", "to": [0, 9])",
          R"("type": "Slider", "axis": [1, 0])",
          R"("type": "Slider", "axis": [0, 1], "hertz": 3, "damping": 1)", R"("type": "Wheel")",
          R"("type": "Hinge", "position": [1, 6], "motorSpeed": 0)"}) {
        MeasuredGame game{
            onNamedFloor +
            fmt::format(
                R"({{"type": "Box", "name": "it", "position": [0, 6], "mass": 4}}, {{"name": "joint", "a": "it", "breakForce": 500, {}}})",
                joint)};
        game.wait(3s);

        EXPECT_THAT(game.force("it", "joint"), IsNear(Vec2{0, 4 * earthPull}, 1.0F)) << joint;
        EXPECT_NEAR(game.on("it").torqueLeftOver(), 0, 1) << joint;
        EXPECT_EQ(jointsOf(game.scene, game.object("it")).at(0)->breakForce(), 500);
    }
}

TEST(Forces, APushIsPutDownToWhatGaveIt) {
    MeasuredGame blown{
        onNamedFloor +
        R"({"type": "Fan", "name": "fan", "position": [0, 0.25]}, {"type": "Box", "name": "crate", "position": [0, 6]})"};
    blown.wait(8s);
    EXPECT_THAT(blown.force("crate", "fan"), IsNear(Vec2{0, earthPull}, 0.5F));

    MeasuredGame blasted{
        onNamedFloor +
        R"({"type": "Barrel", "name": "keg", "position": [0, 0.6]}, {"type": "Box", "name": "crate", "position": [2, 0.5]})"};
    blasted.object("keg").hitByBlast();
    blasted.waitUntil([&] { return !blasted.has("keg"); });
    EXPECT_THAT(blasted.force("crate", "keg") * 0.01F,
                IsNear(blasted.object("crate").velocity(), 0.1F));
    EXPECT_GT(blasted.force("crate", "keg").x, 1000);

    MeasuredGame walked{flatGround + playerAt({0, 0.8F}, R"("name": "hero")")};
    walked.settle();
    walked.hold(Action::Right);
    const float pushed = walked.impulse("hero", "controller", 1s).x;
    EXPECT_NEAR(pushed, walked.player().mass() * walked.player().tuning().walkSpeed, 0.1);
    EXPECT_NEAR(walked.force("hero", "Terrain").y, -walked.force("hero", "gravity").y, 1);
}

TEST(Forces, DampingBalancesGravityAtTheTerminalSpeed) {
    MeasuredGame game{onNamedFloor +
                      R"({"type": "Box", "name": "it", "position": [0, 40], "linearDamping": 5})"};
    game.wait(2s);

    EXPECT_THAT(game.force("it", "damping"), IsNear(Vec2{0, earthPull}, 0.5F));
}

TEST(Forces, APushThatGoesRoundTheGameIsLeftOver) {
    MeasuredGame game{onNamedFloor + R"({"type": "Box", "name": "crate", "position": [0, 0.5]})"};

    game.wait(1s, [&] {
        b2Body_ApplyForceToCenter(game.object("crate").bodyId(), {5, -10}, true);
    });

    EXPECT_THAT(game.on("crate").leftOver(), IsNear(Vec2{5, -10}, 0.2F));
}

TEST(Forces, MeasuringChangesNoHashAndFindsNoNaN) {
    for (const char* name : {"playground", "workshop"}) {
        MeasuredGame watched{shippedLevel(name)};
        PlatformerGameScene unseen(shippedLevel(name));
        RandomPlay watchedInput(watched.scene, 3);
        RandomPlay unseenInput(unseen, 3);
        watched.scene.setInputSource(&watchedInput);
        unseen.setInputSource(&unseenInput);

        watched.wait(4s, [&] {
            for (const auto& object : watched.scene.objects()) {
                ASSERT_TRUE(std::isfinite(watched.meter.on(object->id()).torqueLeftOver()));
            }
        });
        unseen.updateWorld(4s);

        EXPECT_EQ(watched.scene.stateHash(), unseen.stateHash());
    }
}

TEST(Forces, AreInTheTraceOnlyWhenAskedFor) {
    const ScratchFolder folder;
    const std::string level =
        folder.write("level.json", R"({"objects": [)" + crateUnderLoad + "]}");
    const std::string trace = folder.path("trace");
    const auto lastCrate = [&] {
        const std::string text = readFile(trace);
        return nlohmann::json::parse(
            text.substr(text.rfind('\n', text.size() - 2)))["named"]["crate"];
    };

    const Outcome plain = runCogwick({"run", level, "--trace", trace});
    EXPECT_FALSE(lastCrate().contains("forces"));
    const Outcome measured = runCogwick({"run", level, "--trace", trace, "--forces"});

    EXPECT_EQ(measured.out, plain.out);
    const nlohmann::json forces = lastCrate()["forces"];
    ASSERT_EQ(forces.size(), 3);
    EXPECT_EQ(forces[0].dump(), R"({"force":[0.0,-24.0],"source":"gravity"})");
    EXPECT_EQ(forces[1]["source"], "floor");
    EXPECT_NEAR(forces[1]["force"][1].get<double>(), 504, 10);
    EXPECT_EQ(runCogwick({"run", level, "--forces"}).status, 2);
}

} // namespace
} // namespace cogwick
