#include "ui/save/Settings.h"

#include "level/ValueReader.h"
#include "ui/save/StoredButtons.h"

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
    visit("toolScale", Range{0, 4}, all.toolScale...);
    visit("reducedMotion", Range{}, all.reducedMotion...);
    visit("ghost", Range{}, all.ghost...);
    visit("deadZone", Range{0.05, 0.9}, all.deadZone...);
    visit("gameSpeed", Range{0.5, 1}, all.gameSpeed...);
    visit("invulnerable", Range{}, all.invulnerable...);
    visit("extraDashes", Range{0, 99}, all.extraDashes...);
    visit("alwaysRun", Range{}, all.alwaysRun...);
    visit("toggleGrab", Range{}, all.toggleGrab...);
}

std::vector<std::string_view> settingsKeys() {
    std::vector<std::string_view> keys{"settings", "site"};
    forEachValue([&](std::string_view key, Range /*range*/) { keys.push_back(key); });
    for (const auto& [device, key] : devices) {
        keys.push_back(key);
    }
    return keys;
}

} // namespace

Settings withChanges(Settings target, const Settings& before, const Settings& after) {
    forEachValue([](std::string_view /*key*/, Range /*range*/, auto& member, auto was,
                    auto is) { member = was != is ? is : member; },
                 target, before, after);
    target.site = before.site != after.site ? after.site : target.site;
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
    constexpr float leastToolScale = 0.75F;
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
    if (const JsonValue* site = find(members, "site")) {
        settings.site = read.text(*site).value_or(settings.site);
    }
    if (int& cap = settings.display.frameCap; cap > 0) {
        cap = std::max(cap, leastFrameCap); // Any slower, and frames would count as pauses.
    }
    if (settings.toolScale > 0) {
        settings.toolScale = std::max(settings.toolScale, leastToolScale);
    }
    const JsonValue* version = find(members, "settings");
    Problems reportedAlready;
    const KeyNames keyNames =
        version != nullptr && ValueReader(reportedAlready).number(*version) == 1
            ? KeyNames::ByLetter
            : KeyNames::ByPlace;
    for (const auto& [device, key] : devices) {
        if (const JsonValue* given = find(members, key)) {
            readButtons(*given, device, keyNames, settings.bindings, problems);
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
    if (settings.site != Settings{}.site) {
        root["site"] = settings.site;
    }
    for (const auto& [control, button] : settings.bindings.entries()) {
        root[std::string(devices.at(static_cast<std::size_t>(button.device)).second)]
            [std::string(controlNames.at(static_cast<std::size_t>(control)))]
                .push_back(button.name());
    }
    return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace cogwick
