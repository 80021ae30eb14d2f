// Grabbing, carrying, throwing and pulling, in figures.

#include "game/forces/ForceMeter.h"
#include "game/queries/Clearance.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

using testing::Contains;
using testing::HasSubstr;

std::string crateAhead(std::string_view moreFields = "") {
    return fmt::format(R"({{"type": "Box", "name": "crate", "position": [1.4, 0.51], {}}},)",
                       moreFields);
}

/// The hero has the crate over its head.
class Porter : public Playground {
public:
    explicit Porter(const std::string& more = "", std::string_view crateFields = "")
        : Playground(onFlatGround + crateAhead(crateFields) + more) {
        settle();
        hold(Action::Grab);
        wait(500ms);
    }

    RigidObject& crate() const { return object("crate"); }
    Vec2 offset() const { return crate().position() - position(); }
    bool isHolding() const { return player().heldObject() != ObjectId::None; }
};

TEST(Carry, LiftsACrateABallOrABarrelWithinFourTenthsOfASecond) {
    for (const char* type : {"Box", "Ball", "Barrel"}) {
        Playground game{
            onFlatGround +
            fmt::format(R"({{"type": "{}", "name": "it", "position": [1.5, 0.6]}})", type)};
        game.wait(1s);
        game.hold(Action::Grab);

        const float seconds = game.waitUntil([&] {
            const Vec2 offset = game.object("it").position() - game.position();
            return std::abs(offset.x) < 0.15F && offset.y > 1.2F;
        });

        EXPECT_LT(seconds, 0.4) << type;
        EXPECT_NEAR(game.position().x, 0, 0.1) << type;
    }
}

TEST(Carry, TheLoadStaysOverItsHeadThroughRunsTurnsJumpsAndDashes) {
    Porter game;
    const auto staysClose = [&] { ASSERT_THAT(game.offset(), IsNear(Vec2{0, 1.38F}, 0.35F)); };

    game.hold(Action::Run);
    for (const Action way : {Action::Right, Action::Left}) {
        game.hold(way);
        game.wait(500ms, staysClose);
        game.hold(Action::Jump);
        game.wait(300ms, staysClose);
        game.release(Action::Jump);
        game.press(Action::Dash);
        game.wait(900ms, staysClose);
        game.release(way);
    }

    EXPECT_TRUE(game.isHolding());
}

TEST(Carry, ALoadIsFeltInTheJump) {
    for (const auto& [mass, height] : {std::pair(1, 2.99), std::pair(3, 2.23)}) {
        Porter game{"", fmt::format(R"("mass": {})", mass)};
        game.hold(Action::Jump);

        EXPECT_NEAR(game.highestFeetIn(1s), height, 0.12);
    }
}

TEST(Carry, ItsWeightGoesThroughTheFeetAndPressesASwitch) {
    Porter game{R"({"type": "Switch", "position": [-3, 0.15], "weight": 3.5, "target": "door"},
        {"type": "Door", "name": "door", "position": [9, 1.5]})",
                R"("mass": 2)"};
    const ForceMeter meter(game.scene);
    game.holdUntil(Action::Left, [&] { return game.position().x < -2.8F; });
    game.wait(2s);

    const std::vector<BodyForce>& forces = meter.on(game.player().id()).forces;
    const auto ground = std::ranges::find(forces, BodyForce::Kind::Normal, &BodyForce::kind);
    ASSERT_NE(ground, forces.end());
    EXPECT_NEAR(ground->vector.y, game.player().mass() * 24 * 2.1 + 2 * 24, 2);
    EXPECT_GT(game.object("door").position().y, 3);
}

/// Where the crate first comes down, from where the hero let go, and its greatest height.
Vec2 flightAfterLettingGo(Porter& game) {
    const float start = game.position().x;
    float highest = 0;
    game.release(Action::Grab);
    game.step();
    game.keys.clear();
    game.waitUntil([&] {
        highest = std::max(highest, game.crate().position().y);
        return game.crate().velocity().y < 0.1F &&
               (game.crate().position().y < 0.8F || highest > game.crate().position().y + 3);
    });
    return {game.crate().position().x - start, highest};
}

TEST(Throw, GoesAheadWhileMovingUpWithUpAndIsSetDownOtherwise) {
    Porter walking;
    walking.hold(Action::Right);
    walking.wait(300ms);
    EXPECT_THAT(flightAfterLettingGo(walking), IsNear(Vec2{8.3F, 2.5F}, 0.5F));

    Porter upward;
    upward.hold(Action::Up);
    EXPECT_THAT(flightAfterLettingGo(upward), IsNear(Vec2{0, 6.5F}, 0.2F));

    for (const bool holdsDown : {false, true}) {
        Porter still;
        if (holdsDown) {
            still.hold(Action::Down);
        }
        still.release(Action::Grab);
        still.wait(1s);
        EXPECT_THAT(still.offset(), IsNear(Vec2{1, -0.3F}, 0.2F));
        EXPECT_NEAR(still.position().x, 0, 0.1);
    }
}

TEST(Carry, ALintelKnocksTheLoadOffAndNothingGoesThroughIt) {
    Porter game{R"({"type": "Block", "position": [5, 5], "size": [0.1, 6.2]})"};

    game.hold(Action::Right);
    game.hold(Action::Run);
    game.wait(300ms);
    game.press(Action::Dash);
    game.wait(1s, [&] {
        ASSERT_TRUE(game.crate().position().x < 4.55F || game.crate().position().y < 1.7F);
    });

    EXPECT_GT(game.position().x, 6);
    EXPECT_FALSE(game.isHolding());
}

TEST(Carry, NoWayOfGrabbingAndJumpingLetsItFly) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Porter game;
        Random random(seed);
        game.wait(20s, [&] {
            for (const Action action : {Action::Jump, Action::Grab, Action::Up, Action::Down,
                                        Action::Left, Action::Right}) {
                if (random.chance(0.08F)) {
                    random.chance(0.5F) ? game.hold(action) : game.release(action);
                }
            }
            ASSERT_LT(game.feet(), 8.5) << "two jumps and the crate's height";
        });
    }
}

TEST(Carry, TheLoadComesThroughAPortal) {
    Porter game{R"({"type": "Portal", "position": [5, 1.1], "target": "exit", "name": "way in"},
        {"type": "Portal", "name": "exit", "position": [40, 1.1], "target": "way in"})"};

    game.hold(Action::Right);
    game.wait(2s);

    EXPECT_GT(game.position().x, 40);
    EXPECT_THAT(game.offset(), IsNear(Vec2{0, 1.38F}, 0.2F));
}

TEST(Carry, ARoofThatComesDownShedsTheLoadAndSparesTheHero) {
    for (const float speed : {0.3F, 1.0F, 2.0F}) {
        Porter game{fmt::format(
            R"({{"type": "Platform", "position": [0, 5], "size": [6, 0.5], "path": [[0, 2.3]], "speed": {}, "pause": 1}})",
            speed)};
        bool wasShed = false;
        game.wait(12s, [&] { wasShed = wasShed || !game.isHolding(); });

        EXPECT_EQ(game.deaths(), 0) << speed;
        EXPECT_TRUE(wasShed) << speed;
    }
}

TEST(Carry, AWallNeitherFlingsTheLoadBackNorHoldsItDown) {
    const std::string wall = R"({"type": "Block", "position": [6, 10], "size": [1, 20]})";
    for (const char* size : {"[1, 1]", "[2, 0.5]"}) {
        Playground game{
            onFlatGround + wall +
            fmt::format(R"(, {{"type": "Box", "position": [1.6, 0.5], "size": {}}})", size)};
        game.hold(Action::Grab);
        game.wait(1s);
        game.holdUntil(Action::Right, [&] { return game.position().x > 2; });
        game.press(Action::Dash);
        game.hold(Action::Right);
        game.wait(1s);
        game.hold(Action::Jump);

        EXPECT_GT(game.highestFeetIn(600ms), 2.5) << size;
        EXPECT_NE(game.player().load(), nullptr) << size;
    }
}

TEST(Grab, CatchesWhatALobberThrowsAndReachesNoLeverThroughAWall) {
    for (int x = 5; x <= 11; ++x) {
        Playground game{onFlatGround +
                        fmt::format(R"({{"type": "Lobber", "position": [{}, 0.6], "speed": 0}},
            {{"type": "Box", "position": [{}, 0.5]}})",
                                    x, static_cast<float>(x) - 1.3F)};
        game.hold(Action::Grab);
        game.wait(5s);
        EXPECT_EQ(game.deaths(), 0) << x;
    }

    Playground walled{onFlatGround + R"({"type": "Block", "position": [0.52, 1], "size": [0.2, 2]},
        {"type": "Lever", "position": [0.9, 0.65]})"};
    walled.settle();
    walled.press(Action::Grab);
    walled.wait(200ms);
    EXPECT_EQ(walled.count(GameEvent::Kind::Switched), 0);
}

TEST(Haul, PullsAndPushesWhatIsTooHeavyToLiftAndStaysWithWhatWillNotMove) {
    Porter game{"", R"("mass": 8)"};
    EXPECT_NEAR(game.crate().position().y, 0.5, 0.03);

    game.hold(Action::Left);
    game.wait(2s);
    EXPECT_NEAR(game.crate().velocity().x, -2.5, 0.3);
    EXPECT_NEAR(game.offset().x, 1.1, 0.2);
    EXPECT_EQ(game.player().facing(), 1);
    game.release(Action::Left);
    game.hold(Action::Right);
    game.wait(1s);
    EXPECT_NEAR(game.crate().velocity().x, 2.5, 0.3);

    Porter stuck{"", R"("mass": 500)"};
    stuck.hold(Action::Left);
    stuck.wait(2s);
    EXPECT_TRUE(stuck.isHolding());
    EXPECT_NEAR(stuck.crate().position().x, 1.4, 0.02);
}

TEST(Grab, SaysWhyItFailedAndMarksWhatItWouldTake) {
    const auto isMarked = [](const Playground& game) {
        DrawList list;
        list.begin({{-9, -5}, {9, 9}});
        game.scene.draw(list, 1);
        return std::ranges::any_of(list.commands(), [](const DrawList::Command& command) {
            const auto* sprite = std::get_if<Sprite>(&command);
            return sprite != nullptr && sprite->name == "ui/grab_mark";
        });
    };
    const std::vector<std::pair<std::string, const char*>> cases{
        {crateAhead(), "lifted crate"},
        {R"({"type": "Box", "position": [1.8, 0.5]})", "refused: nothing loose within 0.70 m"},
        {R"({"type": "Box", "position": [-1.4, 0.5]})", "refused: Box is behind its back"},
        {crateAhead(R"("kinematic": true)"), "refused: crate is fixed"},
        {crateAhead() + R"({"type": "Block", "position": [0.65, 1], "size": [0.2, 2]})",
         "refused: crate is behind a wall"},
    };
    for (const auto& [objects, answer] : cases) {
        Playground game{onFlatGround + objects};
        game.settle();
        EXPECT_EQ(isMarked(game), std::string_view(answer).starts_with("lifted")) << answer;

        game.press(Action::Grab);

        EXPECT_THAT(game.scene.stepLog().decisions, Contains(HasSubstr(answer)));
    }
}

TEST(Grab, AnEarlyPressThrowsALeverOnce) {
    Playground game{onFlatGround + R"({"type": "Lever", "position": [5, 0.65]})"};
    game.hold(Action::Right);
    game.waitUntil([&] { return game.position().x > 3.2F; });

    game.press(Action::Grab);
    EXPECT_EQ(game.count(GameEvent::Kind::Switched), 0);
    game.wait(1s);

    EXPECT_EQ(game.count(GameEvent::Kind::Switched), 1);
}

TEST(Throw, DefeatsAnEnemy) {
    Porter game{R"({"type": "Slime", "name": "slime", "position": [9.6, 0.4], "speed": 0})"};
    game.hold(Action::Right);
    game.wait(300ms);

    flightAfterLettingGo(game);
    game.wait(300ms);

    EXPECT_FALSE(game.has("slime"));
}

TEST(Carry, ALoadTipsASeeSawThatTheHeroAloneWouldNot) {
    for (const bool isLaden : {false, true}) {
        Playground game{
            playerAt({-3, 2.2F}) + flatGround +
            R"({"type": "SeeSaw", "name": "plank", "position": [0, 1.05], "size": [8, 0.3]},
            {"type": "Box", "position": [3, 1.72], "mass": 5, "friction": 2},)" +
            (isLaden ? R"({"type": "Box", "position": [-2.9, 3.6], "mass": 3})" : "")};
        game.hold(Action::Grab);
        game.wait(4s);

        EXPECT_EQ(game.player().load() != nullptr, isLaden);
        EXPECT_GT(toDegrees(game.object("plank").obb().angle) * (isLaden ? 1 : -1), 5);
    }
}

TEST(Hands, RandomPlayNeverPutsTheHeroOrALooseThingInTheGround) {
    const std::shared_ptr<const Level> level = levelOf(playerAtOrigin + R"(
        {"type": "Terrain", "points": [[-9, 12], [-8, 0], [2, 0], [2, -3], [6, -3], [8, 1], [9, 1], [9.5, 12]]},
        {"type": "Block", "position": [-5, 2.2], "size": [3, 0.4]}, {"type": "Block", "position": [-2, 5], "size": [0.2, 3]},
        {"type": "Block", "position": [0, 9], "size": [18, 1]}, {"type": "Water", "position": [5, -1.7], "size": [6, 2.6]},
        {"type": "Box", "position": [1.2, 0.5]}, {"type": "Ball", "position": [-1.5, 0.5]}, {"type": "Box", "position": [-4, 0.5], "mass": 7},
        {"type": "Box", "position": [4, 0], "flammable": true}, {"type": "Box", "position": [-6.5, 0.5], "melts": true},
        {"type": "Rope", "from": [-0.5, 1], "to": [-0.5, 8.4]}, {"type": "Pendulum", "position": [5, 8], "length": 6, "angle": 10, "radius": 0.4})");
    int stepsHolding = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Playground game{level};
        Random random(seed);
        game.wait(30s, [&] {
            for (std::size_t i = 0; i < actionNames.size(); ++i) {
                const auto action = static_cast<Action>(i);
                if (random.chance(action == Action::Grab ? 0.02F : 0.05F)) {
                    random.chance(action == Action::Grab ? 0.75F : 0.45F) ? game.hold(action)
                                                                          : game.release(action);
                }
            }
            stepsHolding += game.player().heldObject() != ObjectId::None ? 1 : 0;
            for (const auto& object : game.scene.objects()) {
                const auto* body = dynamic_cast<const DynamicObject*>(object.get());
                // A rope passes through walls, and may drag its knot through one.
                ASSERT_FALSE(body != nullptr && body->type() != "Fire" && body->type() != "Rope" &&
                             isInside(game.scene, *body, body->position(), isGround))
                    << body->type() << ", seed " << seed << ", step " << game.scene.stepCount();
            }
        });
    }
    EXPECT_GT(stepsHolding, 5000);
}

} // namespace
} // namespace cogwick
