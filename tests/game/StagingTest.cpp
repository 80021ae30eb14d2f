// What the campaign's set pieces and bosses are made of.

#include "support/Playground.h"
#include "support/Process.h"
#include "view/GameView.h"

namespace cogwick {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string stageDoor = R"({"type": "Door", "name": "gate", "position": [-9, 1.5]},)";

bool opensTheGate(const std::string& objects) {
    Playground game{onFlatGround + stageDoor + objects};
    game.press(Action::Fire);
    game.wait(3s);
    return game.object("gate").position().y > 3;
}

std::string weakPoint(const std::string& more = "") {
    return R"({"type": "WeakPoint", "name": "heart", "position": [6, 1], "target": "gate")" + more +
           "},";
}

TEST(WeakPoints, AreHurtOnlyByWhatTheLevelSaysAndNeverByAFireball) {
    const std::string falling = R"({"type": "Box", "position": [6, 8]})";
    const std::string keg = R"({"type": "Barrel", "position": [4, 0.6]})";
    const std::string pool = R"({"type": "Water", "position": [6, 1], "size": [2, 2]})";

    EXPECT_FALSE(opensTheGate(weakPoint()));
    EXPECT_TRUE(opensTheGate(weakPoint() + falling));
    EXPECT_FALSE(opensTheGate(weakPoint(R"(, "momentum": 30)") + falling));
    EXPECT_TRUE(opensTheGate(weakPoint() + keg));
    EXPECT_FALSE(opensTheGate(weakPoint(R"(, "hurtBy": ["blow"])") + keg));
    EXPECT_FALSE(opensTheGate(weakPoint() + pool));
    EXPECT_TRUE(opensTheGate(weakPoint(R"(, "hurtBy": ["water"])") + pool));
    EXPECT_FALSE(opensTheGate(weakPoint(R"(, "hurtBy": ["water"], "health": 2)") + pool));
}

TEST(WeakPoints, AreShutUntilTheirWireIsOn) {
    const auto withLever = [](const char* thrown) {
        return weakPoint() +
               R"({"type": "Box", "position": [6, 8]}, {"type": "Lever", "position": [-4, 0.65], "target": "heart", "thrown": )" +
               thrown + "}";
    };

    EXPECT_FALSE(opensTheGate(withLever("false")));
    EXPECT_TRUE(opensTheGate(withLever("true")));
}

TEST(WeakPoints, StayBrokenOnceALampIsLit) {
    Playground game{
        onFlatGround + stageDoor + weakPoint() +
        R"({"type": "Box", "position": [6, 8]}, {"type": "Checkpoint", "position": [-3, 1]})"};
    game.wait(2s);
    game.holdUntil(Action::Left, [&] { return game.position().x < -3; });

    game.player().die();
    game.wait(3s);

    EXPECT_EQ(game.count(GameEvent::Kind::BossHurt), 1);
    EXPECT_GT(game.object("gate").position().y, 3);
}

TEST(Mounting, WaterRisesWithItsMountAndLiftsThePlayerAndWhatWasAsleep) {
    Playground game{onFlatGround +
                    R"({"type": "Water", "position": [0, -9], "size": [10, 10], "mount": "tide"},
        {"type": "Box", "name": "crate", "position": [3, 0.5]},
        {"type": "Platform", "name": "tide", "position": [0, -9], "path": [[0, 1]], "pause": 600, "sensor": true})"};

    game.wait(10s);

    EXPECT_EQ(game.player().stance(), Player::Stance::Swimming);
    EXPECT_NEAR(game.position().y, 6, 0.7);
    EXPECT_NEAR(game.object("crate").position().y, 6, 0.2);
}

TEST(Mounting, AChuteDropsFromWhereItsMountHasTakenIt) {
    Playground game{onFlatGround +
                    R"({"type": "Chute", "position": [3, 4], "mount": "crane", "delay": 3},
        {"type": "Platform", "name": "crane", "position": [3, 6], "path": [[7, 6]], "pause": 600})"};

    game.wait(5s);

    EXPECT_THAT(game.all("Box").at(0)->position(), IsNear(Vec2{7, 0.5F}, 0.1));
}

TEST(Fans, DropWhatTheyHavePinnedOnceTheyStop) {
    Playground game{onFlatGround + R"({"type": "Fan", "name": "fan", "position": [5, 0.25]},
        {"type": "Box", "name": "crate", "position": [5, 2]}, {"type": "Block", "position": [5, 4], "size": [3, 1]},
        {"type": "Trigger", "position": [0, 1], "action": "power", "target": "fan"})"};
    game.wait(5s);
    EXPECT_NEAR(game.object("crate").position().y, 3, 0.05);

    game.holdUntil(Action::Left, [&] { return game.position().x < -3; });
    game.wait(1s);

    EXPECT_NEAR(game.object("crate").position().y, 1, 0.05);
}

TEST(ExtraDashes, AddToTheOneInEachTimeInTheAir) {
    for (const int extra : {0, 2}) {
        Playground game{playerAt({0, 150}, fmt::format(R"("extraDashes": {})", extra)) +
                        flatGround};
        for (int attempt = 0; attempt < 5; ++attempt) {
            game.press(Action::Dash);
            game.wait(600ms);
        }

        EXPECT_EQ(game.count(GameEvent::Kind::Dashed), 1 + extra);
    }
}

TEST(CameraZones, ShiftOrHoldTheViewButNeverLoseThePlayer) {
    const auto centerWith = [](const std::string& fields) {
        Playground game{onFlatGround +
                            R"({"type": "CameraZone", "position": [4, 2], "size": [12, 8])" +
                            fields + "}",
                        R"({"bounds": {"min": [-99, -99], "max": [99, 99]}})"};
        GameView view(game.scene);
        game.wait(2s, [&] { view.advance(game.scene.dt()); });
        EXPECT_TRUE(view.worldView({1280, 720}).contains(game.position()));
        return view.worldView({1280, 720}).center();
    };

    EXPECT_THAT(centerWith(R"(, "offset": [2, -4])") - centerWith(""), IsNear(Vec2{2, -4}, 0.01));
    EXPECT_THAT(centerWith(R"(, "holds": true)"), IsNear(Vec2{4, 2}, 0.01));
    EXPECT_LT(centerWith(R"(, "offset": [0, -50])").y, -4);
}

TEST(Legs, NameEachStrandingLampAndEachPrizeThatNothingTakes) {
    const ScratchFolder folder;
    // A Trigger before the lamp takes the wall away, so after a death it is back.
    const std::string level = folder.write("level.json", R"({"objects": [)" + onFlatGround + R"(
        {"type": "Ember", "position": [-3, 1]}, {"type": "Checkpoint", "position": [8, 1]}, {"type": "Goal", "position": [16, 1]},
        {"type": "Trigger", "position": [3, 1], "action": "freeze", "target": "wall"},
        {"type": "Block", "name": "wall", "position": [12, 1], "size": [1, 2]}], "route": [{"do": "go", "x": 16}]})");
    const auto faultsWith = [&](const std::string& legs) {
        return runCogwick({"verify", level, "--legs",
                           folder.write("legs.json", R"({"format": 1, "legs": [)" + legs + "]}")})
            .err;
    };

    EXPECT_THAT(faultsWith(""), AllOf(HasSubstr("lamp 1 needs a leg"),
                                      HasSubstr("nothing takes the Ember at (-3, 1)")));
    EXPECT_THAT(faultsWith(R"({"lamp": 2, "route": []})"), HasSubstr("legs[0].lamp"));
    EXPECT_EQ(faultsWith(R"({"lamp": 0, "route": [{"do": "go", "x": -3}, {"do": "go", "x": 9}]},
        {"lamp": 1, "route": [{"do": "go", "x": 10}, {"do": "jump", "x": 14}, {"do": "go", "x": 16}]})"),
              "");
}

} // namespace
} // namespace cogwick
