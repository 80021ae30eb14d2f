#pragma once

#include "cogwick/replay/InputScript.h"
#include "replay/Replayer.h"
#include "replay/Rewinder.h"
#include "replay/RunLimit.h"
#include "ui/play/TimeControl.h"
#include "view/GameView.h"

namespace cogwick {

/// What to play, and where its input comes from if not from the keyboard.
struct SessionDef {
    std::shared_ptr<const Level> level;
    std::optional<InputScript> script{};
    std::optional<Recording> replay{};
    std::optional<std::filesystem::path> recordTo{};
};

/// One go at a level, from its start: the scene, and all that watches it or moves it through time.
/// It knows nothing of windows.
class Session {
public:
    Session(const SessionDef& def, const Catalogue& catalogue, InputSource& keyboard);

    PlatformerGameScene& scene() { return _scene; }
    GameView& view() { return _view; }
    TimeControl& time() { return *_time; }
    /// Null unless it is a replay.
    Replayer* replayer() { return _replayer ? &*_replayer : nullptr; }
    /// Null if it is.
    Rewinder* rewinder() { return _rewinder ? &*_rewinder : nullptr; }

    /// Takes a step or a few, to put the player there, or just above if that is inside something.
    /// It goes by commands, so a recording repeats it. If `via` is given, it lights any checkpoint
    /// there.
    void placePlayer(Vec2 position, std::optional<Vec2> via = std::nullopt);

    /// One frame. While `goBack` holds, time runs backwards.
    void advance(std::chrono::nanoseconds elapsed, bool goBack = false);
    /// `still` is for when something else, such as a menu, holds the game.
    void render(Renderer& renderer, bool still);

    /// False during a rewind or a seek, when the scene is not where the picture is.
    bool isSettled() const;
    /// Whether a command posted now would be welcome. A replay takes none.
    bool acceptsCommands() const { return !_replayer && isSettled(); }
    bool scriptHasEnded() const { return _scriptEnd && _scriptEnd->reached() && isSettled(); }
    /// The first thing that made this run easier, such as "rewind". Empty if nothing has.
    std::string_view help() const { return _help; }
    /// Takes a literal. Help after the goal doesn't count.
    void noteHelp(std::string_view help);
    /// Where the player has been. It is true only of a run with no help.
    const Ghost& ghost() const { return _ghost; }
    /// Writes the recording, if one was asked for. Throws FileError.
    void saveRecording();

private:
    void catchUp();
    Banner banner() const;

    PlatformerGameScene _scene;
    std::optional<InputScript> _script;
    std::optional<std::filesystem::path> _recordTo;
    std::optional<Recorder> _recorder;
    std::optional<Rewinder> _rewinder;
    std::optional<Replayer> _replayer;
    std::optional<RunLimit> _scriptEnd;
    GameView _view{_scene};
    std::string_view _help;
    Ghost _ghost;
    Subscription _ticks;
    std::optional<TimeControl> _time; ///< Made last, so that it times the other observers too.
};

} // namespace cogwick
