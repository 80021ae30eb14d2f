#include "ui/save/StoredButtons.h"

#include "core/ByName.h"
#include "core/PlainText.h"
#include "level/ValueReader.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

/// A button that the file asks for.
struct Claim {
    Bindings::Entry entry;
    Place place;
};

/// A name in the file.
struct NamedButton {
    Control control;
    std::string name;
    Place place;
};

std::vector<NamedButton> readNames(const JsonValue& object, Problems& problems) {
    std::vector<NamedButton> names;
    for (const auto& [key, list] :
         ValueReader(problems).members(object, controlNames).value_or(Members{})) {
        const auto control = byName<Control>(controlNames, key);
        const auto add = [&](const JsonValue& value) {
            if (const std::optional<std::string> text = ValueReader(problems).text(value)) {
                names.push_back({control, text->size() > 1 ? std::string(trimmed(*text)) : *text,
                                 value.place()});
            }
        };
        if (list.kind() != JsonKind::List) {
            add(list);
        } else if (list.size() == 0) {
            problems.error(list.place(), "a control needs a key or button");
        } else {
            list.forEachElement(add);
        }
    }
    return names;
}

bool isOfWasd(const NamedButton& named) {
    const std::optional<Button> key = Button::named(Device::Keyboard, named.name);
    return key && Bindings::wasd().controlOf(*key) == named.control;
}

std::optional<Button> keyTyping(const std::string& name) {
    const SDL_Keycode letter = SDL_GetKeyFromName(name.c_str());
    return letter != SDLK_UNKNOWN ? Button::typing(letter) : std::nullopt;
}

std::vector<Claim> readClaims(const JsonValue& object, Device device, KeyNames keyNames,
                              Problems& problems) {
    const std::vector<NamedButton> names = readNames(object, problems);
    // Even in format 1, the WASD set stood for a shape under the hand and not for its letters.
    const bool hasWasd = std::ranges::count_if(names, [](const NamedButton& named) {
                             return named.control <= Control::Down && isOfWasd(named);
                         }) >= 4;
    std::vector<Claim> claims;
    for (const NamedButton& named : names) {
        const bool isLetter = device == Device::Keyboard && keyNames == KeyNames::ByLetter &&
                              !(hasWasd && isOfWasd(named));
        const std::optional<Button> button =
            isLetter ? keyTyping(named.name) : Button::named(device, named.name);
        if (!button) {
            problems.error(named.place, "no key or button is named " + inQuotes(named.name));
        } else if (button->isReserved()) {
            problems.error(named.place, inQuotes(named.name) + " is kept for the menu");
        } else {
            claims.push_back({{named.control, *button}, named.place});
        }
    }
    return claims;
}

} // namespace

void readButtons(const JsonValue& object, Device device, KeyNames keyNames, Bindings& bindings,
                 Problems& problems) {
    const Bindings usual = bindings;
    const auto isChosen = [&](const Claim& claim) {
        return usual.controlOf(claim.entry.button) != claim.entry.control;
    };
    // A file that the game wrote lists the defaults too. They give way to what the player typed.
    const std::vector<Claim> claims = readClaims(object, device, keyNames, problems);
    std::vector<Bindings::Entry> wanted;
    for (const Claim& claim : claims) {
        const Button button = claim.entry.button;
        const auto isRival = [&](const Claim& other) {
            return other.entry.button == button && isChosen(other);
        };
        if (!isChosen(claim) && std::ranges::any_of(claims, isRival)) {
            continue;
        }
        if (std::ranges::count(wanted, button, &Bindings::Entry::button) == 0) {
            wanted.push_back(claim.entry);
        } else {
            problems.error(claim.place, inQuotes(button.name()) + " is used twice");
        }
    }
    if (!bindings.assign(wanted)) {
        problems.error(object.place(), "this leaves no key or button for one of the controls");
    }
    // Files from before there was grab or restart may use their keys, and are no mistake.
    const auto isNewer = [&](Control control) {
        return (control == Control::Grab || control == Control::Restart) &&
               std::ranges::none_of(
                   claims, [&](const Claim& claim) { return claim.entry.control == control; });
    };
    for (const auto& [control, button] : bindings.entries()) {
        if (button.device == device && !isNewer(control) && usual.controlOf(button) != control &&
            std::ranges::count(wanted, control, &Bindings::Entry::control) == 0) {
            problems.warning(object.place(),
                             fmt::format("{} has lost {} to another control, and is now {}",
                                         controlNames.at(static_cast<std::size_t>(control)),
                                         inQuotes(usual.firstFor(control, device).name()),
                                         inQuotes(button.name())));
        }
    }
}

} // namespace cogwick
