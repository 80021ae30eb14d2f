#pragma once

#include "ui/Shell.h"

namespace cogwick {

/// What a menu shows of a level. It keeps no more of it than that.
struct LevelCard {
    LevelCard(const Level* level, const std::filesystem::path& file);

    /// Makes `glimpse`, which takes a moment.
    void takePicture(const std::shared_ptr<const Level>& level, const Game& game);

    /// The picture, and the title after `prefix`.
    void draw(DrawList& list, const RectF& area, std::string_view prefix = "",
              bool isDimmed = false) const;
    /// The lamp, the coins and the best time. `record` is null if it was never finished.
    void drawRecord(DrawList& list, const RectF& area, const Record* record) const;

    std::string title;
    int coins = 0;
    std::string_view sprite = "ui/level"; ///< Shown unless there is a glimpse. It must last.
    std::optional<ImageFile> glimpse;
    bool wantsPicture = true;
};

// The parts of any card.

RectF pictureAreaOf(const RectF& card);
void drawCardTitle(DrawList& list, const RectF& card, const std::string& title, Color color);
/// In the place of the figures.
void drawCardRemark(DrawList& list, const RectF& card, std::string remark);
void drawFigure(DrawList& list, std::string_view icon, std::string text, Vec2 left, Color color);

} // namespace cogwick
