#include "ui/workshop/PackShelf.h"

#include "core/PlainText.h"
#include "ui/screens/LevelSelect.h"
#include "view/Style.h"

#include <utility>

namespace cogwick {

PackShelf::PackShelf(Shell& shell) : CardGrid(shell, 0) {
    for (const std::filesystem::path& file : shell.library().packs()) {
        _packs.push_back({file});
    }
}

bool PackShelf::choose(std::size_t index) {
    return shell().attempt([&] {
        const auto pack = std::make_shared<const Pack>(openPack(_packs.at(index).file).value());
        openLevelsOf(shell(),
                     firstUnfinished(pack, shell().profile().save()).value_or(Stage{pack}));
    });
}

void PackShelf::look(Shelved& entry) const {
    entry.card.wantsPicture = false;
    try {
        const Pack pack = openPack(entry.file).value();
        const auto lit = std::ranges::count_if(pack.levels, [&](const Pack::Entry& level) {
            return shell().profile().save().finished.contains(level.saveName);
        });
        entry.card.title = printable(shortened(pack.name, 26));
        entry.card.takePicture(pack.read(pack.levels.front(), shell().game().catalogue).level,
                               shell().game());
        entry.progress = fmt::format("{} / {} beacons", lit, pack.levels.size());
    } catch (const FileError&) {
        entry.progress = "It can't be opened"; // Choosing it says why.
    }
}

void PackShelf::drawHead(DrawList& list, const RectF& panel) {
    _hasLooked = false;
    if (_packs.empty()) {
        list.add(Text{"A pack is a set of levels in one file.\nDrop a friend's .cogpack on this "
                      "window, or make one under My levels.",
                      panel.center(), 0.45F, style::ink, Text::Align::Center});
    }
}

void PackShelf::drawCard(DrawList& list, std::size_t index, const RectF& area) {
    Shelved& entry = _packs.at(index);
    if (entry.card.wantsPicture && std::exchange(_hasLooked, true)) {
        return;
    }
    if (entry.card.wantsPicture) {
        look(entry);
    }
    entry.card.draw(list, area);
    drawCardRemark(list, area, entry.progress);
}

} // namespace cogwick
