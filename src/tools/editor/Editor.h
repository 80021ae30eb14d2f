#pragma once

#include "replay/RouteDriver.h"
#include "tools/editor/EditedFile.h"
#include "tools/editor/JumpArcs.h"
#include "tools/editor/Preview.h"
#include "tools/editor/Shapes.h"
#include "tools/editor/Solving.h"

namespace cogwick {

/// Everything that the canvas and the panels share. It knows nothing of windows.
class Editor {
public:
    /// What the next click on the canvas does.
    enum class Tool : std::uint8_t { Select, Place, DrawGround, DrawPath, Connect };

    /// Throws FileError.
    Editor(const std::filesystem::path& path, const Game& game);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    const Catalogue& catalogue;
    EditedFile file;
    LevelDocument document;
    Samples samples{catalogue};
    Shapes shapes{document, samples};
    edits::Selection selection;
    Tool tool = Tool::Select;
    const EntitySchema* placing = nullptr;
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
    /// Takes up the tool that adds one of that type.
    void choose(const EntitySchema& schema);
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
    std::vector<JumpArc> _arcs;
    std::uint64_t _solvedRevision = 0;
    bool _keepsWhatIsFound = false;
};

} // namespace cogwick
