#pragma once

#include "ui/widgets/Menu.h"

namespace cogwick {

/// A menu whose items change the settings.
class SettingsMenu : public Menu {
public:
    using Menu::Menu;

protected:
    using Flag = bool& (*)(Settings&);

    Item toggle(std::string label, Flag flag, std::string help);
    /// Shown as a percentage.
    Item share(std::string label, float Settings::*member, Range range, float step,
               std::string help);
};

class OptionsMenu : public SettingsMenu {
public:
    using SettingsMenu::SettingsMenu;

    Page page() override;

private:
    Item volume(std::string label, float Settings::*member);
    Item frameCap();
    Item toolScale();
};

class AssistsMenu : public SettingsMenu {
public:
    using SettingsMenu::SettingsMenu;

    Page page() override;
};

} // namespace cogwick
