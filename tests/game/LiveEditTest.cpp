// The inspector's commands, by what they make the scene do.

#include "replay/History.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

const std::string lyingCrate =
    onFlatGround + R"({"type": "Box", "name": "crate", "position": [5, 0.5]},)";

void edit(Playground& game, Command::Kind kind, std::string_view name, const char* text,
          float number) {
    ASSERT_TRUE(game.scene.post({kind, game.scene.find(name)->id(), {}, number, text}));
    game.step();
}

TEST(LiveEdits, AMassOutlastsAChangeOfTypeAndThrowsNothing) {
    Playground game{
        onFlatGround +
        R"({"type": "Box", "position": [5, 0.5]}, {"type": "Box", "name": "crate", "position": [5, 1.5]})"};
    for (const float mass : {500.0F, 0.05F, 8.0F}) {
        game.wait(2s);
        edit(game, Command::Kind::SetProperty, "crate", "mass", mass);

        game.wait(500ms,
                  [&] { ASSERT_NEAR(game.object("crate").position().y, 1.5, 0.06) << mass; });
    }
    edit(game, Command::Kind::SetKinematic, "crate", "", 1);
    edit(game, Command::Kind::SetKinematic, "crate", "", 0);
    edit(game, Command::Kind::SetProperty, "crate", "mass", -1);

    EXPECT_NEAR(game.object("crate").mass(), 8, 0.001);
}

TEST(LiveEdits, ASleeperSlidesOnceItsSlopeHasNoFriction) {
    Playground game{
        onFlatGround +
        R"({"type": "Block", "name": "slope", "position": [9, 5], "size": [12, 1], "angle": 15},
        {"type": "Box", "name": "crate", "position": [9, 6.1], "angle": 15})"};
    game.wait(3s);
    ASSERT_FALSE(b2Body_IsAwake(game.object("crate").bodyId()));

    edit(game, Command::Kind::SetProperty, "slope", "friction", 0);
    game.wait(500ms);

    EXPECT_NEAR(length(game.object("crate").velocity()), 24 * std::sin(toRadians(15)) * 0.51, 0.1);
}

TEST(LiveEdits, RestitutionMakesACrateBounce) {
    Playground game{onFlatGround + R"({"type": "Box", "name": "crate", "position": [5, 3.5]})"};
    edit(game, Command::Kind::SetProperty, "crate", "restitution", 0.5F);

    game.waitUntil([&] { return game.object("crate").velocity().y > 0; });

    EXPECT_NEAR(game.object("crate").velocity().y, 6, 0.8)
        << "3.1 slows it a little before it touches";
}

TEST(LiveEdits, ALayerOrAMaskLetsASleeperFallThroughItsShelf) {
    for (const bool byMask : {true, false}) {
        Playground game{
            onFlatGround +
            R"({"type": "Box", "name": "crate", "position": [5, 5], "collisionMask": ["Static", "shelves"]},
            {"type": "Block", "name": "shelf", "position": [5, 4], "collisionLayer": "shelves"})"};
        game.wait(3s);
        ASSERT_NEAR(game.object("crate").position().y, 5, 0.05);

        edit(game, byMask ? Command::Kind::SetMask : Command::Kind::SetLayer,
             byMask ? "crate" : "shelf", byMask ? "shelves" : "Enemy", 0);
        game.wait(2s);

        EXPECT_NEAR(game.object("crate").position().y, 0.5, 0.05);
    }
}

TEST(LiveEdits, AMotorTakesANewSpeedAndANewTorque) {
    Playground game{onFlatGround + R"({"type": "Box", "name": "arm", "position": [5, 5]},
        {"type": "Hinge", "name": "pin", "a": "arm", "motorSpeed": 0})"};
    const auto spin = [&] {
        return toDegrees(b2Body_GetAngularVelocity(game.object("arm").bodyId()));
    };
    game.wait(2s);

    edit(game, Command::Kind::SetProperty, "pin", "motorSpeed", 90);
    game.wait(100ms);
    EXPECT_NEAR(spin(), 90, 1);
    edit(game, Command::Kind::SetProperty, "pin", "motorTorque", 0);
    edit(game, Command::Kind::SetProperty, "pin", "motorSpeed", -90);
    game.wait(100ms);
    EXPECT_NEAR(spin(), 90, 1);
}

TEST(LiveEdits, ADraggedCrateIsStoppedByAWallAndFallsWhenLetGo) {
    Playground game{lyingCrate +
                    R"({"type": "Block", "position": [8, 5], "size": [0.4, 10], "friction": 0})"};
    const ObjectId crate = game.object("crate").id();
    game.scene.post({Command::Kind::Drag, crate, {5, 0.5F}, 1});
    game.scene.post({Command::Kind::Drag, crate, {9, 6}, 1});

    game.wait(3s);
    EXPECT_THAT(game.object("crate").position(), IsNear(Vec2{7.3F, 5.94F}, 0.05F));
    game.scene.post({Command::Kind::Drag, crate});
    game.wait(2s);
    EXPECT_NEAR(game.object("crate").position().y, 0.5, 0.05);
}

TEST(LiveEdits, AreRecordedInFormat3AndReplayWithEqualHashes) {
    Playground game{lyingCrate};
    Recorder recorder(game.scene, Recorder::Purpose::File);
    edit(game, Command::Kind::SetProperty, "crate", "mass", 3.3F);
    edit(game, Command::Kind::SetMask, "crate", "Player", 0);
    edit(game, Command::Kind::SetLayer, "crate", "Kinematic", 0);
    game.scene.post({Command::Kind::Drag, game.object("crate").id(), {5.3F, 0.9F}, 1});
    game.scene.post({Command::Kind::Drag, game.object("crate").id(), {0.1F, 1}, 1});
    game.wait(1s);

    const std::string text = toText(recorder.recording());
    const RecordingResult read = readRecording(text, "a.rec", Catalogue::builtIn().schemas());
    PlatformerGameScene scene(read.level);
    const Replayer replayer(scene, read.recording.value());
    scene.updateWorld(9s);

    EXPECT_THAT(text, testing::StartsWith(R"({"recording":3)"));
    EXPECT_EQ(scene.stateHash(), game.scene.stateHash());
    EXPECT_LT(game.object("crate").position().x, 1);
}

} // namespace
} // namespace cogwick
