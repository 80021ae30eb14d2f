#include "ui/save/Settings.h"

#include "core/ByName.h"
#include "core/PlainText.h"
#include "level/ValueReader.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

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

/// A control that the file leaves out keeps its buttons.
void readButtons(const JsonValue& object, Device device, std::vector<Bindings::Entry>& entries,
                 Problems& problems) {
    ValueReader read(problems);
    for (const auto& [name, list] : read.members(object, controlNames).value_or(Members{})) {
        const auto control = byName<Control>(controlNames, name);
        std::erase_if(entries, [&](const Bindings::Entry& entry) {
            return entry.control == control && entry.button.device == device;
        });
        const auto add = [&](const JsonValue& value) {
            const std::optional<std::string> text = read.text(value);
            if (const std::optional<Button> button =
                    text ? Button::named(device, *text) : std::nullopt) {
                entries.push_back({control, *button});
            } else if (text) {
                problems.error(value.place(), "no key or button is named " + inQuotes(*text));
            }
        };
        if (list.kind() == JsonKind::List) {
            list.forEachElement(add);
        } else {
            add(list);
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
    if (const std::optional<Bindings> bindings = Bindings::from(entries)) {
        settings.bindings = *bindings;
    } else {
        problems.error(root.place(),
                       "a control has no button, or one that is reserved or used twice");
    }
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
