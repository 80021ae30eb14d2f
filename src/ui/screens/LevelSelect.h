#pragma once

#include "ui/widgets/CardGrid.h"
#include "ui/widgets/LevelCard.h"

namespace cogwick {

/// A pack's levels as cards, with their coins and best times.
class LevelSelect : public CardGrid {
public:
    enum class Purpose : std::uint8_t { Play, Remix };

    LevelSelect(Shell& shell, const Stage& stage, Purpose purpose = Purpose::Play);

private:
    std::string title() const override;
    std::size_t count() const override { return _cards.size(); }
    bool choose(std::size_t index) override;
    std::vector<Menu::Item> ownButtons() override;
    void drawHead(DrawList& list, const RectF& panel) override;
    void drawCard(DrawList& list, std::size_t index, const RectF& area) override;

    bool isOpen(std::size_t index) const;
    const Record* recordAt(std::size_t index) const;
    std::shared_ptr<const Level> levelAt(std::size_t index) const;

    std::shared_ptr<const Pack> _pack;
    Purpose _purpose;
    std::vector<LevelCard> _cards;
    bool _hasTakenPicture = false; ///< In this frame.
};

/// The cards, or for a pack that has worlds, its map.
void openLevelsOf(Shell& shell, const Stage& stage);
/// What else can be done with an installed one.
std::vector<Menu::Item> buttonsOfPack(Shell& shell, const std::shared_ptr<const Pack>& pack);

} // namespace cogwick
