#include "ui/save/Settings.h"

#include "core/ByName.h"
#include "core/PlainText.h"
#include "level/ValueReader.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace cogwick {
namespace {

constexpr std::array<std::pair<Device, std::string_view>, 2> devices{
    {{Device::Keyboard, "keyboard"}, {Device::Gamepad, "gamepad"}}};

/// Calls visit(key, range, member...) for each flag and number, with that member of each of `all`.
template <class Visit, class... MaybeConstSettings>
void forEachValue(Visit visit, MaybeConstSettings&... all) {
    visit("musicVolume", Range{0, 1}, all.musicVolume...);
    visit("effectsVolume", Range{0, 1}, all.effectsVolume...);
    visit("fullScreen", Range{}, all.display.fullScreen...);
    visit("vsync", Range{}, all.display.vsync...);
    visit("frameCap", Range{0, 1000}, all.display.frameCap...);
    visit("reducedMotion", Range{}, all.reducedMotion...);
    visit("ghost", Range{}, all.ghost...);
    visit("deadZone", Range{0.05, 0.9}, all.deadZone...);
    visit("gameSpeed", Range{0.5, 1}, all.gameSpeed...);
    visit("invulnerable", Range{}, all.invulnerable...);
}

std::vector<std::string_view> settingsKeys() {
    std::vector<std::string_view> keys{"settings"};
    forEachValue([&](std::string_view key, Range /*range*/) { keys.push_back(key); });
    for (const auto& [device, key] : devices) {
        keys.push_back(key);
    }
    return keys;
}

std::optional<Button> readButton(const JsonValue& value, Device device, Problems& problems) {
    const std::optional<std::string> text = ValueReader(problems).text(value);
    if (!text) {
        return std::nullopt;
    }
    const std::optional<Button> button =
        Button::named(device, text->size() > 1 ? std::string(trimmed(*text)) : *text);
    if (!button) {
        problems.error(value.place(), "no key or button is named " + inQuotes(*text));
    } else if (!button->reservedFor().empty()) {
        problems.error(value.place(),
                       fmt::format("{} is kept for {}", inQuotes(*text), button->reservedFor()));
    } else {
        return button;
    }
    return std::nullopt;
}

/// A button that the file asks for.
struct Claim {
    Bindings::Entry entry;
    Place place;
};

std::vector<Claim> readClaims(const JsonValue& object, Device device, Problems& problems) {
    std::vector<Claim> claims;
    for (const auto& [name, list] :
         ValueReader(problems).members(object, controlNames).value_or(Members{})) {
        const auto control = byName<Control>(controlNames, name);
        const auto add = [&](const JsonValue& value) {
            if (const std::optional<Button> button = readButton(value, device, problems)) {
                claims.push_back({{control, *button}, value.place()});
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
    return claims;
}

/// A control for which the file has no usable button keeps those that no other control takes.
void readButtons(const JsonValue& object, Device device, Bindings& bindings, Problems& problems) {
    const Bindings usual = bindings;
    const auto isChosen = [&](const Claim& claim) {
        return usual.controlOf(claim.entry.button) != claim.entry.control;
    };
    // A file that the game wrote lists the defaults too. They give way to what the player typed.
    const std::vector<Claim> claims = readClaims(object, device, problems);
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
    for (const auto& [control, button] : bindings.entries()) {
        if (button.device == device && usual.controlOf(button) != control &&
            std::ranges::count(wanted, control, &Bindings::Entry::control) == 0) {
            problems.warning(object.place(),
                             fmt::format("{} has lost {} to another control, and is now {}",
                                         controlNames.at(static_cast<std::size_t>(control)),
                                         inQuotes(usual.buttonsFor(control, device).front().name()),
                                         inQuotes(button.name())));
        }
    }
}

} // namespace

Settings withChanges(Settings target, const Settings& before, const Settings& after) {
    forEachValue([](std::string_view /*key*/, Range /*range*/, auto& member, auto was,
                    auto is) { member = was != is ? is : member; },
                 target, before, after);
    std::vector<Bindings::Entry> rebound;
    for (const auto& [control, button] : after.bindings.entries()) {
        if (after.bindings.buttonsFor(control, button.device) !=
            before.bindings.buttonsFor(control, button.device)) {
            rebound.push_back({control, button});
        }
    }
    if (!target.bindings.assign(rebound)) {
        target.bindings = after.bindings;
    }
    return target;
}

Settings readSettings(const JsonValue& root, Problems& problems) {
    constexpr int leastFrameCap = 10;
    ValueReader read(problems);
    const Members members = read.members(root, settingsKeys()).value_or(Members{});
    Settings settings;
    const auto readValue = [&]<class T>(std::string_view key, Range range, T& member) {
        constexpr bool isFlag = std::is_same_v<T, bool>;
        const JsonValue* given = find(members, key);
        const FieldSpec spec{.kind = isFlag ? FieldKind::Flag : FieldKind::Number, .range = range};
        if (const std::optional<FieldValue> value =
                given != nullptr ? read.field(*given, spec) : std::nullopt) {
            member = static_cast<T>(std::get<std::conditional_t<isFlag, bool, double>>(*value));
        }
    };
    forEachValue(readValue, settings);
    if (int& cap = settings.display.frameCap; cap > 0) {
        cap = std::max(cap, leastFrameCap); // Any slower, and frames would count as pauses.
    }
    for (const auto& [device, key] : devices) {
        if (const JsonValue* given = find(members, key)) {
            readButtons(*given, device, settings.bindings, problems);
        }
    }
    return settings;
}

std::string toText(const Settings& settings) {
    using Json = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool,
                                      std::int64_t, std::uint64_t, float>;
    Json root{{"settings", Settings::format}};
    forEachValue([&](const char* key, Range /*range*/, auto member) { root[key] = member; },
                 settings);
    for (const auto& [control, button] : settings.bindings.entries()) {
        root[std::string(devices.at(static_cast<std::size_t>(button.device)).second)]
            [std::string(controlNames.at(static_cast<std::size_t>(control)))]
                .push_back(button.name());
    }
    return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace cogwick
