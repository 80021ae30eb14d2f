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

/// Calls visit(key, member) for each flag, and visit(key, member, range) for each number.
template <class MaybeConstSettings, class Visit>
void forEachValue(MaybeConstSettings& settings, Visit visit) {
    visit("musicVolume", settings.musicVolume, Range{0, 1});
    visit("effectsVolume", settings.effectsVolume, Range{0, 1});
    visit("fullScreen", settings.display.fullScreen);
    visit("vsync", settings.display.vsync);
    visit("frameCap", settings.display.frameCap, Range{0, 1000});
    visit("reducedMotion", settings.reducedMotion);
    visit("ghost", settings.ghost);
    visit("deadZone", settings.deadZone, Range{0.05, 0.9});
    visit("gameSpeed", settings.gameSpeed, Range{0.5, 1});
    visit("invulnerable", settings.invulnerable);
}

std::optional<Button> readFreeButton(const JsonValue& value, Device device,
                                     const std::vector<Bindings::Entry>& taken,
                                     Problems& problems) {
    const std::optional<std::string> text = ValueReader(problems).text(value);
    if (!text) {
        return std::nullopt;
    }
    const std::optional<Button> button = Button::named(device, *text);
    if (!button) {
        problems.error(value.place(), "no key or button is named " + inQuotes(*text));
    } else if (!button->reservedFor().empty()) {
        problems.error(value.place(),
                       fmt::format("{} is kept for {}", inQuotes(*text), button->reservedFor()));
    } else if (std::ranges::count(taken, *button, &Bindings::Entry::button) > 0) {
        problems.error(value.place(), inQuotes(*text) + " is used twice");
    } else {
        return button;
    }
    return std::nullopt;
}

/// A control that the file leaves out keeps its buttons.
void readButtons(const JsonValue& object, Device device, std::vector<Bindings::Entry>& entries,
                 Problems& problems) {
    ValueReader read(problems);
    const Members given = read.members(object, controlNames).value_or(Members{});
    for (const auto& member : given) {
        const auto control = byName<Control>(controlNames, member.first);
        std::erase_if(entries, [&](const Bindings::Entry& entry) {
            return entry.control == control && entry.button.device == device;
        });
    }
    for (const auto& [name, list] : given) {
        const auto control = byName<Control>(controlNames, name);
        bool isEmpty = true;
        const auto add = [&](const JsonValue& value) {
            isEmpty = false;
            if (const std::optional<Button> button =
                    readFreeButton(value, device, entries, problems)) {
                entries.push_back({control, *button});
            }
        };
        if (list.kind() == JsonKind::List) {
            list.forEachElement(add);
        } else {
            add(list);
        }
        if (isEmpty) {
            problems.error(list.place(), "a control needs a key or button");
        }
    }
}

} // namespace

Settings readSettings(const JsonValue& root, Problems& problems) {
    constexpr int leastFrameCap = 10;
    ValueReader read(problems);
    Settings settings;
    forEachValue(settings, [&]<class T>(std::string_view key, T& member, Range range = {}) {
        constexpr bool isFlag = std::is_same_v<T, bool>;
        const std::optional<JsonValue> given = root.member(key);
        const FieldSpec spec{.kind = isFlag ? FieldKind::Flag : FieldKind::Number, .range = range};
        if (const std::optional<FieldValue> value =
                given ? read.field(*given, spec) : std::nullopt) {
            member = static_cast<T>(std::get<std::conditional_t<isFlag, bool, double>>(*value));
        }
    });
    if (int& cap = settings.display.frameCap; cap > 0) {
        cap = std::max(cap, leastFrameCap); // Any slower, and frames would count as pauses.
    }
    std::vector<Bindings::Entry> entries = settings.bindings.entries();
    for (const auto& [device, key] : devices) {
        if (const std::optional<JsonValue> given = root.member(key)) {
            readButtons(*given, device, entries, problems);
        }
    }
    settings.bindings = Bindings::from(entries).value_or(settings.bindings);
    return settings;
}

std::string toText(const Settings& settings) {
    using Json = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool,
                                      std::int64_t, std::uint64_t, float>;
    Json root{{"settings", Settings::format}};
    forEachValue(settings,
                 [&](const char* key, auto member, Range /*range*/ = {}) { root[key] = member; });
    for (const auto& [control, button] : settings.bindings.entries()) {
        root[std::string(devices.at(static_cast<std::size_t>(button.device)).second)]
            [std::string(controlNames.at(static_cast<std::size_t>(control)))]
                .push_back(button.name());
    }
    return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace cogwick
