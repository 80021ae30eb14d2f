#pragma once

#include "replay/RouteDriver.h"
#include "ui/Shell.h"

namespace cogwick {

/// The main menu, over a demo in which the unlocked levels play themselves by their routes.
class TitleScreen : public Screen {
public:
    explicit TitleScreen(Shell& shell);

    /// Null if no level could be read.
    const PlatformerGameScene* demo() const { return _demo ? &_demo->scene : nullptr; }

    /// A link that is pasted is played.
    bool intercept(const SDL_Event& event) override;
    /// So is one that is dropped, and a level is copied to the player's own.
    bool takeDrop(const std::string& dropped) override;
    void packArrived(const std::shared_ptr<const Pack>& pack) override;
    void advance(std::chrono::nanoseconds elapsed) override;
    void render(Renderer& renderer) override;

private:
    struct Demo {
        Demo(std::shared_ptr<const Level> level, const Catalogue& catalogue)
            : scene(std::move(level), catalogue) {}

        PlatformerGameScene scene;
        std::optional<RouteDriver> driver;
        GameView view{scene};
        float sinceStart = 0;
        float sinceEnd = 0;
    };

    void startDemo(std::size_t stage);

    Shell& _shell;
    std::size_t _stage = 0;
    std::unique_ptr<Demo> _demo;
};

/// These go there behind the curtain.
void goToTitle(Shell& shell);
void goToLevelSelect(Shell& shell, const Stage& stage);

} // namespace cogwick
