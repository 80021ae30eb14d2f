#include "support/OurGame.h"
#include "support/RandomPlay.h"
#include "support/TiledFolder.h"
#include "view/LevelPicture.h"

#include <SDL_image.h>

namespace cogwick {
namespace {

struct Sample {
    const char* folder;
    const char* file;
    float pixelsPerMetre; ///< As guessed.
    float pictureScale;   ///< Of reference.png.
    Vec2 pictureOrigin{}; ///< The map's pixel at that picture's top left.
};

void PrintTo(const Sample& sample, std::ostream* out) {
    *out << sample.folder;
}

class TiledCorpus : public testing::TestWithParam<Sample> {
protected:
    void SetUp() override {
        const char* corpus = std::getenv("COGWICK_CORPUS");
        if (corpus == nullptr) {
            GTEST_SKIP() << "COGWICK_CORPUS is not set";
        }
        home = std::filesystem::path(corpus) / "tiled" / GetParam().folder;
        const ReadResult result =
            readLevelFile(home / GetParam().file, Catalogue::builtIn().schemas());
        ASSERT_EQ(problemsIn(result), "");
        level = result.level;
    }

    std::filesystem::path home;
    std::shared_ptr<const Level> level;
};

TEST_P(TiledCorpus, StartsOnGroundAndCanBeRunAndJumpedOn) {
    Playground game{level};
    const Vec2 start = game.position();
    game.wait(500ms);
    ASSERT_TRUE(game.player().onGround());
    EXPECT_THAT(game.position(), IsNear(start, 0.05));

    game.hold(Action::Jump);
    EXPECT_GT(game.highestFeetIn(1500ms) - (start.y - Player::size.y / 2), 1.5);
    game.hold(Action::Right);
    game.wait(300ms);
    EXPECT_GT(game.position().x - start.x, 1);
    EXPECT_EQ(game.deaths(), 0);
}

TEST_P(TiledCorpus, LooksLikeTiledsOwnPicture) {
    const SdlPtr<SDL_Surface> loaded(IMG_Load((home / "reference.png").c_str()));
    const SdlPtr<SDL_Surface> reference(
        SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0));
    const Sample& sample = GetParam();
    const Vec2 topLeft =
        Vec2{sample.pictureOrigin.x, -sample.pictureOrigin.y} / sample.pixelsPerMetre;
    const Vec2 size = Vec2{static_cast<float>(reference->w), static_cast<float>(reference->h)} /
                      (sample.pictureScale * sample.pixelsPerMetre);
    Picture picture(ourGame().data, {reference->w, reference->h});
    Level withoutBeacon = *level; // Tiled has no picture for the goal.
    std::erase_if(withoutBeacon.objects,
                  [](const LevelObject& object) { return object.type() == "Goal"; });
    const PlatformerGameScene scene(std::make_shared<const Level>(withoutBeacon));
    DrawList list;
    list.begin({topLeft - Vec2{0, size.y}, topLeft + Vec2{size.x, 0}}, true);
    scene.draw(list, 1);
    picture.renderer().draw(list);

    int compared = 0;
    int alike = 0;
    for (int y = 0; y < reference->h; y += 5) {
        for (int x = 0; x < reference->w; x += 5) {
            const Color theirs = static_cast<const Color*>(reference->pixels)[y * reference->w + x];
            const Color ours = picture.colorAt(x, y);
            compared += theirs.a == 255 ? 1 : 0;
            alike += theirs.a == 255 && std::abs(theirs.r - ours.r) + std::abs(theirs.g - ours.g) +
                                                std::abs(theirs.b - ours.b) <
                                            48
                         ? 1
                         : 0;
        }
    }
    // The rest is our hero and enemies, Tiled's outlines of shapes, and smoothing.
    EXPECT_GT(alike, compared * 9 / 10) << compared;
    RecordProperty("percentAlike", 100 * alike / compared);
}

TEST_P(TiledCorpus, ConvertsToALevelThatPlaysAndLooksTheSame) {
    const ScratchFolder folder;
    ASSERT_EQ(runCogwick({"convert", home / GetParam().file, folder.path("native.json")}).status,
              0);
    const ReadResult native =
        readLevelFile(folder.path("native.json"), Catalogue::builtIn().schemas());
    ASSERT_EQ(problemsIn(native), "");
    EXPECT_FALSE(native.imported);
    const auto played = [](const std::shared_ptr<const Level>& which) {
        PlatformerGameScene scene(which);
        RandomPlay input(scene, 1);
        scene.setInputSource(&input);
        scene.updateWorld(5s);
        Picture picture(ourGame().data, {400, 300});
        DrawList list;
        list.begin(RectF::around(which->bounds.center(), {60, 45}));
        scene.draw(list, 1);
        picture.renderer().draw(list);
        return std::pair(scene.stateHash(), picture.png());
    };

    EXPECT_TRUE(played(native.level) == played(level));
}

INSTANTIATE_TEST_SUITE_P(
    , TiledCorpus,
    testing::Values(Sample{"sticker-knight", "sandbox2.tmx", 160 / 1.7F, 0.5F},
                    Sample{"sticker-knight", "sandbox2.exported.tmj", 160 / 1.7F, 0.5F},
                    Sample{"melonjs-map1", "map/map1.json", 88 / 1.7F, 1},
                    Sample{"phaser-industrial", "tilemaps/platformer.json", 32 / 1.7F, 1},
                    Sample{"arcade-ladders", "tiled_maps/map_with_ladders.json", 128 / 1.7F, 0.5F},
                    Sample{"bevy-infinite", "demo.tmx", 128 / 1.7F, 0.25F, {-2048, 0}},
                    Sample{"tiny-platformer", "level.json", 32 / 1.7F, 1}));

} // namespace
} // namespace cogwick
