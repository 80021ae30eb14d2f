#include "tools/editor/Thumbnail.h"

#include <algorithm>

namespace cogwick {
namespace {

/// Nothing for what is left out.
std::optional<RectF> areaCoveredBy(const DrawList::Command& command) {
    if (const auto* sprite = std::get_if<Sprite>(&command)) {
        return sprite->name.starts_with("effects/") ? std::nullopt
                                                    : std::optional(sprite->rect.bounds());
    }
    if (const auto* line = std::get_if<Line>(&command)) {
        return RectF::covering(std::array{line->from, line->to}).grown(line->width / 2);
    }
    if (const auto* triangle = std::get_if<Triangle>(&command)) {
        return RectF::covering(triangle->corners);
    }
    if (const auto* panel = std::get_if<Panel>(&command)) {
        return panel->area;
    }
    if (const auto* mural = std::get_if<Mural>(&command)) {
        return mural->painting->coats.empty() ? std::nullopt
                                              : std::optional(mural->painting->bounds);
    }
    return std::nullopt;
}

/// Painted ground can't be moved, so a slab of its first colour stands for it.
DrawList::Command rescaled(DrawList::Command command, float scale, Vec2 shift, float angle) {
    const auto place = [&](Vec2 point) { return rotated(point * scale, angle) + shift; };
    if (const auto* mural = std::get_if<Mural>(&command)) {
        const Painting::Coat& coat = mural->painting->coats.front();
        command = Panel{coat.outlines.empty() || coat.outlines.front().empty()
                            ? RectF{}
                            : RectF::covering(coat.outlines.front()),
                        coat.color};
    }
    if (auto* sprite = std::get_if<Sprite>(&command)) {
        sprite->rect.center = place(sprite->rect.center);
        sprite->rect.angle += angle;
        sprite->rect.size = sprite->rect.size * scale;
    } else if (auto* line = std::get_if<Line>(&command)) {
        *line = {place(line->from), place(line->to), line->width * scale, line->color};
    } else if (auto* triangle = std::get_if<Triangle>(&command)) {
        std::ranges::transform(triangle->corners, triangle->corners.begin(), place);
    } else if (auto* panel = std::get_if<Panel>(&command)) {
        *panel = {RectF::around(place(panel->area.center()), panel->area.size() * scale),
                  panel->color, panel->cornerRadius * scale};
    }
    return command;
}

} // namespace

void drawThumbnail(DrawList& list, const DrawList& picture, const RectF& area) {
    std::optional<RectF> whole;
    for (const DrawList::Command& command : picture.commands()) {
        if (const std::optional<RectF> covered = areaCoveredBy(command)) {
            whole = covered->united(whole.value_or(*covered));
        }
    }
    if (!whole || whole->size() == Vec2{}) {
        return;
    }
    const float scale =
        1 / std::max(whole->size().x / area.size().x, whole->size().y / area.size().y);
    drawMoved(list, picture, scale, area.center() - whole->center() * scale);
}

void drawMoved(DrawList& list, const DrawList& picture, float scale, Vec2 shift, float angle) {
    for (const DrawList::Command& command : picture.commands()) {
        if (areaCoveredBy(command)) {
            list.add(rescaled(command, scale, shift, angle));
        }
    }
}

} // namespace cogwick
