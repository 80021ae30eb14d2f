#pragma once

#include "ui/Campaign.h"
#include "ui/Shell.h"

namespace cogwick {

/// The campaign's levels as cards, nine to a page, with their coins and best times.
class LevelSelect : public Dialog {
public:
    LevelSelect(Shell& shell, std::size_t stage);

    void command(MenuCommand command) override;
    void pointAt(Vec2 point, const RectF& screen, bool clicked) override;
    void draw(DrawList& list, Renderer& renderer) override;

private:
    struct Card {
        std::string title;
        int coins = 0;
    };

    std::size_t backButton() const { return _cards.size(); }
    std::size_t endOfPage() const;
    RectF panelIn(const RectF& screen) const;
    RectF pageButton(float way, const RectF& screen) const;
    RectF areaOf(std::size_t index, const RectF& screen) const;
    void select(std::size_t index);
    void choose();
    void drawCard(DrawList& list, std::size_t stage) const;

    Shell& _shell;
    std::vector<Card> _cards;
    std::size_t _firstShown = 0;
    std::size_t _selected; ///< One past the last stage is the Back button.
};

} // namespace cogwick
