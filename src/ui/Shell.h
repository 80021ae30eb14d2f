#pragma once

#include "platform/Audio.h"
#include "platform/Gamepads.h"
#include "share/Library.h"
#include "ui/Campaign.h"
#include "ui/Screen.h"
#include "ui/Tool.h"
#include "ui/save/Profile.h"
#include "ui/widgets/Notices.h"

#include <set>

namespace cogwick {

class Shell;

struct ShellDef {
    Game game;
    // The layers above supply these, since `ui` may not know them.
    std::function<std::unique_ptr<Tool>()> makeInspector;
    /// Shows the editor on a file, looking at a place. Throws FileError.
    std::function<void(Shell&, const std::filesystem::path&, std::optional<Vec2>)> showEditor;
};

/// The game around the levels: one screen with dialogs over it, and what they all
/// share.
class Shell {
public:
    Shell(Display& display, ShellDef def);

    Display& display() { return _display; }
    Audio& audio() { return _audio; }
    Controls& controls() { return _controls; }
    Profile& profile() { return _profile; }
    const Settings& settings() const { return _profile.settings(); }
    const ShellDef& def() const { return _def; }
    const Game& game() const { return _def.game; }
    const std::shared_ptr<const Pack>& campaign() const { return _campaign; }
    const Library& library() const { return _library; }
    /// For a sprite's name that is no literal, since the renderer keeps its picture under it.
    std::string_view lastingName(std::string name) {
        return *_spriteNames.insert(std::move(name)).first;
    }
    Notify notifier();
    /// As a notice, but of something that went well.
    void tell(std::string news) { _notices.addNews(std::move(news)); }
    /// Runs `work`, and makes a notice of any FileError. False if there was one.
    bool attempt(const std::function<void()>& work);
    /// In seconds, for the menus' own movement. It stands still with reduced motion, and while
    /// idle.
    float time() const { return _time; }

    /// The same, but it never stands still.
    double uptime() const { return _uptime; }
    /// How much the editor and the inspector are enlarged.
    float toolScale() const;
    bool hasFocus() const { return _hasFocus; }

    /// Takes effect at once, and is saved.
    void changeSettings(const std::function<void(Settings&)>& change);

    /// Closes the curtain and every dialog, runs `change`, and opens it again.
    void behindCurtain(std::function<void()> change);
    /// The same at the end of this frame, with no curtain.
    void atOnce(std::function<void()> change);
    /// For the first screen, and for use behind the curtain.
    template <class T, class... Arguments>
    T& show(Arguments&&... arguments) {
        auto screen = std::make_unique<T>(*this, std::forward<Arguments>(arguments)...);
        T& shown = *screen;
        replaceScreen(std::move(screen));
        return shown;
    }
    template <class T, class... Arguments>
    void open(Arguments&&... arguments) {
        _dialogs.push_back(std::make_unique<T>(*this, std::forward<Arguments>(arguments)...));
    }
    /// The dialog lives until the frame ends, so it may close itself.
    void closeDialog();
    /// For use behind the curtain.
    void closeDialogs() { _dialogs.clear(); }
    Screen* screen() const { return _screen.get(); }
    /// The one on top. Null if there is none.
    Dialog* dialog() const { return _dialogs.empty() ? nullptr : _dialogs.back().get(); }
    /// Whether a dialog or the closing curtain is over the screen.
    bool isCovered() const { return !_dialogs.empty() || _change; }
    /// False while a change is waiting for the curtain.
    bool isStaying() const { return !_change; }
    void quit() { _running = false; }
    bool isRunning() const { return _running; }

    /// Takes the events, moves everything on and draws. It never waits: whoever calls it does that.
    void frame(std::chrono::nanoseconds elapsed);
    /// Whether nothing will move until the player does something. Then frame() draws nothing.
    bool isIdle() const;
    /// For a screen that is still, when something but the player has changed what it shows.
    void stir() { _sinceStirred = {}; }
    /// Call it after the last frame.
    void close() { _screen->leave(); }

private:
    void replaceScreen(std::unique_ptr<Screen> screen);
    void applySettings();
    void handleEvents();
    void handle(const SDL_Event& event);
    void handleDrop(const SDL_DropEvent& drop);
    void handleInDialog(const SDL_Event& event, const Controls::Heard& heard);
    void moveCurtain(float seconds);
    void render();

    Display& _display;
    ShellDef _def;
    Notices _notices;
    std::set<std::string> _spriteNames;
    Profile _profile;
    std::shared_ptr<const Pack> _campaign;
    Library _library{game().userFolder, game().catalogue};
    Audio _audio;
    Gamepads _gamepads;
    Controls _controls;
    DrawList _list;
    std::unique_ptr<Screen> _screen;
    std::vector<std::unique_ptr<Dialog>> _dialogs;
    std::vector<std::unique_ptr<Dialog>> _closedDialogs;
    std::function<void()> _change;
    bool _skipsCurtain = false;
    bool _hasJustLoaded = false;
    float _curtain = 0; ///< 1 is closed.
    float _time = 0;
    double _uptime = 0;
    std::chrono::nanoseconds _sinceStirred{};
    bool _hasFocus = true;
    bool _running = true;
};

} // namespace cogwick
