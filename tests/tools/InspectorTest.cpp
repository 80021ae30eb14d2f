#include "tools/inspector/Inspector.h"
#include "platform/Picture.h"
#include "support/OurGame.h"
#include "support/Playground.h"
#include "support/RandomPlay.h"

namespace cogwick {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

const std::string fallingCrate =
    onFlatGround + R"({"type": "Box", "name": "100%s ##crate", "position": [3, 3]},)";

/// A session with its inspector open, drawn to a picture.
class Bench {
public:
    explicit Bench(std::shared_ptr<const Level> level)
        : session({std::move(level)}, Catalogue::builtIn(), keys) {
        inspector.attach(session);
    }

    void frame(std::chrono::nanoseconds elapsed = 10ms) {
        session.advance(elapsed);
        session.render(picture.renderer(), false);
        inspector.render(1);
    }
    void pointAt(Vec2 point) {
        const RectF view = session.view().worldView(picture.renderer().size());
        SDL_Event event{.motion = {.type = SDL_MOUSEMOTION}};
        event.motion.x =
            static_cast<int>((point.x - view.min.x) / view.size().x * picture.renderer().size().x);
        event.motion.y =
            static_cast<int>((view.max.y - point.y) / view.size().y * picture.renderer().size().y);
        inspector.handle(event);
        pointer = {event.motion.x, event.motion.y};
        frame();
    }
    void button(Uint32 type) {
        inspector.handle(
            {.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = pointer.x, .y = pointer.y}});
        frame();
    }
    RigidObject& crate() { return *session.scene().find<RigidObject>("100%s ##crate"); }

    SDL_Point pointer{};
    InputLatch keys;
    Picture picture{ourGame().data, {1000, 560}};
    Session session;
    Inspector inspector{picture.renderer(), true};
};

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
    bench.frame(2s);
    // Up the Object panel, as far as its lowest field.
    for (bench.pointer = {800, 300}; bench.pointer.y > 0 && !ImGui::GetIO().WantTextInput;
         bench.pointer.y -= 10) {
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

TEST(EventLog, PausesOnTheVeryStepOfTheWatchedObjectsNextCollision) {
    Bench bench{levelOf(fallingCrate)};
    EventLog log(bench.session);
    log.watched = bench.crate().id();
    log.pauseOnNext = true;

    bench.session.advance(5s);

    EXPECT_TRUE(bench.session.time().paused());
    EXPECT_NEAR(static_cast<double>(bench.session.scene().stepCount()), 46, 1);
    EXPECT_EQ(log.collisions().back().step, bench.session.scene().stepCount());
    EXPECT_THAT(
        log.collisions(),
        Contains(Field(&EventLog::Line::text,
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

TEST(FreeCamera, ZoomsAboutThePointer) {
    FreeCamera camera{{10, 0}};

    camera.zoomBy(2, {14, 2});

    EXPECT_EQ(camera.center, (Vec2{12, 1}));
}

} // namespace
} // namespace cogwick
