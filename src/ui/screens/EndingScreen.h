#pragma once

#include "ui/Shell.h"
#include "view/Particles.h"

namespace cogwick {

/// Sunrise over the relit land, with a pack's totals.
class EndingScreen : public Screen {
public:
    EndingScreen(Shell& shell, std::shared_ptr<const Pack> pack);

    void handle(const SDL_Event& event, const Controls::Heard& heard) override;
    void advance(std::chrono::nanoseconds elapsed) override;
    void render(Renderer& renderer) override;

private:
    Shell& _shell;
    std::shared_ptr<const Pack> _pack;
    std::vector<std::string> _lines;
    Particles _fireworks;
    Random _random{9};
    float _age = 0;
    float _untilFirework = 1;
};

} // namespace cogwick
