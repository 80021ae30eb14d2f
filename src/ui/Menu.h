#pragma once

#include "cogwick/core/DrawList.h"

#include <SDL_keycode.h>

#include <functional>

namespace cogwick {

/// A column of choices in the middle of the screen, for the keyboard and the mouse.
class Menu {
public:
    struct Item {
        std::string label;
        std::function<void()> choose; ///< May destroy the menu.
    };

    Menu(std::string title, std::string note, std::vector<Item> items)
        : _title(std::move(title)), _note(std::move(note)), _items(std::move(items)) {}

    void keyPressed(SDL_Keycode key);
    /// The point is in screen units.
    void pointerAt(Vec2 point, const RectF& screen, bool clicked);
    void draw(DrawList& list) const;

private:
    RectF area(const RectF& screen) const;
    RectF itemArea(std::size_t index, const RectF& screen) const;
    void chooseSelected() const;

    std::string _title;
    std::string _note;
    std::vector<Item> _items;
    std::size_t _selected = 0;
};

} // namespace cogwick
