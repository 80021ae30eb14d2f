// Whatever is drawn over the scene lies on its object, judged by the pixels of a whole frame.

#include "level/Artwork.h"
#include "support/Arcade.h"
#include "support/OurGame.h"
#include "tools/editor/EditorScreen.h"
#include "ui/Campaign.h"
#include "view/Style.h"

#include <imgui_internal.h>

namespace cogwick {
namespace {

constexpr PixelSize laptop{1280, 720};

/// The parameter is the hero's x, in a level that reaches from 0 to 100.
class Marks : public testing::TestWithParam<float> {
protected:
    static constexpr Color heroColor = Color::rgb(0x0000FF);
    static constexpr Color signColor = Color::rgb(0x00FF00);

    /// Hidden, since its flowers have the brackets' colour.
    static constexpr std::string_view bareGround =
        R"({"type": "Terrain", "points": [[-50, 0], [150, 0]], "hidden": true},)";

    /// The hero and a sign are plain rectangles, in colours that nothing else has.
    std::string levelFile(const std::string& more = "") {
        for (const char* color : {"0000ff", "00ff00"}) {
            folder.write(
                fmt::format("{}.svg", color),
                fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">
                             <rect width="64" height="64" fill="#{}"/></svg>)",
                            color));
        }
        return folder.write("level.json", fmt::format(R"({{
            "tilesets": [{{"image": "00ff00.svg"}}],
            "scene": {{"bounds": {{"min": [0, -4], "max": [100, 30]}}}}, "objects": [
            {{"type": "Player", "position": [{}, 0.8], "image": "0000ff.svg", "imageSize": [0.8, 1.6]}},
            {} {}]}})",
                                                      GetParam(), bareGround, more));
    }
    /// Some metres from the hero, toward the middle of the level.
    float beside(float metres) const { return GetParam() + (GetParam() < 50 ? metres : -metres); }
    std::string sign() const {
        return fmt::format(R"({{"type": "Sign", "position": [{}, 1], "text": "", "keys": ["left"],
                               "image": "00ff00.svg", "imageSize": [1, 1]}},)",
                           beside(3));
    }
    void inspect(const std::string& more = "") {
        const std::string file = levelFile(more);
        game.shell().show<PlayScreen>(
            SessionDef{readLevelFile(file, Catalogue::builtIn().schemas()).level});
        game.tap(SDLK_F1);
    }

    /// The box round the pixels of that colour in what the panels leave, with y down.
    RectF boxOf(Color color) {
        std::vector<Color> pixels(static_cast<std::size_t>(uncovered.w * uncovered.h));
        SDL_RenderReadPixels(game.renderer().sdl(), &uncovered, SDL_PIXELFORMAT_RGBA32,
                             pixels.data(), uncovered.w * static_cast<int>(sizeof(Color)));
        std::vector<Vec2> found;
        auto pixel = pixels.begin();
        for (int y = uncovered.y; y < uncovered.y + uncovered.h; ++y) {
            for (int x = uncovered.x; x < uncovered.x + uncovered.w; ++x) {
                if (*pixel++ == color) {
                    found.push_back({static_cast<float>(x), static_cast<float>(y)});
                }
            }
        }
        if (found.empty()) {
            throw std::runtime_error("the picture lacks the colour " + toText(color));
        }
        return RectF::covering(found);
    }
    void clickOn(Vec2 pixel) {
        const auto x = static_cast<int>(pixel.x);
        const auto y = static_cast<int>(pixel.y);
        game.send({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            game.send({.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
        }
        game.shell().frame(0ms);
    }

    SDL_Rect uncovered{0, 100, 915, 500}; ///< By the inspector and the clock.
    ScratchFolder folder;
    Arcade game{folder.path("home"), laptop};
};

INSTANTIATE_TEST_SUITE_P(PastAndAtEachEdgeAndBetween, Marks, testing::Values(-3, 1, 50, 99, 103));

TEST_P(Marks, TheBracketsHoldTheHeroFromTheFirstFrameAndWhileItMoves) {
    inspect();
    EXPECT_THAT(boxOf(style::accent).center(), IsNear(boxOf(heroColor).center(), 2.0F));
    EXPECT_THAT(boxOf(style::accent).size() - boxOf(heroColor).size(), IsNear(Vec2{17, 17}, 4.0F));

    game.key(SDLK_RIGHT, true);
    game.key(SDLK_SPACE, true);
    game.shell().frame(155ms); // Between two steps.

    EXPECT_THAT(boxOf(style::accent).center(), IsNear(boxOf(heroColor).center(), 2.0F));
}

TEST_P(Marks, TheBracketsShakeWithThePicture) {
    inspect();
    const RectF steady = game.play().session().view().drawnView();
    game.scene().playEffect({.shake = 1}, {GetParam(), -8});
    float farthest = 0;
    for (int frame = 0; frame < 3; ++frame) {
        game.shell().frame(20ms);
        farthest =
            std::max(farthest, length(game.play().session().view().drawnView().min - steady.min));

        EXPECT_THAT(boxOf(style::accent).center(), IsNear(boxOf(heroColor).center(), 2.0F));
    }
    EXPECT_GT(farthest, 0.08);
}

TEST_P(Marks, TheOverlayOutlinesTheHero) {
    constexpr Color awakeShapeColor = Color::rgb(0xFF5CE1);
    inspect();
    game.tap(SDLK_p);
    const RectF hero = boxOf(heroColor);

    game.tap(SDLK_c);

    uncovered.h = static_cast<int>(hero.max.y) + 6 - uncovered.y; // The legend is below.
    EXPECT_THAT(boxOf(awakeShapeColor).min, IsNear(hero.min, 4.0F));
    EXPECT_THAT(boxOf(awakeShapeColor).max, IsNear(hero.max, 4.0F));
}

TEST_P(Marks, AClickPicksWhatIsSeenThereAndALabelStandsOverItsSign) {
    inspect(sign());
    const RectF post = boxOf(signColor);
    EXPECT_NEAR(boxOf(style::ink).center().x, post.center().x, 2);

    clickOn(post.center());
    EXPECT_THAT(boxOf(style::accent).center(), IsNear(boxOf(signColor).center(), 2.0F));
    clickOn(boxOf(heroColor).min + Vec2{2, 2});
    EXPECT_THAT(boxOf(style::accent).center(), IsNear(boxOf(heroColor).center(), 2.0F));
}

TEST_P(Marks, ALayerWithParallaxIsPickedAndBracketedWhereItIsSeen) {
    for (const char* kind :
         {R"("type": "Image", "image": "00ff00.svg")", R"("type": "Tiles", "rows": ["1"])"}) {
        // From where the camera is, it seems to be some 2 m from its position.
        inspect(fmt::format(
            R"({{{}, "position": [{}, 2], "size": [1, 1], "parallax": [0.9, 1], "parallaxOrigin": [{}, 0]}},)",
            kind, beside(2), beside(-15)));

        clickOn(boxOf(signColor).center());

        EXPECT_THAT(boxOf(style::accent).center(), IsNear(boxOf(signColor).center(), 2.0F)) << kind;
        game.tap(SDLK_F1);
    }
}

TEST_P(Marks, TheEditorsOutlineAndHandlesLieOnWhatWasClicked) {
    const std::string block = fmt::format(
        R"({{"type": "Block", "position": [{}, 2], "size": [3, 2], "image": "00ff00.svg"}},)",
        beside(4));
    uncovered = {255, 220, 670, 375};
    showEditor(game.shell(), levelFile(block), Vec2{GetParam(), 0});
    game.send({.motion = {.type = SDL_MOUSEMOTION, .x = 300, .y = 200}});
    game.send({.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    const RectF seen = boxOf(signColor);

    clickOn(seen.center());

    for (const Color mark : {style::accent, style::ink}) {
        EXPECT_THAT(boxOf(mark).center(), IsNear(seen.center(), 2.0F));
        EXPECT_THAT(boxOf(mark).size(), IsNear(seen.size(), 16.0F));
    }
}

TEST(EditorOutlines, AreTheRectanglesThatTheGameGivesEveryKindOfObject) {
    const ScratchFolder folder;
    const Editor editor(ourGame().levelFile("playground"), ourGame(folder.path("home")));
    std::set<std::string_view> types;
    for (std::size_t index = 0; index < editor.document.size(); ++index) {
        const LevelObject& object = editor.document.at(index).read.value();
        if (const std::optional<RotatedRectF> outline = editor.shapes.rectOf(object)) {
            PlatformerGameScene scene(levelOf(playerAt({-900, 0})));
            const RotatedRectF made = scene.add(object).rect();
            // A Pendulum's position is its pivot, and its line leads to the bob.
            const Vec2 center =
                object.has("length") ? Shapes::lineOf(object).back() : outline->center;

            EXPECT_THAT(center, IsNear(made.center, 0.01F)) << object.type();
            if (!object.has("teeth")) { // A Gear's handles set its radius, and the teeth stick out.
                EXPECT_THAT(outline->size, IsNear(made.size, 0.01F)) << object.type();
            }
            types.insert(object.type());
        }
    }
    EXPECT_GT(types.size(), 20);
}

/// The panels and the columns of tables whose text is wider than they are.
std::vector<std::string> cutOffParts() {
    std::vector<std::string> parts;
    ImGuiContext& gui = *ImGui::GetCurrentContext();
    for (const ImGuiWindow* window : gui.Windows) {
        if (window->WasActive && window->ContentSize.x > window->ContentRegionRect.GetWidth() + 1) {
            parts.emplace_back(window->Name);
        }
    }
    for (int index = 0; index < gui.Tables.GetMapSize(); ++index) {
        for (const ImGuiTableColumn& column : gui.Tables.TryGetMapData(index)->Columns) {
            if (column.ContentMaxXUnfrozen > column.ClipRect.Max.x) {
                parts.push_back(fmt::format("column {} of a table", column.DisplayOrder));
            }
        }
    }
    return parts;
}

TEST(InspectorPanels, CutOffNoTextOnALaptopEvenWithLongNamesAndLargeNumbers) {
    const ScratchFolder folder;
    Arcade game(folder.path("home"), laptop);
    game.shell().show<PlayScreen>(SessionDef{levelOf(R"(
        {"type": "Player", "name": "Wilhelmina Wickworth-Whistlewood the Third", "position": [-4990, -4988]},
        {"type": "Block", "name": "the wide wooden walkway by the western windmill", "position": [-4990, -4990], "size": [9, 1]})")});
    game.tap(SDLK_F1);

    game.wait(800ms);

    ASSERT_TRUE(game.scene().player().onGround());
    std::set<std::string> tabs;
    for (int x = 940; x < 1270; x += 25) {
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            game.send({.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = 38}});
        }
        for (int frame = 0; frame < 4; ++frame) { // A scroll bar takes a frame to make room.
            game.shell().frame(0ms);
        }
        tabs.insert(ImGui::FindWindowByName("panel")->DC.ChildWindows.back()->Name);
        EXPECT_THAT(cutOffParts(), testing::IsEmpty()) << x;
    }
    EXPECT_EQ(tabs.size(), 7);
    const Covered covered = game.play().session().view().covered;
    EXPECT_GT((1 - covered.right) * (1 - covered.bottom), 0.65);
}

} // namespace
} // namespace cogwick
