// Darkness is judged by real pixels, against those of the same level by day.

#include "cogwick/game/Trigger.h"
#include "game/art/Decor.h"
#include "platform/Picture.h"
#include "replay/RewindHistory.h"
#include "support/Allocations.h"
#include "support/OurGame.h"
#include "support/Playground.h"
#include "view/GameView.h"
#include "view/LevelPicture.h"

#include <set>

namespace cogwick {
namespace {

std::vector<Color> everyPixelOf(Picture& picture) {
    const Vec2 size = picture.renderer().size();
    std::vector<Color> pixels(static_cast<std::size_t>(size.x * size.y));
    SDL_RenderReadPixels(picture.renderer().sdl(), nullptr, SDL_PIXELFORMAT_RGBA32, pixels.data(),
                         static_cast<int>(size.x) * 4);
    return pixels;
}

/// A level before a plain grey wall, seen by a camera that stands still.
struct DarkStage {
    DarkStage(const std::string& objects, float darkness)
        : game(objects, fmt::format(R"({{"darkness": {}, "background": "#a0a0a0"}})", darkness)) {
        view.freeCamera = FreeCamera{{8, 3}};
        view.isBackground = true;
    }

    void shoot() { view.render(picture.renderer(), true); }
    Color colorAt(Vec2 place) {
        const RectF& shown = view.drawnView();
        const float scale = picture.renderer().size().y / shown.size().y;
        return picture.colorAt(static_cast<int>((place.x - shown.min.x) * scale),
                               static_cast<int>((shown.max.y - place.y) * scale));
    }
    float brightnessAt(Vec2 place) {
        const Color color = colorAt(place);
        return static_cast<float>(color.r + color.g + color.b);
    }
    /// A thing with no body that only calls drawGlow().
    void addGlow(Vec2 place, float radius, Color color) {
        game.scene.add<Trigger>(RotatedRectF{place, {0.1F, 0.1F}}, ObjectId{}, [] {})
            .setSkin(
                [radius, color](DrawList& list, const RotatedRectF& pose, float age) {
                    drawGlow(list, pose.center, radius,
                             color.faded(0.5F + 0.2F * std::sin(9 * age)));
                },
                radius);
    }

    Playground game;
    GameView view{game.scene};
    Picture picture{ourGame().data};
};

struct DayAndNight {
    explicit DayAndNight(const std::string& objects, float darkness = 1)
        : day(objects, 0), night(objects, darkness) {}

    void shoot() {
        day.shoot();
        night.shoot();
    }
    /// The share of the day's brightness that is left.
    float lightAt(Vec2 place) { return night.brightnessAt(place) / day.brightnessAt(place); }

    DarkStage day;
    DarkStage night;
};

constexpr Vec2 unlitPlace{19, 9};
constexpr float clearlySeen = 0.5F; // Of the day's brightness. The night has under a quarter.;

TEST(Darkness, IsCoolAndDeepAwayFromAWarmPoolRoundTheHero) {
    DayAndNight level(onFlatGround);

    level.shoot();

    EXPECT_LT(level.lightAt(unlitPlace), 0.25F);
    EXPECT_GT(level.night.colorAt(unlitPlace).b, level.night.colorAt(unlitPlace).r * 3 / 2);
    EXPECT_GT(level.lightAt({0, 0.7F}), 0.8F);
    EXPECT_GT(level.night.colorAt({2.5F, 1}).r, level.night.colorAt({2.5F, 1}).b + 20);
    for (int step = 20; step < 300; ++step) {
        const float x = static_cast<float>(step) / 20;
        ASSERT_NEAR(level.lightAt({x, 2}), level.lightAt({x + 0.05F, 2}), 0.025F)
            << "edge at " << x;
    }
}

TEST(Darkness, DeepensWithItsValue) {
    float before = 1.01F;
    for (const float darkness : {0.0F, 0.1F, 0.5F, 1.0F}) {
        DayAndNight level(onFlatGround, darkness);
        level.shoot();
        EXPECT_LT(level.lightAt(unlitPlace), before);
        before = level.lightAt(unlitPlace);
    }
}

TEST(Darkness, OfZeroLeavesThePixelsAloneAndNoneChangesTheSimulation) {
    DayAndNight level(onFlatGround + R"({"type": "Slime", "position": [9, 1]})");

    level.day.game.wait(1s);
    level.night.game.wait(1s);
    level.shoot();

    EXPECT_EQ(level.day.colorAt(unlitPlace), Color::rgb(0xA0A0A0));
    EXPECT_EQ(level.day.game.scene.stateHash(), level.night.game.scene.stateHash());
}

TEST(Darkness, HidesNoDangerGoalOrCheckpoint) {
    for (const std::string_view type :
         {"Slime", "Moth", "Icicle", "Spikes", "Crumble", "Snuffer", "Goal", "Checkpoint"}) {
        DayAndNight level(onFlatGround +
                          fmt::format(R"({{"type": "{}", "position": [17, 5]}})", type));
        level.shoot();
        for (const Vec2 offset : {Vec2{}, {-0.25F, -0.2F}, {0.25F, 0.2F}}) {
            EXPECT_GT(level.lightAt(Vec2{17, 5} + offset), clearlySeen) << type;
        }
    }
}

TEST(Darkness, ShowsAllOfADangerOfAnyTypeButNotAHarmlessThing) {
    struct Acid : Trigger {
        using Trigger::Trigger;
        bool isSafe() const override { return false; }
    };
    const RotatedRectF pool{{16, 5}, {9, 0.3F}, 0.7F};
    DayAndNight level(onFlatGround + R"({"type": "Box", "position": [19, 1]})");
    level.night.game.scene.add<Acid>(pool, ObjectId{}, [] {});

    level.shoot();

    for (const Vec2 corner : pool.corners()) {
        EXPECT_GT(level.lightAt(corner), clearlySeen);
    }
    EXPECT_LT(level.lightAt({19, 1}), 0.25F);
}

TEST(Darkness, ShowsADangerInTheWidestView) {
    DayAndNight level(onFlatGround + R"({"type": "Spikes", "position": [60, 20]})");
    level.day.view.freeCamera->zoom = level.night.view.freeCamera->zoom = 0.1F;

    level.shoot();

    EXPECT_GT(level.lightAt({60, 20}), 0.5F);
}

TEST(Darkness, ShowsTheEdgeOfAPitBeforeTheHeroGetsThere) {
    DayAndNight level(playerAtOrigin + R"({"type": "Terrain", "points": [[-9, 0], [6, 0]]})");

    level.shoot();

    EXPECT_GT(level.lightAt({5.8F, -0.1F}), 0.35F);
}

TEST(Darkness, MakesALightOfAnyGlowByItsSizeAndColour) {
    const auto lightFrom = [](float radius, Color color) {
        DarkStage stage(onFlatGround, 1);
        stage.addGlow({16, 6}, radius, color);
        stage.shoot();
        return stage.colorAt({19, 6}); // Beyond the glow itself.
    };

    EXPECT_GT(lightFrom(2, lampLight).r, lightFrom(1, lampLight).r + 30);
    EXPECT_GT(lightFrom(2, lampLight).r, lightFrom(2, Color::rgb(0x604020)).r + 30);
    EXPECT_GT(lightFrom(2, Color::rgb(0x40FF40)).g, lightFrom(2, Color::rgb(0x40FF40)).r + 20);
}

TEST(Darkness, LetsALampShineInFromOutOfView) {
    DarkStage stage(onFlatGround, 1);
    stage.shoot();
    const Vec2 edge{stage.view.drawnView().max.x - 0.1F, 6};
    const float unlit = stage.brightnessAt(edge);

    stage.addGlow(edge + Vec2{3.5F, 0}, 3, lampLight);
    stage.shoot();

    EXPECT_GT(stage.brightnessAt(edge), 2 * unlit);
}

TEST(Darkness, FlickersALittleButNotWithReducedMotion) {
    const auto flickerWith = [](Motion motion) {
        DarkStage stage(onFlatGround, 1);
        stage.addGlow({16, 6}, 2, lampLight);
        stage.view.motion = motion;
        std::set<float> seen;
        for (int frame = 0; frame < 10; ++frame) {
            stage.game.wait(90ms);
            stage.shoot();
            seen.insert(stage.brightnessAt({19.5F, 6}));
        }
        return *seen.rbegin() / *seen.begin() - 1;
    };

    EXPECT_THAT(flickerWith(Motion::Full), testing::AllOf(testing::Gt(0), testing::Lt(0.12F)));
    EXPECT_EQ(flickerWith(Motion::Reduced), 0);
}

TEST(Darkness, LightsARewindPictureAsItWasThen) {
    DayAndNight level(onFlatGround + R"({"type": "Moth", "name": "moth", "position": [17, 5]},
        {"type": "Block", "position": [17, -3], "collisionLayer": "Enemy"})");
    RewindHistory history;
    history.add(level.night.game.scene);
    level.night.game.object("moth").teleport({11, 9});
    level.night.game.player().teleport({12, 1});

    level.night.view.showInstead(&history.newest());
    level.night.shoot();
    RewindHistory dayHistory;
    dayHistory.add(level.day.game.scene);
    level.day.view.showInstead(&dayHistory.newest());
    level.day.shoot();

    for (const Vec2 lit : {Vec2{0, 2}, {17, 5}, {17, -3}}) {
        EXPECT_GT(level.lightAt(lit), 0.65F);
    }
    EXPECT_LT(level.lightAt({12, 1}), 0.55F);
    EXPECT_LT(level.lightAt({11, 9}), 0.55F);
}

TEST(Darkness, LeavesTheHudCaptionsAndOverlayUndimmed) {
    const std::string objects =
        onFlatGround + R"({"type": "Sign", "position": [2, 0.7], "text": "Mind the gap"},
                          {"type": "Box", "position": [19, 9]})";
    /// The pixels that are the same by day and by night, which only opaque, undimmed ones are.
    const auto undimmedWith = [&](bool words, bool overlay, const RectF& within) {
        DayAndNight level(objects);
        for (DarkStage* stage : {&level.day, &level.night}) {
            stage->view.isBackground = !words;
            stage->view.overlay.shown = overlay;
        }
        level.shoot();
        const std::vector<Color> day = everyPixelOf(level.day.picture);
        const std::vector<Color> night = everyPixelOf(level.night.picture);
        int count = 0;
        for (int i = 0; i < static_cast<int>(day.size()); ++i) {
            const auto index = static_cast<std::size_t>(i);
            count +=
                within.contains(toVec2({i % 1280, i / 1280})) && day[index] == night[index] ? 1 : 0;
        }
        return count;
    };
    const RectF hud{{0, 0}, {1280, 60}};
    const RectF caption{{0, 250}, {640, 480}};
    const RectF crate{{1100, 0}, {1280, 150}};

    EXPECT_GT(undimmedWith(true, false, hud), undimmedWith(false, false, hud) + 50);
    EXPECT_GT(undimmedWith(true, false, caption), undimmedWith(false, false, caption) + 50);
    EXPECT_GT(undimmedWith(false, true, crate), undimmedWith(false, false, crate) + 50);
}

TEST(Darkness, IsLeftOutOfThePictureOfAWholeLevel) {
    const auto pictureAt = [](std::string_view scene) {
        const Playground game(playerAtOrigin + R"({"type": "Spikes", "position": [3, 0]})", scene);
        return pictureOfLevel(game.scene, ourGame().data, [](std::string_view) { return ""; },
                              false, {});
    };

    EXPECT_TRUE(pictureAt(R"({"darkness": 1})") == pictureAt("{}"));
}

// The textures are what a graphics card is given.
TEST(Darkness, LooksTheSameInPlaceAndThroughTexturesAtAnySize) {
    for (const PixelSize size : {PixelSize{1, 1}, {35, 50}, {320, 176}}) {
        LightMap map{LightMap::pointsFor(toVec2(size))};
        for (int i = 0; i < map.points.width * map.points.height; ++i) {
            const auto across = static_cast<std::uint8_t>(5 * (i % map.points.width));
            const auto down = static_cast<std::uint8_t>(200 - 9 * (i / map.points.width));
            map.filter.push_back({across, down, 100});
            map.haze.push_back({20, 0, across});
        }
        Picture inPlace(ourGame().data, size);
        Picture textured(ourGame().data, size);
        for (Picture* picture : {&inPlace, &textured}) {
            SDL_SetRenderDrawColor(picture->renderer().sdl(), 250, 200, 150, 255);
            SDL_RenderClear(picture->renderer().sdl());
        }
        LightTextures textures;

        inPlace.renderer().applyLight(map);
        textures.apply(textured.renderer().sdl(), map);

        const auto isAlike = [](Color a, Color b) {
            return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) < 8;
        };
        EXPECT_TRUE(std::ranges::equal(everyPixelOf(inPlace), everyPixelOf(textured), isAlike))
            << size.width;
    }
}

TEST(Darkness, AllocatesNothingInASteadyFrame) {
    if (!canCountAllocations()) {
        GTEST_SKIP() << "needs a build with no sanitizer";
    }
    DarkStage stage(onFlatGround + R"({"type": "Spikes", "position": [9, 0.25]},
        {"type": "Scenery", "sprite": "candles", "position": [14, 1]},
        {"type": "Scenery", "sprite": "candles", "position": [29, 1]})",
                    1);
    const auto frames = [&](int count) {
        std::size_t allocations = 0;
        for (int frame = 0; frame < count; ++frame) {
            stage.game.wait(50ms);
            allocations += allocationsIn([&] { stage.shoot(); });
        }
        return allocations;
    };
    frames(300); // Until every picture has been shown once.

    EXPECT_EQ(frames(50), 0);
}

} // namespace
} // namespace cogwick
