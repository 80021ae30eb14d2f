// A window's frame has only so much time for making pictures.

#include "platform/Picture.h"
#include "support/OurGame.h"
#include "support/Playground.h"
#include "view/GameView.h"

namespace cogwick {
namespace {

/// A level in a window so slow that any picture uses up a frame's time.
struct SlowWindow : Playground {
    static constexpr PixelSize size{640, 360};

    explicit SlowWindow(std::shared_ptr<const Level> level) : Playground(std::move(level)) {
        picture.renderer().allowance().setLimit(1ns);
    }

    /// Whether it had to make anything.
    bool frame() {
        view.render(picture.renderer(), true);
        return !picture.renderer().allowance().isLeft();
    }
    int framesUntilAllIsMade() {
        int frames = 0;
        for (; frame() && frames < 5000; ++frames) {
        }
        return frames;
    }
    /// Whether showing the world as it is now makes anything, apart from what is made ahead.
    bool needsNewGround() {
        DrawList all;
        all.begin(view.worldView(toVec2(size)));
        scene.draw(all, 1);
        DrawList ground;
        ground.begin(all.view());
        for (const DrawList::Command& command : all.commands()) {
            if (std::holds_alternative<Mural>(command)) {
                ground.add(command);
            }
        }
        EXPECT_FALSE(ground.commands().empty());
        picture.renderer().beginFrame();
        picture.renderer().draw(ground);
        return !picture.renderer().allowance().isLeft();
    }
    /// The share of pixels that differ plainly from those of a picture that had all the time it
    /// needed.
    double shareAmiss(int tolerance) {
        Picture exact(ourGame().data, size);
        view.render(exact.renderer(), true);
        int amiss = 0;
        int looked = 0;
        for (int y = 0; y < size.height; y += 3) {
            for (int x = 0; x < size.width; x += 3, ++looked) {
                const Color a = picture.colorAt(x, y);
                const Color b = exact.colorAt(x, y);
                amiss += std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) > tolerance
                             ? 1
                             : 0;
            }
        }
        return static_cast<double>(amiss) / looked;
    }

    GameView view{scene};
    Picture picture{ourGame().data, size};
};

TEST(Hitches, TheFirstFrameIsWhole) {
    SlowWindow game(shippedLevel("first-light"));

    game.frame();

    EXPECT_EQ(game.shareAmiss(0), 0);
}

TEST(Hitches, AtANewScaleTheOldPicturesStandInUntilTheNewAreMade) {
    // Upside down, turned and tinted pictures are made in bands too.
    SlowWindow game(levelOf(onFlatGround + R"(
        {"type": "Scenery", "sprite": "oak", "position": [-6, 5], "size": [9, 10], "flip": ["y"]},
        {"type": "Scenery", "sprite": "oak", "position": [6, 5], "size": [9, 10], "angle": 20},
        {"type": "Scenery", "sprite": "oak", "position": [0, 5], "size": [11, 12], "tint": "#ff8080"})"));
    game.view.toggleFreeCamera(toVec2(SlowWindow::size));
    game.framesUntilAllIsMade();

    game.view.freeCamera.value().zoom = 1.3F;
    game.frame();
    EXPECT_TRUE(game.picture.renderer().allowance().hasPutOff());
    EXPECT_GT(game.shareAmiss(12), 0.005);
    EXPECT_LT(game.shareAmiss(90), 0.02);

    EXPECT_THAT(game.framesUntilAllIsMade(), testing::AllOf(testing::Gt(10), testing::Lt(500)));
    EXPECT_FALSE(game.picture.renderer().allowance().hasPutOff());
    EXPECT_LT(game.shareAmiss(30), 0.001);
}

TEST(Hitches, TheGroundIsReadyAheadBeyondAPortalAndAfterADeath) {
    SlowWindow game(levelOf(onFlatGround + R"(
        {"type": "Portal", "position": [4, 1.2], "target": "far"},
        {"type": "Portal", "name": "far", "position": [120, 1.2]})"));
    game.framesUntilAllIsMade();

    game.view.freeCamera =
        FreeCamera{game.view.worldView(toVec2(SlowWindow::size)).center() + Vec2{4.5F, -4.5F}};
    EXPECT_FALSE(game.needsNewGround());
    game.view.freeCamera->center.x = -100;
    EXPECT_TRUE(game.needsNewGround());
    game.view.freeCamera.reset();

    game.holdUntil(Action::Right, [&] { return game.position().x > 100; });
    game.view.cutToPlayer();
    EXPECT_FALSE(game.needsNewGround());

    game.scene.post({Command::Kind::GiveUp});
    game.waitUntil([&] { return game.position().x < 50; });
    EXPECT_FALSE(game.needsNewGround());
}

TEST(Hitches, AWashOfColourNeedsNoPictureHoweverLarge) {
    const ReadResult read = readText(
        R"({"tilesets": [{"color": "#ff0000"}], "objects": [)" + playerAtOrigin +
        R"({"type": "Image", "position": [0, 0], "size": [900, 900], "tile": 1, "tint": "#ffffff80"}]})");
    const PlatformerGameScene scene(read.level);
    Picture picture(ourGame().data, {64, 64});
    picture.renderer().allowance().setLimit(1ns);
    DrawList list;
    list.begin(RectF::around({100, 100}, {4, 4}));
    scene.draw(list, 1);

    picture.renderer().beginFrame();
    picture.renderer().draw(list);

    EXPECT_NEAR(picture.colorAt(30, 30).r, 128, 1);
    EXPECT_TRUE(picture.renderer().allowance().isLeft());
}

TEST(Hitches, GroundWithMorePointsInATileThanFreeTypeTakesIsStillFilled) {
    Polygon comb{{-4, -4}, {4, -4}};
    for (int i = 0; i <= 80'000; ++i) {
        comb.push_back({4 - static_cast<float>(i) / 10'000, i % 2 == 0 ? 0 : 0.02F});
    }
    Picture picture(ourGame().data, {64, 64});
    DrawList list;
    list.begin(RectF::around({}, {16, 16}));
    list.add(Mural{std::make_shared<const Painting>(
        Painting{RectF::covering(comb), {{Color::rgb(0xFF0000), {comb}}}})});

    picture.renderer().beginFrame();
    picture.renderer().draw(list);

    for (int x = 16; x < 48; ++x) {
        EXPECT_EQ(picture.colorAt(x, 40), Color::rgb(0xFF0000)) << x;
        EXPECT_EQ(picture.colorAt(x, 24), Color::rgb(0)) << x;
    }
}

} // namespace
} // namespace cogwick
