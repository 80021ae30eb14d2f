#include "support/Arcade.h"
#include "ui/screens/TitleScreen.h"

namespace cogwick {
namespace {

/// SDL's own virtual joystick, so events take the path that a real one's do.
class VirtualPad {
public:
    /// The numbers are a maker's and a product's on USB.
    explicit VirtualPad(Arcade& game, Uint16 maker = 0, Uint16 product = 0) : _game(game) {
        const SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                          .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                          .naxes = SDL_CONTROLLER_AXIS_MAX,
                                          .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                          .vendor_id = maker,
                                          .product_id = product};
        _index = SDL_JoystickAttachVirtualEx(&pad);
        _joystick = SDL_JoystickOpen(_index);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    }
    ~VirtualPad() {
        SDL_JoystickDetachVirtual(_index);
        SDL_JoystickClose(_joystick);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void set(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(_joystick, button, down ? 1 : 0);
        _game.wait(10ms);
    }
    void tap(SDL_GameControllerButton button) {
        set(button, true);
        set(button, false);
    }
    void tilt(SDL_GameControllerAxis axis, float amount) {
        SDL_JoystickSetVirtualAxis(_joystick, axis,
                                   static_cast<Sint16>(amount * SDL_JOYSTICK_AXIS_MAX));
        _game.wait(10ms);
    }

private:
    Arcade& _game;
    int _index;
    SDL_Joystick* _joystick;
};

class Playing : public testing::Test {
protected:
    Playing() {
        game.shell().show<PlayScreen>(SessionDef{levelOf(onFlatGround)});
        game.wait(200ms);
    }

    Vec2 velocityAfter(std::chrono::milliseconds time) {
        game.wait(time);
        return game.scene().player().velocity();
    }
    void openControls() {
        game.tap(SDLK_ESCAPE);
        game.choose("Options");
        game.choose("Controls…");
    }
    void resume() {
        while (game.shell().dialog() != nullptr) {
            game.tap(SDLK_ESCAPE);
        }
    }
    std::string help() { return game.menu().page().items.at(game.menu().selected()).help; }
    std::string signFor(std::string_view control) {
        return game.play().session().view().keyLabels(control);
    }

    ScratchFolder folder;
    Arcade game{folder.path("home")};
};

TEST_F(Playing, AGamepadPluggedInMidGameWalksRunsAndJumps) {
    VirtualPad pad(game);

    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.2F);
    EXPECT_NEAR(velocityAfter(300ms).x, 0, 0.01) << "inside the dead zone";
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.5F);
    EXPECT_NEAR(velocityAfter(300ms).x, 6, 0.1);
    pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    EXPECT_NEAR(velocityAfter(300ms).x, 10, 0.1);
    pad.set(SDL_CONTROLLER_BUTTON_A, true);
    EXPECT_GT(velocityAfter(50ms).y, 10);
    EXPECT_EQ(signFor("jump"), "A");

    game.shell().changeSettings([](Settings& settings) { settings.deadZone = 0.6F; });
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.55F);
    EXPECT_NEAR(velocityAfter(1500ms).x, 0, 0.01);
}

TEST_F(Playing, UnpluggingPausesAndLeavesNothingHeldAndAnotherPadCarriesOn) {
    {
        VirtualPad pad(game);
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        EXPECT_NEAR(velocityAfter(300ms).x, -6, 0.1);
    }
    game.wait(10ms);
    EXPECT_EQ(game.menu().page().title, "Paused");

    VirtualPad other(game);
    other.tap(SDL_CONTROLLER_BUTTON_START);

    EXPECT_NEAR(velocityAfter(300ms).x, 0, 0.01);
}

TEST_F(Playing, GrabThatIsPressedInThePauseMenuIsHeldOnGoingBack) {
    VirtualPad pad(game);
    pad.tap(SDL_CONTROLLER_BUTTON_START);
    pad.set(SDL_CONTROLLER_BUTTON_Y, true);
    pad.tap(SDL_CONTROLLER_BUTTON_START);

    game.wait(100ms);

    EXPECT_TRUE(game.scene().input().held.has(Action::Grab));
}

TEST_F(Playing, AGamepadAloneWorksTheMenusAndAHeldStickRepeats) {
    game.shell().show<TitleScreen>();
    VirtualPad pad(game);
    pad.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
    pad.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(game.menu().page().title, "Options");

    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
    EXPECT_EQ(game.shell().settings().musicVolume, 0.6F);
    game.wait(2s);
    EXPECT_EQ(game.shell().settings().musicVolume, 0);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);

    pad.tap(SDL_CONTROLLER_BUTTON_B);
    pad.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
    pad.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    game.wait(1s);
    EXPECT_EQ(game.scene().level().name, shippedLevel("playground")->name);
}

TEST_F(Playing, RebindingToAKeyInUseSwapsAndSaysSoAndTheSignsFollow) {
    openControls();
    game.choose("Jump");
    game.tap(SDLK_f);
    EXPECT_EQ(help(), "F was for fire, which is now Space.");
    resume();

    game.key(SDLK_f, true);

    EXPECT_GT(velocityAfter(50ms).y, 10);
    EXPECT_EQ(signFor("jump"), "F");
    EXPECT_EQ(signFor("fire"), "Space");
}

TEST_F(Playing, CCanBeJumpAndTheCollidersThenMoveToAnotherKey) {
    openControls();
    game.choose("Jump");
    game.tap(SDLK_c);
    EXPECT_EQ(help(), "C was for colliders, which is now F2.");
    resume();
    const Overlay& overlay = game.play().session().view().overlay;

    game.key(SDLK_c, true);
    EXPECT_GT(velocityAfter(50ms).y, 10);
    EXPECT_FALSE(overlay.shown);

    game.tap(SDLK_F2);
    EXPECT_TRUE(overlay.shown);
    EXPECT_EQ(signFor("colliders"), "F2");
}

TEST(ToolKeys, EachToolKeepsAKeyOfItsOwnWhateverIsBound) {
    Bindings bindings = Bindings::arrows();
    Random random(5);
    for (int i = 0; i < 100; ++i) {
        const auto robbed = static_cast<ToolKey>(random.below(toolKeyNames.size()));

        bindings.bind(static_cast<Control>(random.below(controlNames.size())),
                      keyFor(robbed, bindings).value());

        for (std::size_t index = 0; index < toolKeyNames.size(); ++index) {
            const auto tool = static_cast<ToolKey>(index);
            ASSERT_EQ(toolOf(keyFor(tool, bindings).value(), bindings), tool);
        }
    }
}

TEST_F(Playing, SignsShowEachPadsOwnButtonsAndTheBottomOneAlwaysJumps) {
    struct Model {
        Uint16 maker, product;
        std::vector<std::string> jumpFireRun;
    };
    for (const auto& [maker, product, labels] :
         {Model{0x054C, 0x0CE6, {"✕", "○", "R2"}}, Model{0x057E, 0x2009, {"B", "A", "ZR"}},
          Model{0x045E, 0x028E, {"A", "B", "RT"}}}) {
        VirtualPad pad(game, maker, product);
        resume(); // The last one was unplugged.
        game.wait(1500ms);

        pad.set(SDL_CONTROLLER_BUTTON_A, true);

        EXPECT_GT(velocityAfter(50ms).y, 10);
        EXPECT_EQ((std::vector{signFor("jump"), signFor("fire"), signFor("run")}), labels);
    }
}

// SDL has two mappings for such a pad. Left to itself, it takes the one with A at the right.
TEST_F(Playing, ANintendoPadIsMappedByItsButtonsPlaces) {
    const std::string guid = "030000007e0500000920000011810000"; // A Switch Pro Controller.
    const std::string hint = "hint:" SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS ":=1,";
    SDL_GameControllerAddMapping((guid + ",By place,a:b0,b:b1,hint:!" + hint.substr(5)).c_str());
    SDL_GameControllerAddMapping((guid + ",By label,a:b1,b:b0," + hint).c_str());

    const std::unique_ptr<char, void (*)(void*)> mapping(
        SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(guid.c_str())), SDL_free);

    EXPECT_THAT(mapping.get(), testing::HasSubstr("a:b0"));
}

TEST_F(Playing, AGamepadButtonIsReboundWithoutTouchingTheKeys) {
    VirtualPad pad(game);
    openControls();
    game.choose("Dash");
    pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    resume();
    EXPECT_EQ(signFor("dash"), "D");

    pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);

    EXPECT_GT(velocityAfter(30ms).x, 20);
    openControls();
    game.choose("Reset the gamepad's buttons");
    EXPECT_EQ(game.shell().settings().bindings, Bindings::arrows());
}

TEST_F(Playing, TheWasdPresetMovesWithDAndNoLongerDashesWithIt) {
    openControls();
    game.choose("Jump");
    game.tap(SDLK_x);
    // Arrows, WASD, our own.
    for (const char* expected : {"Space", "Space", "X", "Space", "Space"}) {
        game.choose("All keys");
        EXPECT_EQ(signFor("jump"), expected);
    }
    resume();

    game.key(SDLK_d, true);

    EXPECT_NEAR(velocityAfter(100ms).x, 6, 0.1);
    game.tap(SDLK_k);
    EXPECT_GT(velocityAfter(20ms).x, 20);
}

TEST(Bindings, AnySequenceOfRebindsLeavesEveryControlItsOwnButton) {
    const std::vector<Bindings::Entry> pool = Bindings::arrows().entries();
    Bindings bindings = Bindings::wasd();
    Random random(3);
    for (int i = 0; i < 300; ++i) {
        const auto control = static_cast<Control>(random.below(controlNames.size()));
        const Button button = pool[random.below(pool.size())].button;

        bindings.bind(control, button);

        ASSERT_EQ(bindings.buttonsFor(control, button.device), std::vector{button});
        ASSERT_TRUE(Bindings::from(bindings.entries()));
    }
}

} // namespace
} // namespace cogwick
