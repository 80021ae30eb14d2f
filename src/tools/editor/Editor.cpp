#include "tools/editor/Editor.h"

#include "tools/editor/PrefabEdits.h"
#include "tools/editor/TileLayer.h"

#include <fmt/format.h>

#include <utility>

namespace cogwick {

Editor::Editor(const std::filesystem::path& path, const Game& game, std::string_view part)
    : catalogue(game.catalogue), file(path, game, part), document(file.document()),
      _saved(document.state()), _autosavedRevision(document.revision()),
      _shippedItems(shippedItems(game, file.baseName())) {
    refresh();
    if (!file.exists()) {
        status = fmt::format("Saving will make the new file {}.", file.path().string());
    }
}

const LevelObject* Editor::selectedObject() const {
    return selected() && document.at(*selected()).read ? &*document.at(*selected()).read : nullptr;
}

std::vector<Handle> Editor::handles(float pixel) const {
    return selected() && tool != Tool::Paint ? handlesOf(shapes, *selected(), pixel)
                                             : std::vector<Handle>();
}

Vec2 Editor::snapped(Vec2 point) const {
    const float step = snaps ? gridStep : 0.01F;
    const auto snap = [&](float place) {
        return std::clamp(std::round(place / step) * step, -float{maxCoordinate},
                          float{maxCoordinate});
    };
    return {snap(point.x), snap(point.y)};
}

void Editor::refresh() {
    if (!_preview || _previewedRevision != document.revision()) {
        _preview.reset();
        _preview = Preview::of(document, file.baseName(), catalogue);
        _previewedRevision = document.revision();
        _palette = withOwnPrefabs(_shippedItems, document);
        _arcs.clear();
    }
}

const std::vector<JumpArc>& Editor::arcs() {
    if (_arcs.empty() && _preview->scene) {
        _arcs = simulateJumps(_preview->scene->level(), catalogue);
    }
    return _arcs;
}

bool Editor::save(const std::filesystem::path& target) {
    document.commit();
    try {
        status = file.save(document, target);
    } catch (const FileError& error) {
        status = fmt::format("Not saved. {}", error.what());
        return false;
    }
    _saved = document.state();
    return true;
}

void Editor::reload() {
    try {
        document.commit();
        document.setState(_saved = file.reload());
        document.commit();
        selection.clear(); // Indices may now mean other objects.
        tool = Tool::Select;
        status = "Took the changes on disk. Undo goes back to what was here.";
    } catch (const FileError& error) {
        status = fmt::format("The file has changed on disk, and can't be read. {}", error.what());
    }
}

void Editor::autosave() {
    if (std::exchange(_autosavedRevision, document.revision()) == document.revision()) {
        return;
    }
    try {
        if (hasUnsavedWork()) {
            file.autosave(document);
        } else {
            file.dropAutosave();
        }
    } catch (const FileError& error) {
        status = fmt::format("No autosave. {}", error.what());
    }
}

void Editor::choose(PaletteItem item) {
    constexpr std::size_t mostRecent = 6;
    document.commit();
    tool = isJoint(*item.schema)                                          ? Tool::Join
           : TileLayer::isOne(*item.schema)                               ? Tool::Paint
           : hintsFor(*item.schema).tool == EditorHints::Tool::DrawGround ? Tool::DrawGround
                                                                          : Tool::Place;
    selection.clear();
    status.clear();
    std::erase(recent, item);
    recent.insert(recent.begin(), item);
    recent.resize(std::min(recent.size(), mostRecent));
    placing = std::move(item);
}

void Editor::takeBrush(TileBrush::Mode mode) {
    const auto isLayer = [&](std::size_t index) {
        return document.at(index).read && TileLayer::isOne(document.at(index).read->schema()) &&
               shapes.canBeSelected(index);
    };
    brush.mode = mode;
    const auto type = std::ranges::find_if(
        _palette, [](const PaletteItem& item) { return TileLayer::isOne(*item.schema); });
    if (tool == Tool::Paint || type == _palette.end()) {
        return;
    }
    std::optional<std::size_t> layer;
    for (std::size_t index = 0; index < document.size(); ++index) {
        layer = isLayer(index) && (!layer || layer != selected()) ? index : layer;
    }
    choose(*type);
    if (layer) {
        selection = {*layer};
    }
}

void Editor::change(const std::function<void()>& edit) {
    document.commit();
    try {
        edit();
    } catch (const FileError& error) {
        document.rollBack();
        status = error.what();
    }
    document.commit();
}

void Editor::openPrefab() {
    if (selectedObject() == nullptr || selectedObject()->role() != EntityRole::Prefab) {
        return;
    }
    change([&] {
        document.open(edits::takeInPrefab(document, selected().value(), file.baseName()));
        selection.clear();
        tool = Tool::Select;
        status.clear();
        routeRun.reset();
    });
}

bool Editor::closePrefab() {
    if (document.openPrefab().empty()) {
        return false;
    }
    document.open("");
    selection.clear();
    tool = Tool::Select;
    return true;
}

void Editor::undo() {
    stepThroughHistory(&LevelDocument::undo);
}

void Editor::redo() {
    stepThroughHistory(&LevelDocument::redo);
}

void Editor::stepThroughHistory(void (LevelDocument::*step)()) {
    const auto before = std::pair(document.size(), document.openPrefab());
    (document.*step)();
    tool = tool == Tool::Paint ? tool : Tool::Select;
    if (std::pair(document.size(), document.openPrefab()) != before) {
        selection.clear(); // Indices may now mean other objects.
    }
}

std::shared_ptr<const Level> Editor::playable() {
    document.commit();
    closePrefab();
    refresh();
    if (!_preview->level) {
        status = "Mend the errors below first. Click one to go to it.";
    }
    return _preview->level;
}

void Editor::verifyRoute() {
    const std::shared_ptr<const Level> level = playable();
    if (!level) {
        return;
    }
    PlatformerGameScene scene(level, catalogue);
    routeRun = followRoute(scene, "");
    status = !level->route ? "The level has no usable route. S searches for one, and finishing a "
                             "play-test makes one."
             : routeRun->failure
                 ? fmt::format("{}: {}.", routeRun->failure->path, routeRun->failure->cause)
                 : fmt::format("The route reaches the goal in {:.2f} s.",
                               static_cast<float>(scene.stepCount()) * scene.dt());
}

void Editor::solve(std::optional<solve::PlayedRun> run) {
    const std::shared_ptr<const Level> level = playable();
    if (!level) {
        return;
    }
    const auto hasWorkingRoute = [&] {
        PlatformerGameScene scene(level, catalogue);
        return !followRoute(scene, "").failure;
    };
    _keepsWhatIsFound = run && !hasWorkingRoute();
    _solvedRevision = document.revision();
    routeRun.reset();
    solving.emplace(solve::Task{level, &catalogue}, std::move(run));
}

void Editor::goOnSolving(std::chrono::nanoseconds elapsed) {
    if (solving && _solvedRevision != document.revision()) {
        status = status == solving->status() ? "" : status;
        solving.reset();
    }
    if (solving && solving->isRunning()) {
        solving->advance(elapsed);
        status = solving->status();
        if (_keepsWhatIsFound && solving->levelWithRoute()) {
            keepRoute();
        }
    }
}

void Editor::keepRoute() {
    if (!solving || !solving->levelWithRoute()) {
        status = "There is no new route to keep. S searches for one.";
        return;
    }
    Json head = document.head();
    setMember(head, "route", solving->route());
    document.commit();
    document.setHead(std::move(head));
    document.commit();
    _solvedRevision = document.revision();
    status = fmt::format("The level now has this route, of {} steps. W watches it.",
                         solving->route().size());
}

} // namespace cogwick
