#include "tools/editor/FilePicker.h"

#include "core/PlainText.h"
#include "image/ImageReader.h"
#include "io/FileDraft.h"
#include "level/Portable.h"
#include "tools/Gui.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace cogwick {
namespace {

constexpr std::string_view folderSprite = "editor/folder";
constexpr std::string_view musicSprite = "editor/music";

/// Each tune has a picture from the world that it belongs to.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> tunes{
    {{"meadow", "ui/level_first-light"},
     {"works", "ui/level_thin-ice"},
     {"tower", "ui/level_escapement"},
     {"cistern", "scenery/waterwheel"},
     {"harvest", "ui/level_windmill-hill"},
     {"foundry", "ui/level_assembly-line"},
     {"undertow", "scenery/wreck"},
     {"belfry", "ui/level_through-the-glass"},
     {"boss", "ui/level_the-last-lamp"},
     {"title", "ui/ending"},
     {"none", "editor/silence"}}};

} // namespace

std::optional<FilePicker::Kind> kindOfFile(const std::filesystem::path& file) {
    const auto isIt = [&](const char* extension) {
        return sameWord(file.extension().string(), extension);
    };
    return std::ranges::any_of(std::array{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga", ".svg"},
                               isIt)
               ? std::optional(FilePicker::Kind::Image)
           : isIt(".ogg") ? std::optional(FilePicker::Kind::Music)
                          : std::nullopt;
}

std::string takeInFile(const Editor& editor, const std::filesystem::path& file) {
    try {
        if (kindOfFile(file) == FilePicker::Kind::Image) {
            checkImageFile({file.string()});
        }
    } catch (const ImageError& error) {
        throw FileError(file.string(), error.what());
    }
    const std::filesystem::path home = resolvedPath(editor.file.path()).parent_path();
    const std::filesystem::path kept =
        pathWithin(home, resolvedPath(file)).empty()
            ? home / keepInFolder(home)(file.filename(), readFileBytes(file))
            : resolvedPath(file);
    return kept.lexically_proximate(resolvedPath(editor.file.folder() / ".")).generic_string();
}

FilePicker::FilePicker(Editor& editor, Kind kind, Use use)
    : _editor(editor), _kind(kind), _use(std::move(use)) {
    goTo(resolvedPath(editor.file.path()).parent_path());
}

void FilePicker::goTo(const std::filesystem::path& folder) {
    _folder = folder;
    _entries.clear();
    for (const auto& [name, sprite] :
         std::span(tunes).first(_kind == Kind::Music ? tunes.size() : 0)) {
        _entries.push_back({.label = std::string(name),
                            .sprite = sprite,
                            .shape = {sprite.starts_with("ui/") ? 2.2F : 1, 1}});
    }
    std::vector<std::filesystem::path> paths = entriesOf(folder);
    if (folder == resolvedPath(_editor.file.path()).parent_path()) { // What has been taken in.
        std::erase(paths, folder / "art");
        std::ranges::copy(entriesOf(folder / "art"), std::back_inserter(paths));
    }
    for (const std::filesystem::path& path : paths) {
        if (kindOfFile(path) == _kind) {
            _entries.push_back(
                {path.filename().string(), _kind == Kind::Music ? musicSprite : "", path});
        }
    }
    for (const std::filesystem::path& path : paths) {
        if (std::error_code error; is_directory(path, error)) {
            _entries.push_back({path.filename().string(), folderSprite, path});
        }
    }
}

void FilePicker::showPlaces(const DataFolders& data) {
    const char* home = std::getenv(os::homeVariable);
    const std::vector<std::pair<const char*, std::filesystem::path>> places{
        {"Beside the level", resolvedPath(_editor.file.path()).parent_path()},
        {"Home", home != nullptr ? home : ""},
        {"Cogwick's tiles",
         _kind == Kind::Image ? data.find("levels/tiled/tiles.png").parent_path() : ""},
        {"Up", _folder.parent_path()}};
    for (const auto& [label, folder] : places) {
        if (!folder.empty()) {
            if (ImGui::Button(label)) {
                goTo(folder);
            }
            ImGui::SameLine();
        }
    }
    showOnOneLine(printable(_folder.string()));
}

bool FilePicker::showEntry(Entry& entry) {
    const float side = 7 * ImGui::GetFontSize();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushID(&entry);
    const bool clicked =
        ImGui::Selectable("##file", entry.label == _chosen, ImGuiSelectableFlags_DontClosePopups,
                          {side, side + ImGui::GetTextLineHeight()});
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) {
        return clicked;
    }
    explainOnHover(printable(entry.label));
    ImGui::GetWindowDrawList()->AddText({corner.x, corner.y + side},
                                        ImGui::GetColorU32(ImGuiCol_Text),
                                        fitted(printable(entry.label), side).c_str());
    if (entry.sprite.empty() && !entry.image && !std::exchange(_hasDecoded, true)) {
        const ImageFile file = FileSource().image(entry.path);
        const std::optional<Vec2> shape = shapeOfImage(file);
        entry.image = std::make_shared<ImageFile>(shape ? file : ImageFile{});
        entry.shape = shape.value_or(Vec2{1, 1});
    }
    if (!entry.sprite.empty() || entry.image) {
        Gui::showPicture(
            corner, {side, side},
            [&](DrawList& list, const RectF& area) {
                const Vec2 size =
                    entry.shape * (0.9F * side / std::max(entry.shape.x, entry.shape.y));
                list.add(Sprite{.name = entry.sprite,
                                .rect = {area.center(), size},
                                .cutout = {entry.image.get()}});
            },
            entry.image);
    }
    return clicked;
}

void FilePicker::choose(const Entry& entry) {
    if (entry.sprite == folderSprite) {
        return goTo(std::filesystem::path(entry.path));
    }
    _chosen = entry.label;
    _isOpen = _kind == Kind::Music;
    _editor.change(
        [&] { _use(entry.path.empty() ? entry.label : takeInFile(_editor, entry.path)); });
}

bool FilePicker::show(const DataFolders& data) {
    const char* title = _kind == Kind::Image ? "Choose an image" : "Choose the music";
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float letter = ImGui::GetFontSize();
    if (!ImGui::IsPopupOpen(title)) {
        ImGui::OpenPopup(title);
    }
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(48 * letter, window.x), std::min(32 * letter, window.y)});
    if (!ImGui::BeginPopupModal(title, nullptr,
                                ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
        return true;
    }
    showPlaces(data);
    ImGui::BeginChild(_folder.string().c_str(), {0, -ImGui::GetFrameHeightWithSpacing()}, true);
    if (_entries.empty()) {
        showHint("There are no images here. Try the places above.");
    }
    std::optional<Entry> clicked;
    _hasDecoded = false;
    for (Entry& entry : _entries) {
        if (showEntry(entry)) {
            clicked = entry;
        }
        ImGui::SameLine();
        if (ImGui::GetContentRegionAvail().x < 7 * letter) {
            ImGui::NewLine();
        }
    }
    ImGui::EndChild();
    _isOpen = !ImGui::Button(_kind == Kind::Music ? "Done" : "Cancel");
    ImGui::SameLine();
    showHint(
        _kind == Kind::Music
            ? "A click plays it. Your own must be Ogg Vorbis, and can be dropped on the editor."
            : "You can also drop an image on the editor.");
    if (clicked) {
        choose(*clicked);
    }
    if (!_isOpen) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return _isOpen;
}

} // namespace cogwick
