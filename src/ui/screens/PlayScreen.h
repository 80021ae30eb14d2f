#pragma once

#include "ui/Shell.h"
#include "ui/play/LevelRun.h"
#include "view/GameSounds.h"

namespace cogwick {

/// A session on the screen, with its keys, its sound, its ghost and its results.
class PlayScreen : public Screen {
public:
    PlayScreen(Shell& shell, SessionDef def, LevelOrigin origin = {});
    /// Takes up a run where it was left, or starts it.
    PlayScreen(Shell& shell, std::shared_ptr<LevelRun> run);

    /// Whoever holds this can come back to it, after this screen has gone.
    const std::shared_ptr<LevelRun>& run() const { return _run; }
    Session& session() { return *_run->session; }
    /// For a level of a pack that is being played by hand.
    const std::optional<Stage>& stage() const { return _stage; }
    /// Whether it is in the player's own folder of levels, and is being played by hand.
    bool isOwnLevel() const;
    /// Leaves for the menu that lists it, or else for the title screen.
    Menu::Item wayOut();
    bool isPlayedByHand() const { return _run->isPlayedByHand(); }
    /// How to leave for the editor that is testing it. Empty if none is.
    const std::function<void()>& backToEditor() const { return _run->origin.backToEditor; }
    void restart();
    /// False if that button is for something else.
    bool restartKeyPressed(Button button);
    /// The keys that also work under the pause menu. False for any other.
    bool viewKeyPressed(Button button);

    bool intercept(const SDL_Event& event) override;
    void handle(const SDL_Event& event, const Controls::Heard& heard) override;
    void advance(std::chrono::nanoseconds elapsed) override;
    void render(Renderer& renderer) override;
    bool isStill() const override;
    void leave() override { session().saveRecording(); }

private:
    void start();
    void attachToSession();
    /// Empty if no best time is kept for it.
    std::string saveName() const;
    void pause();
    /// The results' menu lets the level run on behind it.
    bool isHeldByMenu() const { return _shell.isCovered() && !_run->results; }
    void reload(std::shared_ptr<const Level> level);
    void edit();
    void timeKeyPressed(Button button);
    void handleMouse(const SDL_Event& event);
    void applyAssists();
    void play(std::chrono::nanoseconds elapsed);
    void keepEmbers();
    void autosave(std::chrono::nanoseconds elapsed);

    Shell& _shell;
    std::shared_ptr<LevelRun> _run;
    std::optional<Stage> _stage;
    std::unique_ptr<Tool> _tool;
    GameSounds _sounds;
    DrawList _touchList;
    std::size_t _embersKept = 0; ///< Of this run's.
    bool _isTimed = false;
    Subscription _events;
    Vec2 _pointer; ///< From (0, 0) at the lower left to (1, 1).
    std::chrono::nanoseconds _sincePointerMoved = std::chrono::hours(1);
    std::chrono::nanoseconds _sinceSave{};
    std::chrono::nanoseconds _sinceGoal{};
};

} // namespace cogwick
