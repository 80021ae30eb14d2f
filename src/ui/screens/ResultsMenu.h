#pragma once

#include "ui/play/Scoring.h"
#include "ui/widgets/Menu.h"

namespace cogwick {

class PlayScreen;

class ResultsMenu : public Menu {
public:
    /// With its margin. It stands at the right, and the view makes room.
    static constexpr float width = 9.2F;

    ResultsMenu(Shell& shell, Results results, PlayScreen& play)
        : Menu(shell), _results(std::move(results)), _play(play) {}

    const Results& results() const { return _results; }
    Page page() override;
    bool pressed(Button button) override;
    void command(MenuCommand command) override;

private:
    void back() override;
    Vec2 centerIn(const RectF& screen) const override {
        return {screen.max.x - width / 2, screen.center().y};
    }
    void drawHead(DrawList& list, Renderer& renderer, const RectF& area) override;

    Results _results;
    PlayScreen& _play;
    double _lastStrayPress = shell().uptime();
};

} // namespace cogwick
