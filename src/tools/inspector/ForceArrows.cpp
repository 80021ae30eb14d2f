#include "tools/inspector/ForceArrows.h"

#include "tools/Gui.h"
#include "tools/inspector/ForcePanel.h"

#include <algorithm>

namespace cogwick {
namespace {

/// Beyond the tip, and further out for as long as the body or another label is in the way.
RectF placeLabel(const ForceArrow& arrow, Vec2 heading, const RectF& body,
                 const std::vector<ForceArrow>& placed, float unit) {
    const ImVec2 text = ImGui::CalcTextSize(arrow.label.c_str());
    const Vec2 size{text.x + unit / 2, text.y + 2};
    const Vec2 tip = arrow.to + heading * (unit / 3);
    const float toEdge =
        1 / std::max(std::abs(heading.x) / size.x, std::abs(heading.y) / size.y) / 2;
    RectF box = RectF::around(tip + heading * toEdge, size);
    const bool isBodySmall = length(body.size()) < 12 * unit; // A floor has room for labels on it.
    while (isBodySmall && box.overlaps(body)) {
        box = RectF::around(box.center() + heading * (unit / 4), size);
    }
    const auto isInTheWay = [&](const ForceArrow& other) { return other.labelBox.overlaps(box); };
    while (std::ranges::any_of(placed, isInTheWay)) {
        box = RectF::around(box.center() + Vec2{0, std::copysign(unit / 4, heading.y)}, size);
    }
    return box;
}

} // namespace

std::vector<ForceArrow> arrowsFor(const FreeBody& body, Vec2 center, const RectF& bounds,
                                  const ToPixel& toPixel, float unit) {
    constexpr std::size_t mostArrows = 12;
    constexpr float leastShare = 0.002F; // of the largest
    std::vector<BodyForce> forces = body.forces;
    const auto sizeOf = [](const BodyForce& force) { return length(force.vector); };
    std::ranges::stable_sort(forces, std::greater(), sizeOf);
    forces.resize(std::min(forces.size(), mostArrows));

    const RectF seen =
        RectF::covering(std::array{toPixel(bounds.min), toPixel(bounds.max)}).grown(0.8F * unit);
    std::vector<ForceArrow> arrows;
    const float largest = forces.empty() ? 0 : sizeOf(forces.front());
    // Its weight always has the same length, unless that would make another too long.
    const auto weight = std::ranges::find(forces, BodyForce::Kind::Gravity, &BodyForce::kind);
    const float fullLength = std::max(largest, weight != forces.end() ? 1.5F * sizeOf(*weight) : 0);
    for (const BodyForce& force : forces) {
        if (sizeOf(force) <= leastShare * largest) {
            break;
        }
        const Vec2 heading = normalized({force.vector.x, -force.vector.y});
        const Vec2 from = toPixel(center + force.arm);
        ForceArrow arrow{
            from,
            from + heading * (10 * unit * sizeOf(force) / fullLength),
            withLettersInFont(fmt::format("{}  {} N", labelOf(force), roundedText(sizeOf(force)))),
            {},
            colorOf(force)};
        arrow.labelBox = placeLabel(arrow, heading, seen, arrows, unit);
        arrows.push_back(std::move(arrow));
    }
    return arrows;
}

void drawArrows(const std::vector<ForceArrow>& arrows, float unit) {
    const ImU32 dark = toGui(Color::rgb(0x14111F).faded(0.88F));
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (const ForceArrow& arrow : arrows) {
        const Vec2 extent = arrow.to - arrow.from;
        const Vec2 head = normalized(extent) * std::clamp(length(extent), 0.4F * unit, 0.8F * unit);
        const Vec2 neck = arrow.to - head;
        const Vec2 barb = turnedLeft(head) * 0.45F;
        list.AddLine(toGui(arrow.to), toGui(arrow.labelBox.center()),
                     toGui(arrow.color.faded(0.6F)));
        // Dark first, so that it shows on any art.
        list.AddLine(toGui(arrow.from), toGui(neck), dark, 0.4F * unit);
        list.AddTriangle(toGui(arrow.to), toGui(neck + barb), toGui(neck - barb), dark,
                         0.2F * unit);
        list.AddLine(toGui(arrow.from), toGui(neck), toGui(arrow.color), 0.2F * unit);
        list.AddTriangleFilled(toGui(arrow.to), toGui(neck + barb), toGui(neck - barb),
                               toGui(arrow.color));
        list.AddCircleFilled(toGui(arrow.from), 0.25F * unit, toGui(arrow.color));
    }
    for (const ForceArrow& arrow : arrows) {
        const Vec2 corner{std::round(arrow.labelBox.min.x), std::round(arrow.labelBox.min.y)};
        list.AddRectFilled(toGui(corner), toGui(corner + arrow.labelBox.size()), dark);
        list.AddText(toGui(corner + Vec2{std::round(unit / 4), 1}), toGui(arrow.color),
                     arrow.label.c_str());
    }
}

} // namespace cogwick
