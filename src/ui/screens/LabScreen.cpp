#include "ui/screens/LabScreen.h"

#include "ui/screens/TitleScreen.h"
#include "view/Keycap.h"
#include "view/Style.h"

#include <utility>

namespace cogwick {
namespace {

using lab::BallPit;

constexpr float labPanelHeight = 3.6F;
constexpr Vec2 leastLabScreen{26, 15};

RectF labScreenView(Vec2 pixels) {
    return RectF::around(leastLabScreen / 2, fitView(leastLabScreen, pixels));
}

} // namespace

LabScreen::LabScreen(Shell& shell, std::size_t balls, lab::Algorithm algorithm,
                     std::optional<int> threads)
    : _shell(shell), _startCount(balls), _threads(threads),
      _pit(std::in_place, balls, algorithm, threads), _commands(makeCommands()) {
    shell.audio().playTune("works");
}

std::vector<LabScreen::Command> LabScreen::makeCommands() {
    const auto scatter = [this] {
        for (int i = 0; i < 1000; ++i) {
            pour(pointIn(BallPit::room, {_random.between(0, 1), _random.between(0, 1)}), 1);
        }
    };
    const auto next = [this] {
        _pit->setAlgorithm(static_cast<lab::Algorithm>(
            (static_cast<std::size_t>(_pit->algorithm()) + 1) % lab::algorithmNames.size()));
    };
    const auto reset = [this] {
        _pit.emplace(_startCount, lab::Algorithm{_pit->algorithm()}, _threads);
        _isFull = false;
    };
    return {
        {"algorithm", SDLK_b, SDL_CONTROLLER_BUTTON_X, next},
        {"grid", SDLK_g, SDL_CONTROLLER_BUTTON_Y, [this] { _showsGrid = !_showsGrid; }},
        {"1,000 more", SDLK_SPACE, SDL_CONTROLLER_BUTTON_A, scatter},
        {"reset", SDLK_r, SDL_CONTROLLER_BUTTON_B, reset},
        {"title screen", SDLK_ESCAPE, SDL_CONTROLLER_BUTTON_START, [this] { goToTitle(_shell); }}};
}

RectF LabScreen::worldView() const {
    constexpr float margin = 0.2F; // screen units
    const RectF screen = labScreenView(_shell.display().renderer().size());
    const float metres = BallPit::room.size().y / (leastLabScreen.y - labPanelHeight - 2 * margin);
    return RectF::around(BallPit::room.center() - Vec2{0, labPanelHeight / 2 * metres},
                         screen.size() * metres);
}

RectF LabScreen::buttonArea(std::size_t index) const {
    return RectF::around({22.9F, labPanelHeight - 0.5F - 0.65F * static_cast<float>(index)},
                         {5.4F, 0.6F});
}

void LabScreen::handle(const SDL_Event& event, const Controls::Heard& heard) {
    const Renderer& renderer = _shell.display().renderer();
    _pointer = pointerOf(event) ? renderer.fractionAt(*pointerOf(event)) : _pointer;
    const bool clicked = event.type == SDL_MOUSEBUTTONDOWN;
    for (std::size_t i = 0; i < _commands.size(); ++i) {
        const Command& command = _commands[i];
        if ((heard.pressed && heard.pressed->letter() == command.key) ||
            heard.pressed == Button{Device::Gamepad, command.padButton} ||
            (clicked &&
             buttonArea(i).contains(pointIn(labScreenView(renderer.size()), _pointer)))) {
            return command.run();
        }
    }
    if (clicked || event.type == SDL_MOUSEBUTTONUP) {
        (event.button.button == SDL_BUTTON_RIGHT ? _poursThree : _poursOne) = clicked;
    }
}

void LabScreen::pour(Vec2 place, int count) {
    for (int i = 0; i < count && BallPit::room.contains(place); ++i) {
        _isFull = !_pit->pour(place);
    }
}

// At most a few steps, within a budget. What can't keep up slows the balls, and never the window.
void LabScreen::advance(std::chrono::nanoseconds elapsed) {
    constexpr std::chrono::milliseconds budget{10};
    constexpr float readoutInterval = 0.25F; // s
    const float seconds = std::chrono::duration<float>(elapsed).count();
    const auto start = std::chrono::steady_clock::now();
    _owed = std::min(_owed + seconds, 3 * BallPit::dt);
    pour(pointIn(worldView(), _pointer), _poursThree ? 3 : _poursOne ? 1 : 0);
    while (_owed >= BallPit::dt / 2 && std::chrono::steady_clock::now() - start < budget / 2 &&
           _pit->advance(budget)) {
        _owed -= BallPit::dt;
        _graph.add(static_cast<std::size_t>(_pit->algorithm()), _pit->balls().size(),
                   _pit->lastStep().time.count());
    }
    ++_frames;
    _sinceReadout += seconds;
    if (_sinceReadout > readoutInterval) {
        const BallPit::Step& step = _pit->lastStep();
        _readout = {fmt::format("{:.0f}", static_cast<float>(std::exchange(_frames, 0)) /
                                              std::exchange(_sinceReadout, 0)),
                    fmt::format("{}{}", _pit->balls().size(), _isFull ? ", full" : ""),
                    fmt::to_string(step.tested), fmt::to_string(step.colliding),
                    fmt::format("{:.2f} ms", step.time.count())};
    }
}

void LabScreen::drawBalls() {
    constexpr std::array colors{0x7DE8FFU, 0x8CFF9AU, 0xFFC247U, 0xFF9A70U, 0xE39BFFU};
    _list.add(Panel{BallPit::room.grown(0.2F), style::brass});
    _list.add(Panel{BallPit::room, Color::rgb(0x0F0D1E)});
    if (_showsGrid) {
        const bool isAtWork = _pit->algorithm() == lab::Algorithm::Quadtree;
        _gridPairs.clear();
        if (!isAtWork) {
            _gridSearch.search(_pit->balls(), _gridPairs);
        }
        (isAtWork ? _pit->tree() : _gridSearch.tree())
            .forEachSplit([&](const RectF& cell, Vec2 middle) {
                for (Line line : {Line{{cell.min.x, middle.y}, {cell.max.x, middle.y}},
                                  Line{{middle.x, cell.min.y}, {middle.x, cell.max.y}}}) {
                    line.color = Color::rgb(0x5A4F94);
                    if (clipSegment(line.from, line.to, BallPit::room)) {
                        _list.add(line);
                    }
                }
            });
    }
    std::size_t index = 0;
    for (const lab::Ball& ball : _pit->balls()) {
        _list.add(Panel{RectF{ball.position, ball.position}.grown(ball.radius),
                        Color::rgb(colors.at(index++ % colors.size())), ball.radius});
    }
}

void LabScreen::drawPanel(Renderer& renderer) {
    constexpr std::array captions{"frames a second", "balls", "pairs tested", "pairs colliding",
                                  "step"};
    const Device device = _shell.controls().device();
    for (std::size_t i = 0; i < captions.size(); ++i) {
        const RectF button = buttonArea(i);
        const float y = button.center().y;
        _list.add(Text{captions.at(i), {0.4F, y}, 0.38F, style::faintInk});
        _list.add(Text{_readout.at(i), {6.2F, y}, 0.42F, style::ink, Text::Align::Right});
        const std::string key =
            device == Device::Gamepad
                ? Button::pad(_commands[i].padButton).label(_shell.controls().padStyle())
                : SDL_GetKeyName(_commands[i].key);
        drawKeycap(
            _list,
            RectF::around({button.min.x + 0.9F, y}, keycapSize(renderer, _list.view(), key, 0.52F)),
            key);
        _list.add(Text{_commands[i].label, {button.min.x + 2, y}, 0.38F, style::faintInk});
    }
    _graph.draw(_list, {{7, 0.15F}, {19.6F, labPanelHeight - 0.1F}},
                static_cast<std::size_t>(_pit->algorithm()));
    if (_pit->balls().size() == _startCount) {
        _list.add(
            Text{.anchor = {13, 9.3F},
                 .size = 0.55F,
                 .color = style::ink,
                 .align = Text::Align::Center,
                 .lasting = "Hold the left button to pour balls, or the right to pour more."});
    }
}

void LabScreen::render(Renderer& renderer) {
    renderer.beginFrame();
    _list.begin(worldView());
    _list.add(Panel{_list.view().grown(1), style::solidPanel});
    drawBalls();
    renderer.draw(_list);
    _list.begin(labScreenView(renderer.size()));
    drawPanel(renderer);
    renderer.draw(_list);
}

} // namespace cogwick
