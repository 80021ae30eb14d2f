#pragma once

#include "ui/screens/Menu.h"

namespace cogwick {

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
    /// `stage` is for a level of the campaign.
    ResultsMenu(Shell& shell, Results results, std::optional<std::size_t> stage,
                std::function<void()> restart)
        : Menu(shell), _results(std::move(results)), _stage(stage), _restart(std::move(restart)) {}

    const Results& results() const { return _results; }
    Page page() override;
    void command(MenuCommand command) override;

private:
    void back() override {}
    void drawHead(DrawList& list, Renderer& renderer, const RectF& area) override;

    Results _results;
    std::optional<std::size_t> _stage;
    std::function<void()> _restart;
    double _lastStrayPress = shell().uptime();
};

} // namespace cogwick
