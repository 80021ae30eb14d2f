// Two thumbs on a phone's screen.

#include "replay/RouteDriver.h"
#include "support/Arcade.h"
#include "view/ScreenView.h"

namespace cogwick {
namespace {

const RectF phone = screenView({844, 390});

SDL_Event fingerEvent(Uint32 type, SDL_FingerID finger, Vec2 point) {
    const Vec2 from = point - phone.min;
    return {.tfinger = {.type = type,
                        .fingerId = finger,
                        .x = from.x / phone.size().x,
                        .y = 1 - from.y / phone.size().y}};
}

/// Does on the screen what the level's route would do on the keys. One thumb works the stick and
/// the other one button at a time, and neither lands just where it means to.
class Thumbs : public InputSource {
public:
    explicit Thumbs(const PlatformerGameScene& scene) : route(scene) {}

    StepInput inputFor(std::int64_t step) override {
        const StepInput wanted = route.inputFor(step);
        steer(wanted);
        press(wanted.held.has(Action::Fire)   ? Control::Fire
              : wanted.held.has(Action::Dash) ? Control::Dash
              : wanted.held.has(Action::Jump) ? std::optional(Control::Jump)
                                              : std::nullopt);
        return _controls.source().inputFor(step);
    }

    RouteDriver route;

private:
    static constexpr SDL_FingerID left = 1;
    static constexpr SDL_FingerID right = 2;

    Vec2 slip(float most) { return {_random.between(-most, most), _random.between(-most, most)}; }
    void send(Uint32 type, SDL_FingerID finger, Vec2 point) {
        _controls.handle(fingerEvent(type, finger, point), phone);
    }

    void steer(const StepInput& wanted) {
        const Vec2 tilt = normalized({wanted.horizontal(), wanted.vertical()}) *
                          (wanted.held.has(Action::Run) ? 3.0F : 1.0F);
        if (tilt != std::exchange(_tilt, tilt)) {
            const Vec2 landing = phone.min + Vec2{5, 4} + slip(1);
            send(SDL_FINGERUP, left, landing);
            send(SDL_FINGERDOWN, left, landing);
            send(SDL_FINGERMOTION, left, landing + tilt + slip(0.2F));
        }
    }

    void press(std::optional<Control> button) {
        if (button != std::exchange(_button, button)) {
            send(SDL_FINGERUP, right, {});
            if (button) {
                send(SDL_FINGERDOWN, right, TouchPad::placeOf(*button, phone) + slip(1));
            }
        }
    }

    Settings _settings;
    Controls _controls{_settings};
    Random _random{7};
    Vec2 _tilt;
    std::optional<Control> _button;
};

TEST(Touch, TwoThumbsFinishTheFirstWorld) {
    for (const char* name : {"first-light", "tipping-point", "windmill-hill"}) {
        Playground game(shippedLevel(name));
        Thumbs thumbs(game.scene);
        game.scene.setInputSource(&thumbs);

        while (!thumbs.route.hasEnded()) {
            game.step();
        }

        EXPECT_EQ(thumbs.route.failure(), "") << name;
    }
}

TEST(Touch, SignsNameItsButtonsAndAMenuLeavesNothingHeld) {
    const ScratchFolder folder;
    Arcade game(folder.path("home"), {422, 195});
    game.shell().show<PlayScreen>(SessionDef{levelOf(onFlatGround)});
    const Vec2 landing = phone.min + Vec2{5, 4};

    game.send(fingerEvent(SDL_FINGERDOWN, 1, landing));
    game.send(fingerEvent(SDL_FINGERMOTION, 1, landing + Vec2{1, 0}));
    game.wait(300ms);
    EXPECT_NEAR(game.scene().player().velocity().x, 6, 0.1);
    EXPECT_EQ(game.play().session().view().keyLabels("jump"), "Jump");

    game.tap(SDLK_ESCAPE);
    game.send(fingerEvent(SDL_FINGERUP, 1, landing));
    game.tap(SDLK_ESCAPE);
    game.wait(300ms);
    EXPECT_NEAR(game.scene().player().velocity().x, 0, 0.01);
}

} // namespace
} // namespace cogwick
