#pragma once

#include "ui/GameSounds.h"
#include "ui/LevelWatcher.h"
#include "ui/Shell.h"
#include "ui/screens/ResultsMenu.h"

namespace cogwick {

/// Where a level came from.
struct LevelOrigin {
    std::filesystem::path file{}; ///< Watched, if there is one.
    std::vector<std::filesystem::path> others{};
    std::function<void()> backToEditor{}; ///< For a play-test.
};

/// A session on the screen, with its keys, its sound, its ghost and its results.
class PlayScreen : public Screen {
public:
    PlayScreen(Shell& shell, SessionDef def, LevelOrigin origin = {});

    Session& session() { return *_session; }
    /// For a level of the campaign that is being played by hand.
    std::optional<std::size_t> stage() const { return _stage; }
    bool isPlayedByHand() const { return !_def.script && !_def.replay; }
    /// How to leave for the editor that is testing it. Empty if none is.
    const std::function<void()>& backToEditor() const { return _origin.backToEditor; }
    void restart();
    /// The keys that also work under the pause menu. False for any other.
    bool viewKeyPressed(SDL_Keycode key);

    bool intercept(const SDL_Event& event) override;
    void handle(const SDL_Event& event, const Controls::Heard& heard) override;
    void advance(std::chrono::nanoseconds elapsed) override;
    void render(Renderer& renderer) override;
    bool isStill() const override;
    void leave() override { _session->saveRecording(); }

private:
    void start();
    void pause();
    /// The results' menu lets the level run on behind it.
    bool isHeldByMenu() const { return _shell.isCovered() && !_results; }
    void reload(std::shared_ptr<const Level> level);
    void edit();
    void timeKeyPressed(SDL_Keycode key);
    void handleMouse(const SDL_Event& event);
    void applyAssists();
    void play(std::chrono::nanoseconds elapsed);
    void finish();
    void autosave(std::chrono::nanoseconds elapsed);

    Shell& _shell;
    SessionDef _def;
    LevelOrigin _origin;
    std::optional<LevelWatcher> _watcher;
    std::optional<std::size_t> _stage;
    std::unique_ptr<Tool> _tool;
    GameSounds _sounds;
    std::unique_ptr<Session> _session;
    Subscription _events;
    Ghost _rival;
    std::optional<Results> _results;
    Vec2 _pointer; ///< From (0, 0) at the lower left to (1, 1).
    std::chrono::nanoseconds _sincePointerMoved = std::chrono::hours(1);
    std::chrono::nanoseconds _sinceSave{};
    std::chrono::nanoseconds _sinceGoal{};
};

/// Goes behind the curtain to a level in levels/. If that can't be read, it says so and stays.
void playShipped(Shell& shell, std::string_view name);

} // namespace cogwick
