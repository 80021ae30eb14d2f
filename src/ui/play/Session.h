#pragma once

#include "cogwick/replay/InputScript.h"
#include "os/Host.h"
#include "replay/History.h"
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
    std::optional<int> threads{}; ///< Nothing lets the scene choose.
};

/// One go at a level, from its start: the scene, and all that watches it or moves it through time.
/// It knows nothing of windows.
class Session {
public:
    Session(const SessionDef& def, const Catalogue& catalogue, InputSource& keyboard);

    PlatformerGameScene& scene() { return _scene; }
    GameView& view() { return _view; }
    TimeControl& time() { return *_time; }
    History& history() { return _history; }

    /// Takes the scene to that step of its history, over the next frames.
    void seek(std::int64_t step);
    /// Plays the steps that follow as they were played, and pauses after the last.
    void watch();
    bool isWatching() const { return _isWatching; }

    /// Takes a step or a few, to put the player there, or just above if that is inside something.
    /// It goes by commands, so a recording repeats it. If `via` is given, it lights any checkpoint
    /// there.
    void placePlayer(Vec2 position, std::optional<Vec2> via = std::nullopt);

    /// One frame. While `goBack` holds, time runs backwards.
    void advance(std::chrono::nanoseconds elapsed, bool goBack = false);
    /// `still` is for when something else, such as a menu, holds the game.
    void render(Renderer& renderer, bool still);

    /// False during a rewind or a seek, when the scene is not where the picture is.
    bool isSettled() const { return _history.isSettled(); }
    /// Whether a command posted now would be welcome. A replay takes none.
    bool acceptsCommands() const { return !isReplay() && !_isWatching && isSettled(); }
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
    bool isReplay() const { return _history.replayer() != nullptr; }
    void noteTick();
    void chooseInput();
    void catchUp();
    void prepareToGoBack(std::chrono::nanoseconds frame);
    Banner banner() const;

    PlatformerGameScene _scene;
    std::optional<InputScript> _script;
    std::optional<std::filesystem::path> _recordTo;
    InputSource& _liveInput;
    History _history;
    std::chrono::nanoseconds _glideLeft{}; ///< After a seek the camera moves, though time doesn't.
    bool _hasGoneBack = false;             ///< And has not yet played on.
    bool _isWatching = false;
    bool _isMakingPictures = false; ///< The last frame used all its time for that.
    /// Then there are no trailers, or each breakpoint would be hit again in the past.
    bool _isBeingDebugged = os::isBeingDebugged();
    bool _followsHistory = false; ///< Its timeline is the scene's input for now.
    std::optional<RunLimit> _scriptEnd;
    GameView _view{_scene};
    std::string_view _help;
    Ghost _ghost;
    Subscription _ticks;
    Subscription _steps;
    std::optional<TimeControl> _time; ///< Made last, so that it times the other observers too.
};

} // namespace cogwick
