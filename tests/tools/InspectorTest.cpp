#include "tools/inspector/Inspector.h"
#include "support/InspectorBench.h"
#include "support/RandomPlay.h"
#include "tools/inspector/ForceArrows.h"

namespace cogwick {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

const std::string fallingCrate =
    onFlatGround + R"({"type": "Box", "name": "100%s ##crate", "position": [3, 3]},)";

TEST(Inspector, LookingAtEverythingNeverChangesTheHash) {
    Bench bench{shippedLevel("playground")};
    PlatformerGameScene unseen(shippedLevel("playground"));
    RandomPlay watchedInput(bench.session.scene(), 5);
    RandomPlay unseenInput(unseen, 5);
    bench.session.scene().setInputSource(&watchedInput);
    unseen.setInputSource(&unseenInput);
    bench.session.view().overlay.shown = true;
    for (const OverlayLayer& layer : overlayLayers) {
        bench.session.view().overlay.*layer.on = true;
    }
    const PlatformerGameScene::Objects& objects = bench.session.scene().objects();

    const std::size_t frames = objects.size(); // Objects come and go as it runs.
    for (std::size_t i = 0; i < frames; ++i) {
        bench.inspector.select(*objects[i % objects.size()]);
        bench.inspector.turnTo(static_cast<Inspector::Tab>(i / 2 % 7));
        bench.frame(37ms);
    }
    for (std::size_t phase = 0; phase < tickPhaseCount; ++phase) {
        bench.session.time().stepPhase();
        bench.frame();
        EXPECT_EQ(bench.session.scene().stoppedAfter().has_value(), phase < tickPhaseCount - 1);
    }
    unseen.updateWorld(bench.session.scene().stepCount() * 10ms);

    EXPECT_GT(unseen.stepCount(), 300);
    EXPECT_EQ(bench.session.scene().stateHash(), unseen.stateHash());
}

TEST(Inspector, AClickSelectsAndADragCarries) {
    Bench bench{levelOf(fallingCrate)};
    bench.frame(2s);
    bench.pointAt({3, 0.5F});

    bench.button(SDL_MOUSEBUTTONDOWN);
    EXPECT_EQ(bench.inspector.selected(), &bench.crate());
    for (int i = 0; i < 30; ++i) {
        bench.pointAt({3, 3});
    }
    EXPECT_THAT(bench.crate().position(), IsNear(Vec2{3, 3}, 0.15F));
    bench.button(SDL_MOUSEBUTTONUP);
    bench.session.scene().player().kill();
    bench.frame(2s);

    EXPECT_NEAR(bench.crate().position().y, 0.5, 0.03);
    EXPECT_EQ(bench.inspector.selected(), &bench.crate());
}

TEST(Inspector, ATypedPlaceTeleportsAtEnter) {
    Bench bench{levelOf(fallingCrate)};
    bench.inspector.select(bench.crate());
    bench.inspector.turnTo(Inspector::Tab::Edit);
    bench.frame(2s);
    // Down the panel, as far as its first field.
    for (bench.pointer = {790, 75}; bench.pointer.y < 200 && !ImGui::GetIO().WantTextInput;
         bench.pointer.y += 10) {
        bench.button(SDL_MOUSEBUTTONDOWN);
        bench.frame();
        bench.button(SDL_MOUSEBUTTONUP);
        bench.frame();
    }

    bench.inspector.handle({.text = {.type = SDL_TEXTINPUT, .text = "-7, 0.5"}});
    bench.frame();
    bench.frame();
    EXPECT_NEAR(bench.crate().position().x, 3, 0.01);
    bench.inspector.handle(
        {.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN}}});
    bench.frame();
    bench.frame();

    EXPECT_NEAR(bench.crate().position().x, -7, 0.01);
}

TEST(TimeControl, SteppingByPhaseShowsTheBodyAheadOfItsObb) {
    Bench bench{levelOf(fallingCrate)};
    bench.session.advance(200ms);
    std::vector<float> lags;

    for (int phase = 0; phase < 5; ++phase) {
        bench.session.time().stepPhase();
        bench.session.advance(1s);
        bench.session.advance(1s); // It stays stopped.
        lags.push_back(bench.crate().obb().center.y -
                       b2Body_GetTransform(bench.crate().bodyId()).p.y);
    }

    const auto oneStepsFall = testing::FloatNear(0.05F, 0.002F);
    EXPECT_THAT(lags, ElementsAre(0, 0, oneStepsFall, oneStepsFall, 0));
    EXPECT_EQ(bench.session.scene().stepCount(), 21);
}

TEST(TimeControl, AHalfDoneTickIsFinishedByAStepByPlayingAndByARewind) {
    const std::array<std::function<void(Session&)>, 3> ways{
        [](Session& session) { session.time().stepTick(); },
        [](Session& session) { session.time().setPaused(false); },
        [](Session& session) { session.advance(0s, true); }};
    for (const auto& goOn : ways) {
        Bench bench{levelOf(fallingCrate)};
        bench.session.advance(210ms);
        for (int phase = 0; phase < 3; ++phase) {
            bench.session.time().stepPhase();
            bench.session.advance(1s);
        }

        goOn(bench.session);
        do {
            bench.session.advance(0s);
        } while (!bench.session.isSettled());

        PlatformerGameScene straight(levelOf(fallingCrate));
        straight.updateWorld(220ms);
        EXPECT_FALSE(bench.session.scene().stoppedAfter());
        EXPECT_EQ(bench.session.scene().stateHash(), straight.stateHash());
    }
}

TEST(TimeControl, PausesStepsAndScalesTime) {
    Bench bench{levelOf(fallingCrate)};
    TimeControl& time = bench.session.time();
    std::vector<std::int64_t> steps;
    const auto runASecond = [&] {
        bench.session.advance(1s);
        steps.push_back(bench.session.scene().stepCount());
    };

    time.setSpeed(99);
    runASecond();
    time.setSpeed(0);
    runASecond();
    time.setPaused(true);
    runASecond();
    time.stepTick();
    runASecond();
    runASecond();

    EXPECT_THAT(steps, ElementsAre(400, 410, 410, 411, 411));
}

TEST(Log, PausesOnTheVeryStepOfTheWatchedObjectsNextCollision) {
    Bench bench{levelOf(fallingCrate)};
    LogPanel log(bench.session);
    log.watched = bench.crate().id();
    log.pauseOnNext = true;

    bench.session.advance(5s);

    EXPECT_TRUE(bench.session.time().paused());
    EXPECT_NEAR(static_cast<double>(bench.session.scene().stepCount()), 46, 1);
    const std::vector<PlayLog::Line> calls = bench.session.history().log().calls(log.watched, 9);
    EXPECT_EQ(calls.at(0).step, bench.session.scene().stepCount());
    EXPECT_THAT(
        calls, Contains(Field(&PlayLog::Line::text,
                              "100%s ##crate: contact begins with Terrain, normal (0.00, -1.00)")));
}

TEST(Decisions, SayWhyAJumpOrADashWasRefused) {
    Playground game{playerAtOrigin +
                    R"({"type": "Terrain", "points": [[-9, 0], [2, 0], [2, -30], [90, -30]]})"};
    game.settle();
    game.hold(Action::Right);
    game.waitUntil([&] { return !game.player().onGround(); });
    EXPECT_THAT(game.scene.stepLog().decisions, ElementsAre("left the ground without jumping"));
    game.wait(120ms);

    game.press(Action::Jump);
    EXPECT_THAT(game.scene.stepLog().decisions,
                ElementsAre("jump refused: left the ground 0.13 s ago, limit 0.10"));
    game.press(Action::Dash);
    game.wait(500ms);
    game.press(Action::Dash);
    EXPECT_THAT(game.scene.stepLog().decisions,
                ElementsAre(HasSubstr("dash refused: already used")));
}

TEST(Edits, TuningTakesEffectAndOutlastsADeath) {
    Playground game{onFlatGround};
    game.scene.post({.kind = Command::Kind::SetTuning, .number = 6, .text = "jumpHeight"});
    game.step();
    game.player().kill();
    game.wait(1s);

    game.hold(Action::Jump);

    EXPECT_NEAR(game.highestFeetIn(1s), 6, 0.05);
}

TEST(Overlay, EachLayerDrawsSomethingOfItsOwn) {
    Playground game{
        onFlatGround +
        R"({"type": "Pendulum", "position": [6, 9]}, {"type": "Slime", "position": [-6, 0.4]}, {"type": "Coin", "position": [0, 5]})"};
    game.wait(200ms);
    game.hold(Action::Right);
    game.step();
    const auto commandsWith = [&](const OverlayLayer* only) {
        Overlay overlay;
        for (const OverlayLayer& layer : overlayLayers) {
            overlay.*layer.on = &layer == only;
        }
        DrawList list;
        list.begin({{-13, -5}, {13, 10}});
        drawOverlay(list, game.scene, overlay, {game.position()});
        return list.commands().size();
    };

    EXPECT_EQ(commandsWith(nullptr), 1);
    for (const OverlayLayer& layer : overlayLayers) {
        EXPECT_GT(commandsWith(&layer), 1) << layer.name;
    }
}

TEST(Overlay, DrawsBothPointsOfAManifold) {
    Playground game{fallingCrate};
    game.wait(1s);
    DrawList list;
    list.begin({{-13, -5}, {13, 10}});

    drawOverlay(list, game.scene, {.contacts = true}, {});

    std::vector<float> dots;
    for (const DrawList::Command& command : list.commands()) {
        if (const auto* dot = std::get_if<Panel>(&command);
            dot != nullptr && dot->area.center().x > 2) {
            dots.push_back(dot->area.center().x);
        }
    }
    EXPECT_THAT(dots, testing::UnorderedElementsAre(testing::FloatNear(2.5, 0.02F),
                                                    testing::FloatNear(3.5, 0.02F)));
}

TEST(Inspector, OpenedWhilePausedItHasTheForcesOfThatStepAndTheWholeLog) {
    Bench bench{levelOf(fallingCrate)};
    bench.inspector.toggle();
    bench.keys.press(Action::Jump);
    bench.frame(2s);
    bench.session.time().setPaused(true);
    const std::uint64_t hash = bench.session.scene().stateHash();
    ASSERT_EQ(bench.session.history().forces(), nullptr);

    bench.inspector.toggle();
    bench.settle();

    ASSERT_NE(bench.session.history().forces(), nullptr);
    EXPECT_EQ(bench.session.history().forces()->on(bench.crate().id()).forces.size(), 2);
    EXPECT_EQ(bench.session.scene().stateHash(), hash);
    EXPECT_THAT(bench.session.history().log().decisions(9),
                Contains(Field(&PlayLog::Line::text, testing::StartsWith("jump"))));
}

TEST(Inspector, ArrowsStartWhereTheForcesActAndNoLabelHidesAnother) {
    Bench bench{
        levelOf(onFlatGround + R"({"type": "Box", "name": "100%s ##crate", "position": [3, 0.52]},
        {"type": "Box", "name": "load", "position": [3.2, 1.54], "mass": 3})")};
    bench.frame(3s);
    const FreeBody& body = bench.session.history().forces()->on(bench.crate().id());
    const auto toPixel = [](Vec2 point) { return Vec2{point.x, -point.y} * 100; };

    const std::vector<ForceArrow> arrows =
        arrowsFor(body, bench.crate().position(), bench.crate().obb().bounds(), toPixel, 14);

    ASSERT_GE(arrows.size(), 3);
    EXPECT_THAT(arrows[0].label, HasSubstr("normal, Terrain"));
    EXPECT_THAT(arrows[0].from, IsNear(Vec2{315, 0}, 4.0F));
    EXPECT_THAT(arrows[1].from, IsNear(Vec2{320, -100}, 4.0F));
    EXPECT_THAT(arrows[2].from, IsNear(Vec2{300, -50}, 4.0F));
    EXPECT_NEAR((arrows[0].to - arrows[0].from).y / (arrows[2].to - arrows[2].from).y, -4, 0.1);
    for (const ForceArrow& arrow : arrows) {
        EXPECT_EQ(std::ranges::count_if(arrows,
                                        [&](const ForceArrow& other) {
                                            return other.labelBox.overlaps(arrow.labelBox);
                                        }),
                  1);
    }
}

TEST(Plots, FollowAnObjectThroughADeathAndAreExportedWithoutReplacingAFile) {
    Bench bench{levelOf(fallingCrate)};
    Selection selection;
    selection.set(bench.crate());
    PlotPanel plots(bench.session, selection, bench.folder.path("home"));
    bench.frame(300ms);
    bench.session.scene().post({Command::Kind::GiveUp});
    bench.frame(2s);

    const Series& series = plots.series();
    ASSERT_THAT(std::span(series.names()).first(3),
                ElementsAre("height (m)", "speed (m/s)", "energy (J)"));
    EXPECT_EQ(series.rows().size(), 230);
    EXPECT_THAT(std::span(series.rows().at(20)).first(3),
                ElementsAre(testing::FloatNear(2.52F, 0.02F), testing::FloatNear(4.8F, 0.01F),
                            testing::FloatNear(72, 0.3F)));
    plots.exportCsv();
    EXPECT_THAT(plots.exportCsv(), testing::Not(HasSubstr("plot.csv")));
    const std::string csv = readFile(bench.folder.path("home/plot.csv"));
    EXPECT_THAT(csv, testing::StartsWith(R"csv(step,time (s),"height (m)","speed (m/s)",)csv"));
    EXPECT_THAT(csv, HasSubstr("\n20,0.2,2.5"));
}

TEST(Plots, HaveAHingesAngleFromWhereItStarted) {
    Playground game{onFlatGround +
                    R"({"type": "Box", "name": "arm", "position": [5, 5], "angle": 30},
    {"type": "Hinge", "name": "pin", "a": "arm", "motorSpeed": 45})"};
    game.wait(1s);
    Series series;

    series.sample(game.scene, *game.scene.find("pin"));

    EXPECT_EQ(series.names().at(0), "angle (degrees)");
    EXPECT_NEAR(series.rows().at(100).at(0), 45, 1);
}

TEST(FreeCamera, ZoomsAboutThePointer) {
    FreeCamera camera{{10, 0}};

    camera.zoomBy(2, {14, 2});

    EXPECT_EQ(camera.center, (Vec2{12, 1}));
}

} // namespace
} // namespace cogwick
