#include "ui/screens/ControlsMenu.h"

#include "core/PlainText.h"
#include "ui/input/Prompts.h"
#include "view/Style.h"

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
              .keycaps =
                  {bindings.firstFor(control, Device::Gamepad).label(shell().controls().padStyle()),
                   bindings.firstFor(control, Device::Keyboard).label()},
              .help = "Choose it to change its key or its button."};
    if (_awaited == control) {
        item.keycaps = {"?", "?"};
        item.help = fmt::format(
            "Press a key or a button for {}. Esc or {} cancels.", nameOf(control),
            Button::pad(SDL_CONTROLLER_BUTTON_START).label(shell().controls().padStyle()));
    }
    item.help = _outcome.empty() ? item.help : _outcome;
    return item;
}

Menu::Item ControlsMenu::layoutItem() {
    const Bindings& bindings = shell().settings().bindings;
    const std::size_t now = agree(bindings, Bindings::arrows(), Device::Keyboard) ? 0
                            : agree(bindings, Bindings::wasd(), Device::Keyboard) ? 1
                                                                                  : 2;
    _ownKeys = now == 2 ? bindings : _ownKeys;
    const auto step = [this, now](int direction) {
        const std::size_t count = _ownKeys ? 3 : 2;
        const std::size_t next = (now + (direction > 0 ? 1 : count - 1)) % count;
        shell().changeSettings([&](Settings& settings) {
            settings.bindings.adopt(next == 0   ? Bindings::arrows()
                                    : next == 1 ? Bindings::wasd()
                                                : *_ownKeys,
                                    Device::Keyboard);
        });
    };
    return {.label = "All keys",
            .adjust = step,
            .value = std::array{"Arrows", "WASD", "Your own"}.at(now)};
}

void ControlsMenu::drawHead(DrawList& list, Renderer& /*renderer*/, const RectF& area) {
    list.add(Text{"keyboard",
                  {area.max.x - 4.3F, area.center().y + 0.1F},
                  0.32F,
                  style::faintInk,
                  Text::Align::Center});
    list.add(Text{"gamepad",
                  {area.max.x - 1.6F, area.center().y + 0.1F},
                  0.32F,
                  style::faintInk,
                  Text::Align::Center});
}

Menu::Page ControlsMenu::page() {
    Page page{"Controls", {}, 13, 0.3F};
    for (std::size_t i = 0; i < controlNames.size(); ++i) {
        page.items.push_back(controlItem(static_cast<Control>(i)));
    }
    page.items.push_back(layoutItem());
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

void ControlsMenu::bind(Control control, Button button) {
    const PadStyle style = shell().controls().padStyle();
    shell().changeSettings([&](Settings& settings) {
        Bindings& bindings = settings.bindings;
        const auto tell = [&](std::string_view loser) {
            _outcome = fmt::format("{} was for {}, which is now {}.", button.label(style), loser,
                                   promptFor(loser, bindings, button.device, style));
        };
        const std::optional<ToolKey> tool = toolOf(button, bindings);
        if (const std::optional<Control> loser = bindings.bind(control, button)) {
            tell(nameOf(*loser));
        } else if (tool) {
            tell(toolKeyNames.at(static_cast<std::size_t>(*tool)));
        }
    });
}

bool ControlsMenu::pressed(Button button) {
    if (!_awaited) {
        return false;
    }
    _outcome.clear();
    if (button.isReserved()) {
        _awaited.reset();
    } else if (Button::named(button.device, button.name()) != button) { // It couldn't be saved.
        _outcome = "That one has no name. Press another.";
    } else {
        bind(*_awaited, button);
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
