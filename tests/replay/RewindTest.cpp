#include "replay/History.h"
#include "support/Playground.h"
#include "support/RandomPlay.h"

namespace cogwick {
namespace {

class RewindableGame : public Playground {
public:
    using Playground::Playground;

    /// Returns how many steps that took.
    int rewind(std::chrono::nanoseconds time) {
        history.rewind(time);
        return settle();
    }
    int settle() {
        int steps = 0;
        for (; !history.isSettled(); ++steps) {
            history.catchUp();
        }
        return steps;
    }
    /// As in a window, where frames have time to spare.
    void playTrailed(std::chrono::milliseconds time) {
        wait(time, [this] {
            while (history.prepareToGoBack()) {
            }
        });
    }

    History history{scene, Recorder::Purpose::File};
    Recorder& recorder = *history.recorder();
    const Rewinder& rewinder = history.rewinder();
};

const std::string toyRoom = playerAtOrigin + R"(
    {"type": "Terrain", "points": [[-9, 40], [-8, 0], [160, 0], [161, 40]]},
    {"type": "Box", "name": "crate", "position": [3, 0.5]}, {"type": "Coin", "position": [1, 2]},
    {"type": "Pendulum", "position": [7, 7]}, {"type": "SeeSaw", "position": [12, 1]},
    {"type": "Platform", "position": [-4, 3], "path": [[-4, 8]]},)";

/// It never takes the ground away, so that one life lasts.
struct SurvivablePlay : RandomPlay {
    using RandomPlay::RandomPlay;

    void commandsFor(std::int64_t step, std::vector<Command>& commands) override {
        RandomPlay::commandsFor(step, commands);
        constexpr ObjectId ground{2};
        std::erase_if(commands, [](const Command& command) { return command.object == ground; });
    }
};

TEST(Rewind, LateInALifeItStartsFromATrailerAndNobodyCanTell) {
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
        RewindableGame straight{toyRoom};
        RewindableGame game{toyRoom};
        SurvivablePlay straightInput(straight.scene, seed);
        SurvivablePlay input(game.scene, seed);
        straight.scene.setInputSource(&straightInput);
        game.scene.setInputSource(&input);
        straight.scene.post({.kind = Command::Kind::SetInvulnerable, .number = 1});
        game.scene.post({.kind = Command::Kind::SetInvulnerable, .number = 1});
        straight.wait(26s);
        game.playTrailed(26s);
        ASSERT_EQ(game.deaths(), 0);
        EXPECT_EQ(game.collisions.size(), straight.collisions.size());
        EXPECT_EQ(game.events.size(), straight.events.size());

        EXPECT_LT(game.rewind(1s), 400);
        EXPECT_LT(game.rewind(1s), 800); // With no time in between to make another.
        game.playTrailed(2s);

        ASSERT_EQ(game.scene.stepCount(), straight.scene.stepCount());
        EXPECT_EQ(game.scene.stateHash(), straight.scene.stateHash()) << seed;
        EXPECT_EQ(toText(game.recorder.recording()), toText(straight.recorder.recording()));
        EXPECT_TRUE(game.scene.applyForce(game.scene.objects().back()->id(), {}));
    }
}

TEST(Rewind, NoTrailerBringsBackAPastThatWasPlayedOver) {
    RewindableGame game{toyRoom};
    game.playTrailed(17s);
    game.history.seek(100);
    game.settle();
    game.scene.post({Command::Kind::Teleport, game.object("crate").id(), {30, 0.5F}});
    game.wait(16s);

    game.rewind(1s);

    EXPECT_NEAR(game.object("crate").position().x, 30, 0.01);
}

TEST(Rewind, ADeathEndsTheTrailersOfThatLife) {
    RewindableGame game{toyRoom};
    game.playTrailed(16s);
    game.scene.post({Command::Kind::GiveUp});
    game.playTrailed(3s);
    const std::int64_t step = game.scene.stepCount();

    EXPECT_LT(game.rewind(1s), 200);

    EXPECT_NEAR(static_cast<double>(step - game.scene.stepCount()), 100,
                1); // To the nearest picture.
    EXPECT_EQ(game.deaths(), 1);
}

TEST(Rewind, AProgramsOwnEntitiesAreNeverRunBehindItsBack) {
    const EntityType own = Catalogue::builtIn().at("Box");
    Catalogue catalogue = Catalogue::builtIn();
    catalogue.add(own);
    PlatformerGameScene scene(levelOf(onFlatGround), catalogue);
    History history(scene, Recorder::Purpose::Rewind);
    scene.updateWorld(16s);

    EXPECT_FALSE(history.prepareToGoBack());
}

TEST(Rewind, TheSameInputAgainGivesTheHashOfNeverHavingRewound) {
    constexpr std::int64_t steps = 900;
    int deaths = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const std::shared_ptr<const Level> level =
            shippedLevel(seed % 2 == 0 ? "playground" : "first-light");
        RewindableGame straight{level};
        RandomPlay straightInput(straight.scene, seed);
        straight.scene.setInputSource(&straightInput);
        straight.wait(steps * 10ms);
        deaths += straight.deaths();

        RewindableGame game{level};
        RandomPlay input(game.scene, seed);
        game.scene.setInputSource(&input);
        Random random(seed);
        for (const std::int64_t turn : {250, 500, 750}) {
            game.waitUntil([&] { return game.scene.stepCount() >= turn; });
            game.rewind(static_cast<int>(random.below(200)) * 10ms);
        }
        game.waitUntil([&] { return game.scene.stepCount() == steps; });

        EXPECT_EQ(game.scene.stateHash(), straight.scene.stateHash()) << seed;
        EXPECT_EQ(toText(game.recorder.recording()), toText(straight.recorder.recording())) << seed;
    }
    EXPECT_GT(deaths, 0);
}

TEST(Rewind, BringsBackCoinsEnemiesAndThePlayerWithoutASound) {
    RewindableGame game{
        onFlatGround +
        R"({"type": "Coin", "position": [2, 1]}, {"type": "Slime", "name": "slime", "position": [9, 0.4]},
        {"type": "Spikes", "position": [14, 0.25]})"};
    game.wait(200ms);
    game.press(Action::Fire);
    game.holdUntil(Action::Right, [&] { return game.player().isDead(); });
    ASSERT_FALSE(game.has("slime"));
    const std::size_t heard = game.events.size() + game.collisions.size();

    game.rewind((game.scene.stepCount() - 20) * 10ms);

    EXPECT_EQ(game.scene.stepCount(), 20);
    EXPECT_TRUE(game.has("slime"));
    EXPECT_EQ(game.all("Coin").size(), 1);
    EXPECT_EQ(game.deaths(), 0);
    game.keys.clear();
    game.step();
    EXPECT_EQ(game.events.size() + game.collisions.size(), heard);
}

TEST(Rewind, ShowsWhatWasDrawnThen) {
    RewindableGame game{
        onFlatGround +
        R"({"type": "Coin", "position": [3, 1]}, {"type": "Gear", "position": [9, 6]})"};
    const auto spritesOf = [](const std::function<void(DrawList&)>& draw) {
        DrawList list;
        list.begin({{-12, -5}, {14, 10}});
        draw(list);
        std::vector<std::pair<std::string_view, RotatedRectF>> sprites;
        for (const DrawList::Command& command : list.commands()) {
            if (const auto* sprite = std::get_if<Sprite>(&command)) {
                sprites.emplace_back(sprite->name, sprite->rect);
            }
        }
        return sprites;
    };
    game.hold(Action::Right);
    game.wait(200ms);
    const auto then = spritesOf([&](DrawList& list) { game.scene.draw(list, 1); });
    game.wait(1s);

    game.history.rewind(1s);

    EXPECT_TRUE(spritesOf([&](DrawList& list) { game.rewinder.shown().draw(list, game.scene); }) ==
                then);
    EXPECT_EQ(game.rewinder.shown().status().coins, 0);
}

TEST(Rewind, StopsAtTheStartOfTheLife) {
    RewindableGame game{onFlatGround + R"({"type": "Spikes", "position": [3, 0.25]})"};
    game.holdUntil(Action::Right, [&] { return game.player().isDead(); });
    game.waitUntil([&] { return !game.player().isDead(); });
    const std::int64_t respawn = game.scene.stepCount();
    const std::uint64_t hash = game.scene.stateHash();
    game.wait(1s);

    game.rewind(1h);

    EXPECT_EQ(game.scene.stepCount(), respawn);
    EXPECT_EQ(game.scene.stateHash(), hash);
}

std::string manyOf(std::string_view type, int count) {
    std::string objects = onFlatGround;
    for (int i = 0; i < count; ++i) {
        objects += fmt::format(R"({{"type": "{}", "position": [{}, {}]}},)", type,
                               i % 30 * 1.5 - 22, 6 + std::div(i, 30).quot * 0.5);
    }
    return objects;
}

TEST(Rewind, ReachesThirtySecondsOnAnOrdinaryLevel) {
    RewindableGame game{manyOf("Gear", 8) + manyOf("Ball", 22).substr(onFlatGround.size())};

    game.wait(35s);

    EXPECT_GE(game.rewinder.reach(), 30s);
}

TEST(Rewind, GetsShorterRatherThanLargerOnAHeavyLevel) {
    RewindableGame game{manyOf("Coin", 600)};

    game.wait(12s, [&] { ASSERT_LT(game.rewinder.bytes(), 32U << 20U); });

    EXPECT_LT(game.rewinder.reach(), 11s);
    EXPECT_GT(game.rewinder.reach(), 1s);
}

} // namespace
} // namespace cogwick
