#pragma once

#include "ui/Shell.h"
#include "ui/widgets/Land.h"
#include "view/Particles.h"

namespace cogwick {

/// The light goes through a pack's worlds one by one. Then the sun rises, over its totals.
class EndingScreen : public Screen {
public:
    EndingScreen(Shell& shell, std::shared_ptr<const Pack> pack);

    void handle(const SDL_Event& event, const Controls::Heard& heard) override;
    void advance(std::chrono::nanoseconds elapsed) override;
    void render(Renderer& renderer) override;

private:
    float worldsTime() const;
    void drawWorlds(DrawList& list) const;
    void drawDawn(DrawList& list, float age);

    Shell& _shell;
    std::shared_ptr<const Pack> _pack;
    Land _land;
    std::vector<std::string> _lines;
    Particles _fireworks;
    Random _random{9};
    float _age = 0;
    float _untilFirework = 1;
};

} // namespace cogwick
