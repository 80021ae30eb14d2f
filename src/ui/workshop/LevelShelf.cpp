#include "ui/workshop/LevelShelf.h"

#include "game/scene/Flaws.h"

#include <utility>

namespace cogwick {

void LevelShelf::shelve(const std::vector<std::filesystem::path>& files) {
    _levels.clear();
    for (const std::filesystem::path& file : files) {
        _levels.push_back({file});
    }
}

ReadResult LevelShelf::read(const std::filesystem::path& file) const {
    return readPlayableLevel(file, shell().game().catalogue);
}

const LevelShelf::Shelved& LevelShelf::shelved(std::size_t index) {
    Shelved& entry = _levels.at(index);
    if (entry.card.wantsPicture) {
        const std::shared_ptr<const Level> level = read(entry.file).level;
        entry.card = {level.get(), entry.file};
        entry.card.takePicture(level, shell().game());
        entry.name = titleOf(level.get(), entry.file);
        entry.saveName = level ? saveNameOf(*level) : "";
    }
    return entry;
}

void LevelShelf::drawLevel(DrawList& list, std::size_t index, const RectF& area, bool isDimmed) {
    if (_levels.at(index).card.wantsPicture && std::exchange(_hasRead, true)) {
        return;
    }
    const Shelved& entry = shelved(index);
    entry.card.draw(list, area, "", isDimmed);
    if (entry.saveName.empty()) {
        drawCardRemark(list, area, "It has errors to mend");
    } else {
        entry.card.drawRecord(list, area, shell().profile().save(), entry.saveName);
    }
}

} // namespace cogwick
