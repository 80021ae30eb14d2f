#pragma once

#include "ui/widgets/Menu.h"

namespace cogwick {

class PlayScreen;

/// How one run went.
struct Results {
    double seconds = 0;
    int coins = 0;
    int coinsInLevel = 0;
    int deaths = 0;
    std::string verdict{}; ///< On the best time.
    bool isNewBest = false;
};

class ResultsMenu : public Menu {
public:
    ResultsMenu(Shell& shell, Results results, PlayScreen& play)
        : Menu(shell), _results(std::move(results)), _play(play) {}

    const Results& results() const { return _results; }
    Page page() override;
    bool pressed(Button button) override;
    void command(MenuCommand command) override;

private:
    void back() override;
    void drawHead(DrawList& list, Renderer& renderer, const RectF& area) override;

    Results _results;
    PlayScreen& _play;
    double _lastStrayPress = shell().uptime();
};

} // namespace cogwick
