#include "ui/workshop/MyLevels.h"

#include "ui/screens/LevelSelect.h"
#include "ui/screens/Playing.h"
#include "ui/widgets/Questions.h"
#include "ui/workshop/PackMaker.h"
#include "ui/workshop/Workshop.h"
#include "view/Style.h"

namespace cogwick {
namespace {

class DeletedLevels : public LevelShelf {
public:
    DeletedLevels(Shell& shell, MyLevels& home) : LevelShelf(shell), _home(home) {
        shelve(shell.library().deletedLevels());
    }

private:
    std::string title() const override { return "Deleted levels"; }
    std::size_t count() const override { return levelCount(); }
    void drawCard(DrawList& list, std::size_t index, const RectF& area) override {
        drawLevel(list, index, area);
    }

    bool choose(std::size_t index) override {
        const std::filesystem::path file = shelved(index).file;
        const auto restore = [this, file] {
            shell().attempt([&] { _home.refresh(Library::restore(file)); });
            shell().closeDialog();
        };
        const auto remove = [this, file] {
            shell().attempt([&] { shell().library().remove(file); });
            shelve(shell().library().deletedLevels());
            showCard(0);
            _home.refresh({});
        };
        const auto askToRemove = [this, remove] {
            shell().open<Question>("Delete it for good?", "There is no way back from this.",
                                   std::vector<Menu::Item>{{"Keep it"}, {"Delete it", remove}});
        };
        shell().open<Question>(shelved(index).name, "",
                               std::vector<Menu::Item>{{"Bring it back", restore},
                                                       {"Delete for good", askToRemove},
                                                       {"Back"}});
        return true;
    }

    MyLevels& _home;
};

} // namespace

MyLevels::MyLevels(Shell& shell, const std::filesystem::path& selected) : LevelShelf(shell) {
    refresh(selected);
}

void MyLevels::refresh(const std::filesystem::path& selected) {
    const std::vector<std::filesystem::path> files = shell().library().levels();
    const auto found =
        std::ranges::find(files, selected.filename(), &std::filesystem::path::filename);
    shelve(files);
    showCard(found == files.end() ? 0 : static_cast<std::size_t>(found - files.begin()) + 1);
    _hasDeleted = !shell().library().deletedLevels().empty();
}

void MyLevels::change(const std::function<std::filesystem::path()>& work) {
    shell().attempt([&] { refresh(work()); });
}

bool MyLevels::choose(std::size_t index) {
    if (index == 0) {
        editNewLevel(shell());
        return true;
    }
    const std::filesystem::path file = shelved(index - 1).file;
    const std::string name = shelved(index - 1).name;
    const auto rename = [this, file](const std::string& typed) {
        change([&] {
            Library::rename(file, typed);
            return std::filesystem::path(file);
        });
    };
    const auto moveToDeleted = [this, file] {
        change([&] {
            Library::moveToDeleted(file);
            shell().tell("It is under Deleted, if you want it back.");
            return std::filesystem::path();
        });
    };
    shell().open<Question>(
        name, "",
        std::vector<Menu::Item>{
            {"Play", [this, file] { playLevel(shell(), read(file), {file}); }},
            {"Edit", [this, file] { editLevel(shell(), file); }},
            {"Copy",
             [=, this] { change([&] { return shell().library().copy(file, name + " copy"); }); }},
            {"Rename", [=, this] { shell().open<NameEntry>("Rename it", name, rename); }},
            {"Delete", moveToDeleted},
            {"Back"}});
    return true;
}

std::vector<Menu::Item> MyLevels::ownButtons() {
    std::vector<Menu::Item> items;
    if (!shell().campaign()->levels.empty()) {
        items.push_back({"Remix", [this] {
                             shell().open<LevelSelect>(Stage{shell().campaign()},
                                                       LevelSelect::Purpose::Remix);
                         }});
    }
    if (levelCount() > 0) {
        items.push_back({"Make a pack", [this] { shell().open<PackMaker>(); }});
    }
    if (_hasDeleted) {
        items.push_back({"Deleted", [this] { shell().open<DeletedLevels>(*this); }});
    }
    return items;
}

void MyLevels::drawCard(DrawList& list, std::size_t index, const RectF& area) {
    if (index > 0) {
        return drawLevel(list, index - 1, area);
    }
    const RectF picture = pictureAreaOf(area);
    list.add(Panel{picture, style::solidPanel, style::cornerRadius});
    for (const Vec2 bar : {Vec2{1.1F, 0.2F}, Vec2{0.2F, 1.1F}}) {
        list.add(Panel{RectF::around(picture.center(), bar), style::accent, 0.1F});
    }
    drawCardTitle(list, area, "New level", style::ink);
}

} // namespace cogwick
