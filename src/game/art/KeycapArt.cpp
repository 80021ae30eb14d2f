#include "game/art/KeycapArt.h"

#include "game/art/PanelStyle.h"

#include <algorithm>

namespace cogwick {
namespace {

Text keyText(const std::string& label, Vec2 center, float height, float opacity) {
    return {label, center, 0.58F * height, style::solidPanel.faded(opacity), Text::Align::Center};
}

} // namespace

Vec2 keycapSize(const std::function<Vec2(const Text&)>& measure, const std::string& label,
                float height) {
    return {std::max(measure(keyText(label, {}, height, 1)).x + height / 2, height), height};
}

void drawKeycap(DrawList& list, const RectF& area, const std::string& label, float opacity) {
    const float height = area.size().y;
    const RectF face{area.min + Vec2{0, 0.12F * height}, area.max};
    list.add(Panel{area, Color::rgb(0xA8895C).faded(opacity), 0.2F * height});
    list.add(Panel{face, style::ink.faded(opacity), 0.2F * height});
    list.add(keyText(label, face.center(), height, opacity));
}

} // namespace cogwick
