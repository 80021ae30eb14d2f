#pragma once

#include "tools/Gui.h"
#include "tools/editor/Panels.h"
#include "tools/editor/Pointer.h"
#include "tools/editor/TrialRun.h"
#include "ui/screens/PlayScreen.h"

namespace cogwick {

/// The editor in a window: its keys, its view, its questions, and the play-test that runs within
/// it.
class EditorScreen : public Screen {
public:
    /// It looks at `place`, or else at the player. Leaving it goes back to `run`, or else to the
    /// title.
    EditorScreen(Shell& shell, std::unique_ptr<Editor> editor, std::optional<Vec2> place,
                 std::shared_ptr<LevelRun> run = nullptr);

    Editor& editor() { return *_editor; }
    /// Null unless one is running.
    PlayScreen* playTest() const { return _playTest.get(); }
    const std::optional<Prompt>& prompt() const { return _prompt; }
    /// Null unless the physics is running on the canvas.
    const TrialRun* trial() const { return _trial.get(); }
    /// The part of the world that the whole window shows.
    RectF view() const;

    bool intercept(const SDL_Event& event) override;
    void handle(const SDL_Event& event, const Controls::Heard& heard) override;
    /// An image or music.
    bool takeDrop(const std::string& dropped) override;
    void advance(std::chrono::nanoseconds elapsed) override;
    void render(Renderer& renderer) override;
    bool isStill() const override {
        return _playTest ? _playTest->isStill()
                         : !_trial && !_panels.picker &&
                               !(_editor->solving && _editor->solving->isRunning());
    }
    void leave() override;

private:
    // In EditorCommands.cpp.
    std::vector<EditorCommand> makeCommands();
    void paste();
    void toggleTrial();
    void askForPrefabName();
    void openPrefab();
    void startPlayTest(std::optional<Vec2> from);
    void watchRoute();
    void play(const SessionDef& def, std::optional<Vec2> from);

    // In EditorSaving.cpp.
    void saveTo(const std::filesystem::path& target, const std::function<void()>& then);
    void saveUnlessChanged(const std::filesystem::path& target, const std::function<void()>& then);
    void askWhereToSave(const std::filesystem::path& offered, const std::function<void()>& then);
    void askToLeave(const std::function<void()>& go);
    void goBack();
    void offerAutosave();

    // In EditorSharing.cpp, with takeDrop().
    void askForTileSize(const std::string& image);
    void placeImage(const std::string& image);
    void askToPack();
    void pack(const std::string& name, const std::function<CarriedFiles()>& files);
    void askForLink();

    EditorLayout layout() const;
    Vec2 pointAt(SDL_Point pixel) const;
    float pixel() const { return layout().scale / _pixelsPerMetre; }
    void lookAt(Vec2 point);
    void fit(const RectF& area);
    bool passesTextFields(const SDL_KeyboardEvent& key) const;
    void escape();
    void keyPressed(const SDL_KeyboardEvent& key);
    void handleMouse(const SDL_Event& event);
    void followEditor();
    /// Empty if there is nothing to say over the canvas.
    std::string banner() const;
    void drawBanner(Renderer& renderer) const;
    void answer(std::size_t index);

    Shell& _shell;
    std::unique_ptr<Editor> _editor;
    std::shared_ptr<LevelRun> _waitingRun; ///< Null unless it was opened from play.
    Pointer _pointer;
    Gui _gui;
    PanelContext _panels;
    std::optional<Prompt> _prompt;
    std::unique_ptr<PlayScreen> _playTest;
    std::unique_ptr<TrialRun> _trial;
    FileWatcher _watcher;
    std::optional<std::pair<Vec2, float>> _viewOfTheLevel; ///< While a prefab is open.
    std::optional<std::uint64_t> _heardRevision;           ///< While music is being chosen.
    Vec2 _center;
    float _pixelsPerMetre;
    SDL_Point _mouse{};
    std::optional<float> _panned; ///< Pixels, while the right or the middle button is down.
    std::string _clipboard;       ///< For when the desktop has none.
    std::uint64_t _seenRevision = 0;
    std::chrono::nanoseconds _sinceChange{};
    std::chrono::nanoseconds _sinceOpened{};
    bool _shift = false;
    bool _panelsHaveThePointer = false;
    bool _isAskingToClose = false;
    bool _discardsWork = false;
};

/// For ShellDef::showEditor. If a level is being played, that run waits for the editor to close.
void showEditor(Shell& shell, const std::filesystem::path& file, std::optional<Vec2> place);

} // namespace cogwick
