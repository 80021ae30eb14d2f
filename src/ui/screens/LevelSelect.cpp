#include "ui/screens/LevelSelect.h"

#include "core/PlainText.h"
#include "ui/screens/Playing.h"
#include "ui/screens/TitleScreen.h"
#include "ui/widgets/Questions.h"
#include "ui/workshop/Workshop.h"
#include "view/Style.h"

#include "ui/screens/WorldMap.h"
#include <utility>

namespace cogwick {
namespace {

void askToRemove(Shell& shell, const std::shared_ptr<const Pack>& pack) {
    const auto remove = [&shell, pack] {
        if (shell.attempt([&shell, pack] { shell.library().remove(pack->folder); })) {
            goToTitle(shell);
        }
    };
    shell.open<Question>("Remove this pack?", "Your progress stays, in case you install it again.",
                         std::vector<Menu::Item>{{"Keep it"}, {"Remove it", remove}});
}

} // namespace

LevelSelect::LevelSelect(Shell& shell, const Stage& stage, Purpose purpose)
    : CardGrid(shell, stage.index), _pack(stage.pack), _purpose(purpose) {
    for (const Pack::Entry& level : _pack->levels) {
        LevelCard& card = _cards.emplace_back(levelAt(_cards.size()).get(), level.file);
        if (_pack == shell.campaign()) {
            card.lookForPainting(shell, level.saveName);
        }
    }
}

std::shared_ptr<const Level> LevelSelect::levelAt(std::size_t index) const {
    return levelOrNotice(_pack->read(_pack->levels.at(index), shell().game().catalogue),
                         shell().notifier());
}

const Record* LevelSelect::recordAt(std::size_t index) const {
    return shell().profile().save().recordOf(_pack->levels.at(index).saveName);
}

bool LevelSelect::isOpen(std::size_t index) const {
    return _purpose == Purpose::Remix || Stage{_pack, index}.isUnlocked(shell().profile().save());
}

std::string LevelSelect::title() const {
    return _purpose == Purpose::Remix    ? "Remix which?"
           : _pack == shell().campaign() ? "Levels"
                                         : printable(_pack->name);
}

bool LevelSelect::choose(std::size_t index) {
    if (_purpose == Purpose::Play && isOpen(index)) {
        playStage(shell(), {_pack, index});
    } else if (const auto level = _purpose == Purpose::Remix ? levelAt(index) : nullptr) {
        remix(shell(), *level, _pack->levels.at(index).file);
    }
    return isOpen(index);
}

std::vector<Menu::Item> LevelSelect::ownButtons() {
    return _purpose == Purpose::Play ? buttonsOfPack(shell(), _pack) : std::vector<Menu::Item>();
}

std::vector<Menu::Item> buttonsOfPack(Shell& shell, const std::shared_ptr<const Pack>& pack) {
    std::vector<Menu::Item> items;
    if (pack == shell.campaign()) {
        return items;
    }
    if (pack->playground) {
        items.push_back({"Playground", [&shell, pack] { playPlayground(shell, *pack); }});
    }
    items.push_back({"Remix", [&shell, pack] {
                         shell.open<LevelSelect>(Stage{pack}, LevelSelect::Purpose::Remix);
                     }});
    if (pack->folder == shell.library().packFile(pack->name)) {
        items.push_back({"Remove", [&shell, pack] { askToRemove(shell, pack); }});
    }
    return items;
}

void openLevelsOf(Shell& shell, const Stage& stage) {
    if (stage.pack->worlds.empty()) {
        shell.open<LevelSelect>(stage);
    } else {
        shell.open<WorldMap>(stage);
    }
}

void LevelSelect::drawHead(DrawList& list, const RectF& panel) {
    const float headline = panel.max.y - 0.85F;
    int lit = 0;
    int taken = 0;
    int coins = 0;
    for (std::size_t index = 0; index < count(); ++index) {
        const Record* record = recordAt(index);
        lit += record != nullptr ? 1 : 0;
        taken += record != nullptr ? std::min(record->coins, _cards[index].coins) : 0;
        coins += _cards[index].coins;
    }
    drawFigure(list, "ui/lamp_lit", fmt::format("{} / {} beacons", lit, count()),
               {panel.min.x + 0.7F, headline}, style::ink);
    drawFigure(list, "entities/coin", fmt::format("{} / {}", taken, coins),
               {panel.max.x - 3.1F, headline}, style::ink);
    _hasTakenPicture = false;
}

void LevelSelect::drawCard(DrawList& list, std::size_t index, const RectF& area) {
    LevelCard& card = _cards.at(index);
    if (card.wantsPicture && !std::exchange(_hasTakenPicture, true)) {
        card.takePicture(levelAt(index), shell().game());
    }
    card.draw(list, area, fmt::format("{}  ", index + 1), !isOpen(index));
    if (isOpen(index)) {
        card.drawRecord(list, area, shell().profile().save(), _pack->levels.at(index).saveName);
        return;
    }
    list.add(Sprite{"ui/lock", {pictureAreaOf(area).center(), {1, 1}}});
    drawCardRemark(list, area,
                   index == selected() ? fmt::format("Finish level {} first", index) : "");
}

} // namespace cogwick
