#include "ui/screens/LabScreen.h"
#include "support/Arcade.h"
#include "ui/screens/TitleScreen.h"

namespace cogwick {
namespace {

TEST(LabScreen, OpensFromTheTitlePoursSwitchesShowsItsGridAndResets) {
    const ScratchFolder home;
    Arcade game(home.path("home"), {640, 360});
    game.shell().show<TitleScreen>();
    game.wait(1s);
    game.choose("Collision lab");
    const auto pit = [&]() -> const lab::BallPit& {
        return dynamic_cast<LabScreen&>(*game.shell().screen()).pit();
    };
    const auto pouredBy = [&](Uint8 button) {
        const std::size_t before = pit().balls().size();
        SDL_Event event{
            .button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = 320, .y = 100}};
        game.send(event);
        for (int frame = 1; frame < 10; ++frame) {
            game.shell().frame(17ms);
        }
        event.type = SDL_MOUSEBUTTONUP;
        game.send(event);
        game.wait(400ms);
        return pit().balls().size() - before;
    };
    const auto gridPixels = [&] {
        int count = 0;
        for (int x = 0; x < 640; ++x) {
            count += game.picture.colorAt(x, 50) == Color::rgb(0x5A4F94) ? 1 : 0;
        }
        return count;
    };

    EXPECT_EQ(pouredBy(SDL_BUTTON_LEFT), 10);
    EXPECT_EQ(pouredBy(SDL_BUTTON_RIGHT), 30);
    EXPECT_EQ(gridPixels(), 0);
    game.tap(SDLK_g);
    EXPECT_GT(gridPixels(), 2);
    EXPECT_EQ(pit().algorithm(), lab::Algorithm::Brute);
    for (const lab::Algorithm next :
         {lab::Algorithm::Quadtree, lab::Algorithm::Box2d, lab::Algorithm::Brute}) {
        game.tap(SDLK_b);
        EXPECT_EQ(pit().algorithm(), next);
    }
    game.tap(SDLK_r);
    EXPECT_EQ(pit().balls().size(), LabScreen::usualBalls);
}

} // namespace
} // namespace cogwick
