#pragma once

#include "ui/widgets/Menu.h"

namespace cogwick {

/// Cards with pictures, nine to a page, over a row of buttons. A subclass says what they are.
class CardGrid : public Dialog {
public:
    /// The last is always Back.
    std::vector<Menu::Item> buttons();
    /// The buttons count on from the cards.
    std::size_t selected() const { return _selected; }

    void command(MenuCommand command) override;
    void pointAt(Vec2 point, const RectF& screen, bool clicked) override;
    void draw(DrawList& list, Renderer& renderer) override;

protected:
    CardGrid(Shell& shell, std::size_t selected);

    Shell& shell() const { return _shell; }
    /// Turns to its page.
    void showCard(std::size_t index);

    virtual std::string title() const = 0;
    virtual std::size_t count() const = 0;
    /// False if it is refused.
    virtual bool choose(std::size_t index) = 0;
    virtual void drawCard(DrawList& list, std::size_t index, const RectF& area) = 0;
    /// Those before Back.
    virtual std::vector<Menu::Item> ownButtons() { return {}; }
    /// Comes before the cards.
    virtual void drawHead(DrawList& /*list*/, const RectF& /*panel*/) {}

private:
    std::size_t endOfPage() const;
    RectF panelIn(const RectF& screen) const;
    RectF pageButton(float way, const RectF& screen);
    RectF areaOf(std::size_t index, const RectF& screen);
    void select(std::size_t index);
    void activate();

    Shell& _shell;
    std::size_t _firstShown = 0;
    std::size_t _selected = 0;
};

} // namespace cogwick
