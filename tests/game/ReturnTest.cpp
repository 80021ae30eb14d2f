#include "cogwick/game/CommonFields.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

std::string pieceWith(std::string_view fields) {
    return fmt::format(R"({{"type": "Box", "name": "piece", "position": [5, 0.5], {}}},)", fields);
}

const std::string returningPiece = pieceWith(R"("returns": true)");
constexpr Vec2 pieceStart{5, 0.5F};

float secondsUntilBack(Playground& game) {
    game.waitUntil([&] { return !game.has("piece"); });
    return game.waitUntil([&] { return game.has("piece"); });
}

TEST(Returning, APieceThatFallsOutIsBackASecondLaterEveryTime) {
    Playground game{onFlatGround + returningPiece};
    for (int time = 0; time < 3; ++time) {
        game.object("piece").teleport({205, 0});

        EXPECT_NEAR(secondsUntilBack(game), 1, 0.05F);
        EXPECT_THAT(game.object("piece").position(), IsNear(pieceStart, 0.01F));
        EXPECT_EQ(game.events.back().effect.sound, "piece_back");
    }
    EXPECT_EQ(game.all("Box").size(), 1);
}

TEST(Returning, AnUnmarkedOneStaysLost) {
    Playground game{onFlatGround + pieceWith("")};
    game.scene.remove(game.object("piece").id());
    game.wait(3s);
    EXPECT_FALSE(game.has("piece"));
}

TEST(Returning, ABarrelCanBeBlownUpTwice) {
    Playground game{
        onFlatGround +
        R"({"type": "Barrel", "name": "piece", "position": [9, 0.6], "returns": true})"};
    game.settle();
    for (int time = 0; time < 2; ++time) {
        game.press(Action::Fire);
        secondsUntilBack(game);
    }
    EXPECT_EQ(game.count(GameEvent::Kind::Exploded), 2);
}

TEST(Returning, WaitsUntilThereIsRoom) {
    Playground game{onFlatGround + R"({"type": "Polygon", "name": "piece", "returns": true,
                                       "points": [[4, 0], [6, 0], [5, 1]]})"};
    game.scene.remove(game.object("piece").id());
    game.step();
    game.player().teleport({5, 0.8F});

    game.wait(3s);
    EXPECT_FALSE(game.has("piece"));

    game.holdUntil(Action::Left, [&] { return game.has("piece"); });
    EXPECT_NEAR(game.position().x, 4, 0.4F);
}

TEST(Returning, APieceIsLostOnlyIfItStaysOutsideItsArea) {
    Playground game{onFlatGround +
                    pieceWith(R"("returnArea": [10, 4], "returnAreaOffset": [4, 0])")};
    game.object("piece").teleport({13, 9}); // It falls back in.
    game.wait(5s);
    EXPECT_NEAR(game.object("piece").position().x, 13, 0.1F);

    game.object("piece").teleport({3, 0.5F});
    secondsUntilBack(game);
    EXPECT_THAT(game.object("piece").position(), IsNear(pieceStart, 0.01F));
}

TEST(Returning, ADeathMeanwhileLeavesOnlyOne) {
    Playground game{onFlatGround + returningPiece};
    game.scene.remove(game.object("piece").id());
    game.player().die();
    game.wait(3s);
    EXPECT_EQ(game.all("Box").size(), 1);
}

TEST(Returning, ATypeFromOutsideKeepsItsOwnRowOfThatName) {
    const fields::Rows rows =
        fields::table({fields::loose(), {fields::number("returns", 3, {0, 9}, "Its own.")}});
    ASSERT_EQ(std::ranges::count(rows, "returns", &FieldSpec::key), 1);
    EXPECT_EQ(std::ranges::find(rows, "returns", &FieldSpec::key)->help, "Its own.");
}

TEST(Returning, TheStoneOfWindmillHillComesBackFromTheFansAndFromTheCorner) {
    for (const Vec2 place : {Vec2{59.4F, 16}, {68.16F, 16.66F}}) {
        Playground game{shippedLevel("windmill-hill")};
        const Vec2 start = game.object("stone").position();
        game.object("stone").teleport(place);

        game.wait(3500ms);

        EXPECT_THAT(game.object("stone").position(), IsNear(start, 0.1F));
    }
}

} // namespace
} // namespace cogwick
