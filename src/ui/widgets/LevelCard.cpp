#include "ui/widgets/LevelCard.h"

#include "core/PlainText.h"
#include "game/scene/Prizes.h"
#include "view/Hud.h"
#include "view/LevelPicture.h"
#include "view/Style.h"

namespace cogwick {
namespace {

constexpr Vec2 figuresCorner{0.25F, 0.34F};

} // namespace

RectF pictureAreaOf(const RectF& card) {
    constexpr Vec2 size{5.4F, 2.25F};
    return RectF::around({card.center().x, card.max.y - 0.15F - size.y / 2}, size);
}

void drawCardTitle(DrawList& list, const RectF& card, const std::string& title, Color color) {
    list.add(Text{title, card.min + Vec2{0.25F, 0.88F}, characterCount(title) > 20 ? 0.36F : 0.44F,
                  color});
}

void drawCardRemark(DrawList& list, const RectF& card, std::string remark) {
    list.add(Text{std::move(remark), card.min + figuresCorner, 0.36F, style::accent});
}

void drawFigure(DrawList& list, std::string_view icon, std::string text, Vec2 left, Color color) {
    list.add(Sprite{icon, {left + Vec2{0.22F, 0}, {0.44F, 0.44F}}});
    list.add(Text{std::move(text), left + Vec2{0.55F, 0}, 0.38F, color});
}

LevelCard::LevelCard(const Level* level, const std::filesystem::path& file)
    : title(printable(shortened(titleOf(level, file), 22))) {
    if (level != nullptr) {
        coins = coinsIn(*level);
        embers = embersIn(*level);
        edition = level->scene.integer("edition");
        medals = Medals(*level);
    }
}

void LevelCard::lookForPainting(Shell& shell, const std::string& saveName) {
    if (const std::string painted = "ui/level_" + saveName;
        shell.game().data.has(DataFolders::picturePath(painted))) {
        sprite = shell.lastingName(painted);
        wantsPicture = false;
    }
}

Sprite LevelCard::picture(const RectF& area, bool isDimmed) const {
    return {.name = sprite,
            .rect = {area.center(), area.size()},
            .tint = isDimmed ? Color::rgb(0x555070) : Color{},
            .cutout = {glimpse ? &*glimpse : nullptr}};
}

void LevelCard::takePicture(const std::shared_ptr<const Level>& level, const Game& game) {
    wantsPicture = false;
    if (level) {
        glimpse = glimpseOfLevel(PlatformerGameScene(level, game.catalogue), game.data, {480, 200});
    }
}

void LevelCard::draw(DrawList& list, const RectF& area, std::string_view prefix,
                     bool isDimmed) const {
    list.add(picture(pictureAreaOf(area), isDimmed));
    drawCardTitle(list, area, std::string(prefix) + title,
                  isDimmed ? style::faintInk.faded(0.6F) : style::ink);
}

void LevelCard::drawRecord(DrawList& list, const RectF& area, const SaveGame& save,
                           std::string_view saveName) const {
    const Record* record = save.recordOf(saveName);
    const std::optional<double> seconds =
        record != nullptr ? record->secondsIn(edition) : std::nullopt;
    const Vec2 figures = area.min + figuresCorner;
    const int taken = record != nullptr ? std::min(record->coins, coins) : 0;
    list.add(Sprite{record != nullptr ? "ui/lamp_lit" : "ui/lamp_dark",
                    {{area.max.x - 0.55F, area.min.y + 0.6F}, {0.9F, 0.9F}}});
    drawFigure(list, "entities/coin", fmt::format("{} / {}", taken, coins), figures,
               taken >= coins ? style::accent : style::faintInk);
    drawFigure(list, medals.spriteFor(seconds), seconds ? raceTime(*seconds) : "–",
               figures + Vec2{2.25F, 0}, style::faintInk);
    drawEmbers(list, {area.min.x + 0.5F, area.max.y - 0.5F}, 0.5F, embers,
               [&](int ember) { return save.embersOf(saveName).contains(ember); });
}

} // namespace cogwick
