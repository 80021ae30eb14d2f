#pragma once

#include "level/TileGrid.h"
#include "replay/RouteDriver.h"
#include "tools/editor/EditedFile.h"
#include "tools/editor/Handles.h"
#include "tools/editor/JumpArcs.h"
#include "tools/editor/Preview.h"
#include "tools/editor/Solving.h"

namespace cogwick {

struct TileBrush {
    enum class Mode : std::uint8_t { Brush, Rectangle, Fill, Erase, Pick };

    Mode mode = Mode::Brush;
    Cell cell{1};
};

/// Everything that the canvas and the panels share. It knows nothing of windows.
class Editor {
public:
    /// What the next click on the canvas does.
    enum class Tool : std::uint8_t { Select, Place, DrawGround, DrawPath, Connect, Join, Paint };

    /// Throws FileError.
    Editor(const std::filesystem::path& path, const Game& game, std::string_view part = {});
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    const Catalogue& catalogue;
    EditedFile file;
    LevelDocument document;
    Samples samples{catalogue, document, file.baseName()};
    Shapes shapes{document, samples};
    edits::Selection selection;
    Tool tool = Tool::Select;
    PaletteItem placing;             ///< For the tools that add something.
    std::vector<PaletteItem> recent; ///< The latest first.
    TileBrush brush;
    float gridStep = 0.5F; ///< m
    bool snaps = true;
    float arcDirection = 0; ///< -1 or 1 shows the jump arcs that way.
    std::string status;     ///< The last thing worth telling.
    std::optional<RouteRun> routeRun;
    std::optional<Solving> solving; ///< Until the level changes.

    /// Nothing unless exactly one is selected.
    std::optional<std::size_t> selected() const {
        return selection.size() == 1 ? std::optional(*selection.begin()) : std::nullopt;
    }
    /// Null also if its type is unknown.
    const LevelObject* selectedObject() const;
    /// Of the selected object, while nothing else is in hand.
    std::vector<Handle> handles(float pixel) const;
    /// All that can be placed.
    const std::vector<PaletteItem>& palette() const { return _palette; }
    Vec2 snapped(Vec2 point) const;
    /// As of the last refresh().
    const Preview& preview() const { return *_preview; }
    const std::vector<JumpArc>& arcs();
    /// Brings the preview up to date, which can take a moment.
    void refresh();

    bool hasUnsavedWork() const { return document.state() != _saved || file.hasVanished(); }
    /// False, with the reason in `status`, if it fails.
    bool save(const std::filesystem::path& target);
    /// Takes what is now in the file, as a step that can be undone.
    void reload();
    /// Only if there is anything new to keep.
    void autosave();

    const EditorHints& hintsFor(const EntitySchema& schema) const {
        return catalogue.at(schema.type).editor;
    }
    /// Takes up the tool that adds one.
    void choose(PaletteItem item);
    void choose(const EntitySchema& schema) { choose(PaletteItem::of(catalogue.at(schema.type))); }
    /// For the selected layer of tiles, or else the last, or else a new one.
    void takeBrush(TileBrush::Mode mode);
    /// Makes one step of it.
    void change(const std::function<void()>& edit);
    /// The selected instance's objects take the place of the level's, until closePrefab().
    void openPrefab();
    /// False if none was open.
    bool closePrefab();
    void undo();
    void redo();
    void verifyRoute();
    /// With a run, the route that is made of it is kept at once, unless the level has one that
    /// works.
    void solve(std::optional<solve::PlayedRun> run = std::nullopt);
    /// Once in each frame.
    void goOnSolving(std::chrono::nanoseconds elapsed);
    /// The one that was found, as a step that can be undone.
    void keepRoute();
    /// Null, with the reason in `status`, if it has errors.
    std::shared_ptr<const Level> playable();

private:
    void stepThroughHistory(void (LevelDocument::*step)());

    LevelDocument::State _saved;
    std::uint64_t _autosavedRevision;
    std::optional<Preview> _preview;
    std::uint64_t _previewedRevision = 0;
    std::vector<PaletteItem> _shippedItems;
    std::vector<PaletteItem> _palette;
    std::vector<JumpArc> _arcs;
    std::uint64_t _solvedRevision = 0;
    bool _keepsWhatIsFound = false;
};

} // namespace cogwick
