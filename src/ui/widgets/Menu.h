#pragma once

#include "ui/Shell.h"

namespace cogwick {

/// A column of items for the keyboard, a gamepad and the mouse. A subclass says what they are.
class Menu : public Dialog {
public:
    struct Item {
        std::string label;
        std::function<void()> choose{};
        /// For a setting: so many steps up, or down if negative. Without `choose`, choosing steps
        /// up.
        std::function<void(int)> adjust{};
        std::string value{};
        std::optional<float> bar{}; ///< From 0 to 1, shown in place of the value.
        std::vector<std::string> keycaps{};
        std::string help{};
    };

    struct Page {
        std::string title;
        std::vector<Item> items;
        float width = 10;
        float headHeight = 0;    ///< Room under the title, for drawHead().
        float rowHeight = 0.95F; ///< Unless they must shrink to fit.
        bool dimsScreen = true;  ///< If it has a title.
    };

    explicit Menu(Shell& shell) : _shell(shell) {}

    /// Asked anew each time, so that it is never out of date.
    virtual Page page() = 0;
    std::size_t selected() const { return _selected; }

    void command(MenuCommand command) override;
    void pointAt(Vec2 point, const RectF& screen, bool clicked) override;
    void draw(DrawList& list, Renderer& renderer) override;

protected:
    Shell& shell() const { return _shell; }
    Item backItem();
    /// Adds "Quit", where a program can.
    void offerToQuit(Page& page);
    /// What Esc does. By default it closes the menu.
    virtual void back();
    virtual void drawHead(DrawList& /*list*/, Renderer& /*renderer*/, const RectF& /*area*/) {}
    virtual Vec2 centerIn(const RectF& screen) const { return screen.center(); }

private:
    struct Layout {
        RectF panel;
        float top; ///< Of the first item.
        float rowHeight;

        RectF row(std::size_t index) const;
    };

    Layout layoutOf(const Page& page, const RectF& screen) const;
    void choose(const Item& item);
    void adjust(const Item& item, int direction);
    void drawItem(DrawList& list, Renderer& renderer, const Item& item, const RectF& row,
                  bool isSelected, bool centered) const;

    Shell& _shell;
    std::size_t _selected = 0;
};

/// The brass-rimmed panel of every dialog.
void drawFrame(DrawList& list, const RectF& area);

} // namespace cogwick
