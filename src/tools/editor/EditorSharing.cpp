// The members of EditorScreen that take files in, and that hand the level out.

#include "core/PlainText.h"
#include "image/ImageReader.h"
#include "os/Host.h"
#include "share/Link.h"
#include "share/Packing.h"
#include "tools/editor/EditorScreen.h"
#include "tools/editor/Tilesets.h"
#include "ui/workshop/Workshop.h"
#include "view/Style.h"

namespace cogwick {
namespace {

/// The image, with lines where it would be cut.
void showCut(const std::shared_ptr<const ImageFile>& image, Vec2 pixels, TileCut cut) {
    const Vec2 room{ImGui::GetContentRegionAvail().x, 16 * ImGui::GetFontSize()};
    const float scale = std::min(room.x / pixels.x, room.y / pixels.y);
    const auto draw = [&](DrawList& list, const RectF& area) {
        list.add(Sprite{.rect = {area.center(), area.size()}, .cutout = {image.get()}});
        const float pitch = scale * static_cast<float>(cut.side + cut.gap);
        for (int i = 0; pitch > 3 && i <= cut.countIn(std::max(pixels.x, pixels.y)); ++i) {
            const Vec2 corner{std::min(area.min.x + pitch * static_cast<float>(i), area.max.x),
                              std::max(area.max.y - pitch * static_cast<float>(i), area.min.y)};
            list.add(Line{{corner.x, area.min.y}, {corner.x, area.max.y}, 0, style::accent});
            list.add(Line{{area.min.x, corner.y}, {area.max.x, corner.y}, 0, style::accent});
        }
    };
    Gui::showPicture(ImGui::GetCursorScreenPos(), toGui(pixels * scale), draw, image);
    ImGui::Dummy(toGui(pixels * scale));
}

} // namespace

bool EditorScreen::takeDrop(const std::string& dropped) {
    const std::optional<FilePicker::Kind> kind = kindOfFile(dropped);
    if (!kind || _prompt || _playTest) {
        return false;
    }
    _pointer.keepDraft();
    _editor->change([&] {
        const std::string file = takeInFile(*_editor, dropped);
        if (_panels.picker && _panels.picker->kind() == kind) {
            _panels.picker->use()(file);
            _panels.picker.reset();
            _gui.closePopups();
        } else if (kind == FilePicker::Kind::Music) {
            edits::setSceneField(_editor->document, "music", file);
            _editor->status = "That is now the level's music.";
        } else if (_editor->tool == Editor::Tool::Paint) {
            askForTileSize(file);
        } else {
            placeImage(file);
        }
    });
    return true;
}

void EditorScreen::placeImage(const std::string& image) {
    constexpr float longestSide = 4; // m
    const Vec2 shape =
        shapeOfImage({(_editor->file.folder() / image).string()}).value_or(Vec2{1, 1});
    for (const EntitySchema* schema : _editor->catalogue.schemas()) {
        if (const LevelObject sample(*schema); schema->role == EntityRole::Picture &&
                                               sample.has("size") &&
                                               sample.spec("image") != nullptr) {
            const std::size_t index = edits::add(
                _editor->document, *schema, _editor->snapped(_pointer.place()), {{"image", image}});
            edits::resize(_editor->document, index,
                          {_editor->snapped(_pointer.place()),
                           shape * (longestSide / std::max(shape.x, shape.y))});
            _editor->selection = {index};
            _editor->tool = Editor::Tool::Select;
            return;
        }
    }
}

void EditorScreen::askForTileSize(const std::string& image) {
    const auto file =
        std::make_shared<const ImageFile>(FileSource().image(_editor->file.folder() / image));
    const std::optional<Vec2> size = measureImage(*file);
    const auto add = [this, image, size](const std::string& typed) {
        _editor->change([&] {
            if (const std::optional<std::uint32_t> first =
                    edits::addTileset(_editor->document, image, size, TileCut::parse(typed))) {
                _editor->brush.cell = Cell::of(*first, 0);
                _editor->takeBrush(TileBrush::Mode::Brush);
            } else {
                _editor->status = "Tiles of that size don't fit in the image.";
            }
        });
    };
    if (!size) {
        return add("");
    }
    _prompt = {
        "How many pixels wide is one tile? If there are gaps between them, give that too, as in: "
        "16 1",
        {{"Add the tileset", add}, {"Cancel", {}}},
        fmt::to_string(guessTileSide(*file)),
        [file, size](const std::string& typed) { showCut(file, *size, TileCut::parse(typed)); }};
}

// A level that a pack.json beside it lists is packed with the others.
void EditorScreen::askToPack() {
    _pointer.keepDraft();
    const std::shared_ptr<const Level> level = _editor->playable();
    if (!level) {
        return;
    }
    const std::filesystem::path file = _editor->file.path();
    const std::filesystem::path list = file.parent_path() / Pack::listName;
    if (const Pack around = openPack(list).pack; around.stageOf(file)) {
        return saveTo(file, [this, list, name = around.name] {
            pack(name, [&] { return filesOf(openPack(list).value(), _editor->catalogue); });
        });
    }
    const auto packAlone = [this, level, file](const std::string& typed) {
        const std::string name(trimmed(typed));
        pack(name, [&] {
            return filesOf(name, {{file.filename().string(), level}}, _editor->catalogue);
        });
    };
    _prompt = {std::string(level->route ? ""
                                        : "The level has no route yet, so nothing shows that it "
                                          "can be finished. Solve finds one.\n") +
                   "Name the pack. On a friend's computer it replaces any of the same name. For a "
                   "pack of several levels, go to My levels.",
               {{"Pack it", packAlone}, {"Cancel", {}}},
               titleOf(level.get(), file)};
}

void EditorScreen::pack(const std::string& name, const std::function<CarriedFiles()>& files) {
    try {
        const std::filesystem::path file = handOverPack(_shell, name, files());
        _prompt = {whereThePackIs(file), {{"OK", {}}}};
        if (!file.empty()) {
            _prompt->answers.insert(
                _prompt->answers.begin(),
                {"Show its folder", [file](const std::string&) { showFolderOf(file); }});
        }
    } catch (const FileError& error) {
        _editor->status = fmt::format("Not packed. {}", error.what());
    }
}

void EditorScreen::askForLink() {
    _pointer.keepDraft();
    const std::shared_ptr<const Level> level = _editor->playable();
    if (!level) {
        return;
    }
    try {
        const std::string fragment = linkFragmentFor(*level, _editor->catalogue.schemas());
        const auto copy = [this, fragment](const std::string& site) {
            os::copyText(std::string(trimmed(site.substr(0, site.find('#')))) + fragment);
            _editor->status =
                fmt::format("Copied a link of {} characters. Whoever opens it plays the level.",
                            fragment.size());
        };
        if (!os::siteAddress().empty()) {
            return copy(os::siteAddress());
        }
        const auto rememberAndCopy = [this, copy](const std::string& typed) {
            const std::string site = (typed.find("://") == std::string::npos ? "https://" : "") +
                                     std::string(trimmed(typed));
            _shell.changeSettings([&](Settings& settings) { settings.site = site; });
            copy(site);
        };
        _prompt = {"At what address is the game's browser version? On a desktop, Ctrl+V on the "
                   "title screen plays the link whatever this is.",
                   {{"Copy the link", rememberAndCopy}, {"Cancel", {}}},
                   _shell.settings().site};
    } catch (const std::runtime_error& refusal) {
        _prompt = {refusal.what(), {{"OK", {}}}};
    }
}

} // namespace cogwick
