#include "ui/screens/OptionsMenu.h"

#include "ui/screens/ControlsMenu.h"

#include <algorithm>

namespace cogwick {
namespace {

/// The next or the last of some choices in rising order. It goes round.
template <class Choice, std::size_t Count>
Choice neighbourIn(const std::array<Choice, Count>& choices, Choice now, int direction) {
    const auto index =
        std::ranges::lower_bound(choices, now) - choices.begin() + direction + std::ssize(choices);
    return choices.at(static_cast<std::size_t>(index) % Count);
}

} // namespace

Menu::Item SettingsMenu::toggle(std::string label, Flag flag, std::string help) {
    Settings now = shell().settings();
    const auto flip = [this, flag](int /*direction*/) {
        shell().changeSettings([&](Settings& settings) { flag(settings) = !flag(settings); });
    };
    return {.label = std::move(label),
            .adjust = flip,
            .value = flag(now) ? "On" : "Off",
            .help = std::move(help)};
}

Menu::Item SettingsMenu::share(std::string label, float Settings::*member, Range range, float step,
                               std::string help) {
    const auto stepped = [=, this](int direction) {
        const float wanted =
            std::round(100 * (shell().settings().*member + step * static_cast<float>(direction))) /
            100;
        return std::clamp(wanted, static_cast<float>(range.min), static_cast<float>(range.max));
    };
    const auto set = [=, this](float value) {
        shell().changeSettings([&](Settings& settings) { settings.*member = value; });
    };
    const bool isAtTop = stepped(1) == shell().settings().*member;
    return {.label = std::move(label),
            .choose = [=] { set(isAtTop ? static_cast<float>(range.min) : stepped(1)); },
            .adjust = [=](int direction) { set(stepped(direction)); },
            .value = fmt::format("{:.0f}%", 100 * shell().settings().*member),
            .help = std::move(help)};
}

Menu::Item OptionsMenu::volume(std::string label, float Settings::*member) {
    Item item = share(std::move(label), member, {0, 1}, 0.1F, "");
    item.bar = shell().settings().*member;
    item.choose = nullptr; // Or it would wrap round from the loudest to silence.
    return item;
}

Menu::Item OptionsMenu::frameCap() {
    static constexpr std::array caps{0, 30, 60, 120, 144, 240};
    const int cap = shell().settings().display.frameCap;
    const auto step = [this, cap](int direction) {
        shell().changeSettings([&](Settings& settings) {
            settings.display.frameCap = neighbourIn(caps, cap, direction);
        });
    };
    return {.label = "Frame cap",
            .adjust = step,
            .value = cap == 0 ? "Monitor's" : fmt::format("{} a second", cap),
            .help = "The physics runs the same at any frame rate."};
}

Menu::Item OptionsMenu::toolScale() {
    static constexpr std::array scales{0.0F, 0.75F, 1.0F, 1.25F, 1.5F, 2.0F, 2.5F, 3.0F, 4.0F};
    const float scale = shell().settings().toolScale;
    const auto step = [this, scale](int direction) {
        shell().changeSettings([&](Settings& settings) {
            settings.toolScale = neighbourIn(scales, scale, direction);
        });
    };
    return {.label = "Size of the tools",
            .adjust = step,
            .value = scale == 0 ? "Screen's" : fmt::format("{:.0f}%", 100 * scale),
            .help = "For the text and panels of the editor and the inspector."};
}

Menu::Page OptionsMenu::page() {
    return {"Options",
            {volume("Music", &Settings::musicVolume),
             volume("Effects", &Settings::effectsVolume),
             toggle(
                 "Full screen", [](Settings& all) -> bool& { return all.display.fullScreen; }, ""),
             toggle(
                 "VSync", [](Settings& all) -> bool& { return all.display.vsync; },
                 "Waits for the monitor, so that the picture never tears."),
             frameCap(),
             toolScale(),
             toggle(
                 "Reduced motion", [](Settings& all) -> bool& { return all.reducedMotion; },
                 "No shaking, weather, wipes or moving title."),
             toggle(
                 "Ghost", [](Settings& all) -> bool& { return all.ghost; },
                 "Race your best run of each level."),
             {.label = "Controls…", .choose = [this] { shell().open<ControlsMenu>(); }},
             {.label = "Assists…", .choose = [this] { shell().open<AssistsMenu>(); }},
             backItem()},
            13};
}

Menu::Page AssistsMenu::page() {
    const std::string price = "\nA run with this unlocks the next level, but sets no best time.";
    const std::string free = "\nYour times still count.";
    static constexpr std::array dashes{0, 1, 2, 99};
    const int extra = shell().settings().extraDashes;
    const auto stepDashes = [this, extra](int direction) {
        shell().changeSettings([&](Settings& settings) {
            settings.extraDashes = neighbourIn(dashes, extra, direction);
        });
    };
    return {"Assists",
            {share("Game speed", &Settings::gameSpeed, {0.5, 1}, 0.1F,
                   "Slows everything down." + price),
             toggle(
                 "Invulnerable", [](Settings& all) -> bool& { return all.invulnerable; },
                 "Only a fall or a crush sends you back." + price),
             {.label = "Extra dashes",
              .adjust = stepDashes,
              .value = extra == 0               ? "None"
                       : extra == dashes.back() ? "Endless"
                                                : fmt::to_string(extra),
              .help = "More dashes in each leap." + price},
             toggle(
                 "Always run", [](Settings& all) -> bool& { return all.alwaysRun; },
                 "Hold run to walk." + free),
             toggle(
                 "Toggle grab", [](Settings& all) -> bool& { return all.toggleGrab; },
                 "Press once to hold, and again to let go." + free),
             backItem()},
            14};
}

} // namespace cogwick
