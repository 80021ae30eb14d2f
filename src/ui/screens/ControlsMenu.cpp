#include "ui/screens/ControlsMenu.h"

#include "core/PlainText.h"

namespace cogwick {
namespace {

std::string_view nameOf(Control control) {
    return controlNames.at(static_cast<std::size_t>(control));
}

bool agree(Bindings bindings, const Bindings& other, Device device) {
    const Bindings before = bindings;
    bindings.adopt(other, device);
    return bindings == before;
}

} // namespace

Menu::Item ControlsMenu::controlItem(Control control) {
    const Bindings& bindings = shell().settings().bindings;
    Item item{.label = capitalised(nameOf(control)),
              .choose = [this, control] { _awaited = control; },
              .keycaps = {bindings.label(nameOf(control), Device::Gamepad),
                          bindings.label(nameOf(control), Device::Keyboard)},
              .help = "Its key, then its gamepad button. Choose it to change either."};
    if (_awaited == control) {
        item.keycaps = {"?", "?"};
        item.help =
            fmt::format("Press a key or a button for {}. Esc or Start cancels.", nameOf(control));
    }
    item.help = _outcome.empty() ? item.help : _outcome;
    return item;
}

Menu::Item ControlsMenu::layoutItem() {
    const Bindings& bindings = shell().settings().bindings;
    const bool isArrows = agree(bindings, Bindings::arrows(), Device::Keyboard);
    const auto swap = [this, isArrows](int /*direction*/) {
        shell().changeSettings([&](Settings& settings) {
            settings.bindings.adopt(isArrows ? Bindings::wasd() : Bindings::arrows(),
                                    Device::Keyboard);
        });
    };
    return {.label = "Keys",
            .adjust = swap,
            .value = isArrows                                              ? "Arrows"
                     : agree(bindings, Bindings::wasd(), Device::Keyboard) ? "WASD"
                                                                           : "Your own",
            .help = "Sets all the keys at once."};
}

Menu::Page ControlsMenu::page() {
    Page page{"Controls", {layoutItem()}, 13};
    for (std::size_t i = 0; i < controlNames.size(); ++i) {
        page.items.push_back(controlItem(static_cast<Control>(i)));
    }
    page.items.push_back(share("Stick dead zone", &Settings::deadZone, {0.05, 0.9}, 0.05F,
                               "Raise it if the hero walks off alone."));
    if (!agree(shell().settings().bindings, Bindings::arrows(), Device::Gamepad)) {
        page.items.push_back({"Reset the gamepad's buttons", [this] {
                                  shell().changeSettings([](Settings& settings) {
                                      settings.bindings.adopt(Bindings::arrows(), Device::Gamepad);
                                  });
                              }});
    }
    page.items.push_back(backItem());
    return page;
}

bool ControlsMenu::pressed(Button button) {
    if (!_awaited) {
        return false;
    }
    _outcome.clear();
    if (button == Button{Device::Keyboard, SDLK_ESCAPE} ||
        button == Button{Device::Gamepad, SDL_CONTROLLER_BUTTON_START}) {
        _awaited.reset();
    } else if (Button::named(button.device, button.name()) != button) { // It couldn't be saved.
        _outcome = "That one has no name. Press another.";
    } else if (!button.reservedFor().empty()) {
        _outcome =
            fmt::format("{} is kept for {}. Press another.", button.label(), button.reservedFor());
    } else {
        shell().changeSettings([&](Settings& settings) {
            if (const std::optional<Control> loser = settings.bindings.bind(*_awaited, button)) {
                _outcome =
                    fmt::format("{} was for {}, which is now {}.", button.label(), nameOf(*loser),
                                settings.bindings.label(nameOf(*loser), button.device));
            }
        });
        _awaited.reset();
    }
    shell().audio().play({_awaited ? "menu_denied" : "menu_confirm"});
    return true;
}

void ControlsMenu::command(MenuCommand command) {
    if (!_awaited) {
        _outcome.clear();
        Menu::command(command);
    } else if (command == MenuCommand::Back) {
        _awaited.reset();
    }
}

void ControlsMenu::pointAt(Vec2 point, const RectF& screen, bool clicked) {
    if (!_awaited) {
        _outcome = clicked ? "" : _outcome;
        Menu::pointAt(point, screen, clicked);
    } else if (clicked) {
        _awaited.reset();
    }
}

} // namespace cogwick
