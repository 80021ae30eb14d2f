#include "view/Curtain.h"

#include "view/Style.h"

namespace cogwick {

void drawCurtain(DrawList& list, Vec2 center, float closed) {
    constexpr int corners = 4 * 10; // Four to a tooth.
    if (closed <= 0 || closed >= 1) {
        drawFade(list, closed);
        return;
    }
    const float reach = length(list.view().size()) / 2 + length(center - list.view().center());
    const float radius = reach * (1 - closed) * (1 - closed);
    const auto edge = [&](int corner) {
        const float angle =
            2 * pi * (static_cast<float>(corner) + (corner % 2 == 0 ? -0.2F : 0.2F)) / corners +
            closed;
        const Vec2 direction = rotated({1, 0}, angle);
        return std::pair(center + direction * (radius * (corner % 4 < 2 ? 1 : 1.22F)),
                         center + direction * (1.5F * reach));
    };
    for (int corner = 0; corner < corners; ++corner) {
        const auto [inner, outer] = edge(corner);
        const auto [nextInner, nextOuter] = edge((corner + 1) % corners);
        list.add(Triangle{{inner, outer, nextOuter}, style::solidPanel});
        list.add(Triangle{{inner, nextOuter, nextInner}, style::solidPanel});
    }
}

void drawFade(DrawList& list, float closed) {
    if (closed > 0) {
        list.add(Panel{list.view().grown(1), style::solidPanel.faded(closed)});
    }
}

} // namespace cogwick
