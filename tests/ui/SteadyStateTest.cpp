// Once nothing new is happening, neither a tick nor a frame goes to the heap.

#include "support/Allocations.h"
#include "support/Arcade.h"

namespace cogwick {
namespace {

class SteadyState : public testing::Test {
protected:
    void SetUp() override {
        if (!canCountAllocations()) {
            GTEST_SKIP() << "needs a build with no sanitizer";
        }
    }

    /// Runs to and fro and jumps, again and again.
    struct Pacing : InputSource {
        StepInput inputFor(std::int64_t step) override {
            StepInput input;
            input.held.set(step % 60 < 30 ? Action::Right : Action::Left, true);
            input.held.set(Action::Jump, step % 120 < 20);
            input.pressed.set(Action::Jump, step % 120 == 0);
            return input;
        }
    } pacing;
};

TEST_F(SteadyState, ATickOfAnyShippedLevelAllocatesNothing) {
    for (const auto& file : std::filesystem::directory_iterator(COGWICK_SOURCE "/levels")) {
        if (file.path().extension() != ".json") {
            continue;
        }
        PlatformerGameScene scene(shippedLevel(file.path().stem().string()));
        scene.setInputSource(&pacing);
        std::int64_t lastTrip = 0;
        const Subscription trips = scene.gameEvents().subscribe([&](const GameEvent& event) {
            lastTrip = event.kind == GameEvent::Kind::Teleported ? scene.stepCount() : lastTrip;
        });
        scene.updateWorld(12s);
        std::size_t allocations = 0;

        for (int step = 0; step < 240; ++step) {
            const ObjectId newest = scene.objects().back()->id();
            const std::size_t count = scene.objects().size();
            const int deaths = scene.progress().deaths;
            const std::size_t made = allocationsIn([&] { scene.updateWorld(10ms); });
            // A Chute's new ball has to live somewhere, and so have the cause of a death and a
            // Portal's note of who is coming.
            const bool isSteady =
                newest == scene.objects().back()->id() && count == scene.objects().size() &&
                deaths == scene.progress().deaths && lastTrip != scene.stepCount();
            allocations += isSteady ? made : 0;
        }

        EXPECT_EQ(allocations, 0) << file.path().stem();
    }
}

TEST_F(SteadyState, AFrameOfPlayAllocatesNothing) {
    const ScratchFolder home;
    Arcade game(home.path("home"));
    game.shell().show<PlayScreen>(SessionDef{shippedLevel("first-light")}, LevelOrigin{});
    const auto frames = [&](int count) {
        std::size_t allocations = 0;
        for (int frame = 0; frame < count; ++frame) {
            if (frame % 20 == 0) {
                game.key(frame % 40 == 0 ? SDLK_LEFT : SDLK_RIGHT, false);
                game.key(frame % 40 == 0 ? SDLK_RIGHT : SDLK_LEFT, true);
            }
            allocations += allocationsIn([&] { game.shell().frame(20ms); });
        }
        return allocations;
    };
    // Until every picture and figure of the clock has been shown once, and the trailers are made.
    frames(1600);
    while (game.play().session().history().prepareToGoBack()) {
    }

    EXPECT_EQ(frames(200), 0);
}

} // namespace
} // namespace cogwick
