#pragma once

#include "ui/Medals.h"
#include "ui/Shell.h"

namespace cogwick {

/// What a menu shows of a level. It keeps no more of it than that.
struct LevelCard {
    LevelCard(const Level* level, const std::filesystem::path& file);

    /// For one of the game's own levels, which may have a painted picture.
    void lookForPainting(Shell& shell, const std::string& saveName);
    /// Makes `glimpse`, which takes a moment.
    void takePicture(const std::shared_ptr<const Level>& level, const Game& game);

    /// The picture, and the title after `prefix`.
    void draw(DrawList& list, const RectF& area, std::string_view prefix = "",
              bool isDimmed = false) const;
    /// The lamp, the coins, the embers and the best time.
    void drawRecord(DrawList& list, const RectF& area, const SaveGame& save,
                    std::string_view saveName) const;
    /// The picture alone.
    Sprite picture(const RectF& area, bool isDimmed) const;

    std::string title;
    int coins = 0;
    int embers = 0;
    int edition = 1;
    Medals medals;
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
