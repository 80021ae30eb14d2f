#pragma once

#include "io/JsonDocument.h"
#include "platform/Display.h"
#include "ui/input/Bindings.h"

namespace cogwick {

/// docs/saves.md describes the file.
struct Settings {
    static constexpr int format = 2;

    float musicVolume = 0.7F;
    float effectsVolume = 0.9F;
    DisplayMode display;
    float toolScale = 0; ///< Of the editor and the inspector. Zero follows the screen.
    bool reducedMotion = false;
    bool ghost = true;
    float deadZone = 0.3F;
    float gameSpeed = 1;
    bool invulnerable = false;
    Bindings bindings = Bindings::arrows();
    std::string site = "http://localhost:8000/"; ///< Of the browser build, for links.
    int extraDashes = 0;
    bool alwaysRun = false;
    bool toggleGrab = false;

    bool operator==(const Settings&) const = default;
};

/// `target`, with whatever differs between the other two as it is in `after`.
Settings withChanges(Settings target, const Settings& before, const Settings& after);

/// Whatever is faulty is reported and left at its default.
Settings readSettings(const JsonValue& root, Problems& problems);
std::string toText(const Settings& settings);

} // namespace cogwick
