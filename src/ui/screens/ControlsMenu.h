#pragma once

#include "ui/screens/OptionsMenu.h"

namespace cogwick {

/// Rebinding. Choosing a control waits for a key or a button, and binds it on that device.
class ControlsMenu : public SettingsMenu {
public:
    using SettingsMenu::SettingsMenu;

    Page page() override;
    bool pressed(Button button) override;
    void command(MenuCommand command) override;
    void pointAt(Vec2 point, const RectF& screen, bool clicked) override;

private:
    Item controlItem(Control control);
    Item layoutItem();
    void bind(Control control, Button button);
    void drawHead(DrawList& list, Renderer& renderer, const RectF& area) override;

    std::optional<Bindings> _ownKeys; ///< So that trying a preset doesn't lose them.
    std::optional<Control> _awaited;
    std::string _outcome; ///< Of the last press, until the next command.
};

} // namespace cogwick
