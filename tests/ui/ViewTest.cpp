#include "platform/Picture.h"
#include "support/OurGame.h"
#include "support/Playground.h"
#include "ui/FrameClock.h"
#include "view/Backdrop.h"
#include "view/ColliderOverlay.h"
#include "view/GameView.h"

namespace cogwick {
namespace {

TEST(Drawing, ShowsAPoseBetweenTheLastTwoSteps) {
    Playground game{
        onFlatGround +
        R"({"type": "Box", "position": [4, 5], "kinematic": true, "velocity": [10, 0]})"};
    game.scene.updateWorld(12500us);
    DrawList list;
    list.begin({{3, 4}, {5, 6}});

    game.scene.draw(list, game.scene.stepFraction());

    const auto isCrate = [](const DrawList::Command& command) {
        return std::holds_alternative<Sprite>(command) &&
               std::get<Sprite>(command).name == "entities/box";
    };
    EXPECT_NEAR(std::get<Sprite>(*std::ranges::find_if(list.commands(), isCrate)).rect.center.x,
                4.025, 1e-4);
}

TEST(Overlay, DrawsTheShapeWhereBox2dHasItAndNotWhereTheSpriteIs) {
    Playground game{
        playerAt({-50, 0}) +
        R"({"type": "Block", "position": [0, 0], "size": [2, 2], "colliderOffset": [3, 0]})"};
    DrawList list;
    list.begin({{-10, -10}, {10, 10}});

    drawOverlay(list, game.scene, {}, {});

    std::vector<Vec2> filled;
    for (const DrawList::Command& command : list.commands()) {
        if (const auto* triangle = std::get_if<Triangle>(&command)) {
            filled.insert(filled.end(), triangle->corners.begin(), triangle->corners.end());
        }
    }
    ASSERT_FALSE(filled.empty());
    EXPECT_EQ(RectF::covering(filled).min, (Vec2{2, -1}));
    EXPECT_EQ(RectF::covering(filled).max, (Vec2{4, 1}));
}

TEST(View, ShowsTheGroundWhereItIsAtAnySizeAndShape) {
    for (const PixelSize size : {PixelSize{640, 360}, {300, 800}, {1500, 300}, {1920, 1440}}) {
        Playground game{onFlatGround};
        GameView view(game.scene);
        Picture picture(ourGame().data, size);

        view.render(picture.renderer(), true);

        const RectF world = view.worldView(picture.renderer().size());
        const float scale = static_cast<float>(size.height) / world.size().y;
        EXPECT_NEAR(static_cast<float>(size.width) / world.size().x, scale, 1e-3);
        EXPECT_TRUE(world.contains(game.position()));
        EXPECT_GE(std::min(world.size().x - 20, world.size().y - 15), -1e-3);
        EXPECT_EQ(picture.colorAt(5, static_cast<int>((world.max.y + 0.2F) * scale)),
                  Color::rgb(0x3F8F72))
            << "grass at " << size.width;
    }
}

TEST(View, SurvivesOnePixelHugeObjectsAndAnyMessage) {
    Playground game{onFlatGround +
                    R"({"type": "Gear", "position": [506, 0], "radius": 500, "teeth": 0},
        {"type": "Scenery", "position": [0, 0], "size": [10000, 10000], "angle": 10},
        {"type": "Trigger", "position": [0, 1], "message": "%s %n <b> Привет \u0000\u001b\n\n)" +
                    std::string(3000, 'W') + "\"}"};
    game.wait(100ms);
    GameView view(game.scene);
    view.overlay.shown = true;

    for (const PixelSize size : {PixelSize{1, 1}, {1, 300}, {640, 360}}) {
        Picture picture(ourGame().data, size);
        view.render(picture.renderer(), true);
        EXPECT_NE(picture.colorAt(0, 0), Color::rgb(0));
    }
}

TEST(View, DrawsASpriteThatIsLargerThanAnyTextureOnALargePicture) {
    Picture picture(ourGame().data, {3500, 2600});
    DrawList list;
    list.begin({{0, 0}, {20, 15}});

    list.add(Sprite{"meadow/near", {{10, 3.5F}, {24, 7}}});
    picture.renderer().draw(list);

    EXPECT_EQ(picture.colorAt(3400, 2590), Color::rgb(0x4B4A78));
}

TEST(Backdrop, CoversEveryPixelOfAWideOrTallPicture) {
    for (const std::string theme : {"meadow", "tower"}) {
        const auto level = levelOf(onFlatGround, R"({"theme": ")" + theme + "\"}");
        for (const PixelSize size :
             {PixelSize{4096, 2048}, {4096, 97}, {333, 4096}, {4095, 1103}}) {
            Picture picture(ourGame().data, size);
            DrawList list;
            list.begin(screenView(toVec2(size)));
            drawBackdrop(list, *level, {}, 0);

            picture.renderer().draw(list);

            std::vector<Color> pixels(static_cast<std::size_t>(size.width) *
                                      static_cast<std::size_t>(size.height));
            SDL_RenderReadPixels(picture.renderer().sdl(), nullptr, SDL_PIXELFORMAT_RGBA32,
                                 pixels.data(), size.width * 4);
            EXPECT_EQ(std::ranges::count(pixels, Color::rgb(0)), 0) << theme << size.height;
        }
    }
}

TEST(Text, ShowsLettersThatTheMainFontLacks) {
    const auto pictureOf = [](const char* letter) {
        Picture picture(ourGame().data, {40, 40});
        DrawList list;
        list.begin({{-1, -1}, {1, 1}});
        list.add(Text{letter, {}, 1});
        picture.renderer().draw(list);
        return picture.png();
    };

    EXPECT_NE(pictureOf("←"), pictureOf("→")); // Missing ones would be the same empty box.
    EXPECT_NE(pictureOf("Ж"), pictureOf("Щ"));
}

TEST(Camera, LooksAheadOfARunAndMovesTheSameAtAnyFrameRate) {
    const auto centerAfterRunning = [](int framesPerSecond) {
        Camera camera;
        camera.cutTo({{0, 0}, {}, 1, true});
        const float frame = 1 / static_cast<float>(framesPerSecond);
        for (int i = 1; i <= 2 * framesPerSecond; ++i) {
            camera.follow({{10 * frame * static_cast<float>(i), 0}, {10, 0}, 1, true}, frame);
        }
        return camera.view({26, 15}, {{-100, -100}, {100, 100}}).center().x;
    };

    EXPECT_GT(centerAfterRunning(60), 20 + 2);
    EXPECT_NEAR(centerAfterRunning(30), centerAfterRunning(240), 0.2);
}

TEST(FrameClock, TreatsALongGapAsAPauseUnlessToldToCatchUp) {
    const std::chrono::steady_clock::time_point start;
    for (const bool catchUp : {false, true}) {
        FrameClock clock(catchUp);
        EXPECT_EQ(clock.advanceTo(start), 0ms);
        EXPECT_EQ(clock.advanceTo(start + 250ms), 250ms);
        EXPECT_EQ(clock.advanceTo(start + 60250ms), catchUp ? 60s : 0s);
    }
}

} // namespace
} // namespace cogwick
