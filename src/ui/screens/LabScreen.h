#pragma once

#include "lab/BallPit.h"
#include "ui/Shell.h"
#include "ui/widgets/StepGraph.h"

namespace cogwick {

/// The collision lab, which shows why a broad phase matters.
class LabScreen : public Screen {
public:
    static constexpr std::size_t usualBalls = 500;

    LabScreen(Shell& shell, std::size_t balls, lab::Algorithm algorithm,
              std::optional<int> threads = std::nullopt);

    const lab::BallPit& pit() const { return *_pit; }

    void handle(const SDL_Event& event, const Controls::Heard& heard) override;
    void advance(std::chrono::nanoseconds elapsed) override;
    void render(Renderer& renderer) override;

private:
    struct Command {
        std::string label;
        SDL_Keycode key;
        int padButton;
        std::function<void()> run;
    };

    std::vector<Command> makeCommands();
    RectF worldView() const;
    RectF buttonArea(std::size_t index) const;
    void pour(Vec2 place, int count);
    void drawBalls();
    void drawPanel(Renderer& renderer);

    Shell& _shell;
    std::size_t _startCount;
    std::optional<int> _threads;
    std::optional<lab::BallPit> _pit;
    std::vector<Command> _commands;
    StepGraph _graph;
    DrawList _list;
    lab::TreeSearch _gridSearch; ///< For the grid, while another algorithm is at work.
    std::vector<lab::Pair> _gridPairs;
    Random _random{2};
    Vec2 _pointer; ///< From (0, 0) at the lower left to (1, 1).
    bool _poursOne = false;
    bool _poursThree = false;
    bool _showsGrid = false;
    bool _isFull = false;
    float _owed = 0; ///< Seconds not yet simulated.
    int _frames = 0;
    float _sinceReadout = 0;
    std::array<std::string, 5> _readout; ///< A few times a second, so that it can be read.
};

} // namespace cogwick
