#include "ui/workshop/PackMaker.h"

#include "share/Packing.h"
#include "ui/widgets/Questions.h"
#include "ui/workshop/Workshop.h"
#include "view/Style.h"

namespace cogwick {

PackMaker::PackMaker(Shell& shell) : LevelShelf(shell) {
    shelve(shell.library().levels());
}

bool PackMaker::choose(std::size_t index) {
    if (shelved(index).saveName.empty()) {
        return false;
    }
    if (std::erase(_picked, index) == 0) {
        _picked.push_back(index);
    }
    return true;
}

void PackMaker::drawCard(DrawList& list, std::size_t index, const RectF& area) {
    const auto found = std::ranges::find(_picked, index);
    drawLevel(list, index, area, found == _picked.end());
    if (found != _picked.end()) {
        const Vec2 badge{area.min.x + 0.8F, area.max.y - 0.8F};
        list.add(Panel{RectF::around(badge, {1, 1}), style::accent, 0.5F});
        list.add(Text{fmt::to_string(found - _picked.begin() + 1), badge, 0.6F, style::solidPanel,
                      Text::Align::Center});
    }
}

std::vector<Menu::Item> PackMaker::ownButtons() {
    const auto askForName = [this] {
        if (_picked.empty()) {
            return shell().tell("First pick at least one level.");
        }
        shell().open<NameEntry>(
            "Name the pack", shelved(_picked.front()).name,
            [this](const std::string& name) { shell().attempt([&] { makePack(name); }); });
    };
    return {{"Pack them", askForName}};
}

void PackMaker::makePack(const std::string& name) {
    std::vector<LevelToPack> levels;
    for (const std::size_t index : _picked) {
        const ReadResult result = read(shelved(index).file);
        if (!result.level) {
            throw FileError(firstError(result));
        }
        levels.push_back({shelved(index).file.filename().string(), result.level});
    }
    const std::filesystem::path file =
        handOverPack(shell(), name, filesOf(name, levels, shell().game().catalogue));
    std::vector<Menu::Item> answers{{"OK"}};
    if (!file.empty()) {
        answers.push_back({"Show its folder", [file] { showFolderOf(file); }});
    }
    shell().closeDialog();
    shell().open<Question>("The pack is ready", whereThePackIs(file), answers);
}

} // namespace cogwick
