#pragma once

#include "ui/widgets/Menu.h"

namespace cogwick {

class PlayScreen;

class PauseMenu : public Menu {
public:
    PauseMenu(Shell& shell, PlayScreen& play) : Menu(shell), _play(play) {}

    Page page() override;
    bool pressed(Button button) override;
    void draw(DrawList& list, Renderer& renderer) override;

private:
    void drawHead(DrawList& list, Renderer& renderer, const RectF& area) override;

    PlayScreen& _play;
};

} // namespace cogwick
