#include "game/art/Mirror.h"

#include <algorithm>
#include <bit>

namespace cogwick {
namespace {

bool swapsAxes(unsigned flips) {
    return (flips & Cutout::FlipDiagonal) != 0;
}

/// Two flips make a turn. An odd number makes left hands right, and turns go the other way.
bool swapsHands(unsigned flips) {
    return std::popcount(flips) % 2 == 1;
}

std::uint8_t withXAndYSwapped(unsigned flips) {
    constexpr unsigned both = Cutout::FlipX | Cutout::FlipY;
    return static_cast<std::uint8_t>(std::popcount(flips & both) == 1 ? flips ^ both : flips);
}

/// Flips a sprite's picture, and leaves its rectangle.
void flipPicture(Sprite& sprite, std::uint8_t flips) {
    std::uint8_t before = sprite.cutout.flips;
    if (sprite.stretch.x < 0) {
        sprite.stretch.x = -sprite.stretch.x;
        before ^= Cutout::FlipX;
    }
    sprite.cutout.flips = (swapsAxes(flips) ? withXAndYSwapped(before) : before) ^ flips;
}

} // namespace

Vec2 Mirror::operator()(Vec2 point) const {
    Vec2 local = rotated(point - center, -angle);
    local = swapsAxes(flips) ? Vec2{-local.y, -local.x} : local;
    return center + rotated({(flips & Cutout::FlipX) != 0 ? -local.x : local.x,
                             (flips & Cutout::FlipY) != 0 ? -local.y : local.y},
                            angle);
}

RectF Mirror::operator()(const RectF& area) const {
    std::array corners{area.min, area.max, Vec2{area.min.x, area.max.y},
                       Vec2{area.max.x, area.min.y}};
    std::ranges::transform(corners, corners.begin(), *this);
    return RectF::covering(corners);
}

Polygon Mirror::operator()(Polygon outline) const {
    std::ranges::transform(outline, outline.begin(), *this);
    if (swapsHands(flips)) {
        std::ranges::reverse(outline);
    }
    return outline;
}

Sprite Mirror::operator()(Sprite sprite) const {
    flipPicture(sprite, flips);
    sprite.rect = {(*this)(sprite.rect.center), flippedSize(sprite.rect.size, flips),
                   swapsHands(flips) ? 2 * angle - sprite.rect.angle : sprite.rect.angle};
    sprite.stretch = flippedSize(sprite.stretch, flips);
    return sprite;
}

Painting Mirror::operator()(Painting painting) const {
    painting.bounds = (*this)(painting.bounds);
    for (Painting::Coat& coat : painting.coats) {
        std::ranges::transform(coat.outlines, coat.outlines.begin(), *this);
    }
    return painting;
}

Mirror Mirror::inverse() const {
    return {swapsAxes(flips) ? withXAndYSwapped(flips) : flips, center, angle};
}

Vec2 flippedSize(Vec2 size, unsigned flips) {
    return swapsAxes(flips) ? Vec2{size.y, size.x} : size;
}

DrawList::Command mirrored(DrawList::Command command, const Mirror& mirror) {
    if (auto* sprite = std::get_if<Sprite>(&command)) {
        *sprite = mirror(*sprite);
    } else if (auto* line = std::get_if<Line>(&command)) {
        line->from = mirror(line->from);
        line->to = mirror(line->to);
    } else if (auto* triangle = std::get_if<Triangle>(&command)) {
        std::ranges::transform(triangle->corners, triangle->corners.begin(), mirror);
    } else if (auto* panel = std::get_if<Panel>(&command)) {
        panel->area = RectF::around(mirror(panel->area.center()),
                                    flippedSize(panel->area.size(), mirror.flips));
    } else if (auto* text = std::get_if<Text>(&command)) {
        text->anchor = mirror(text->anchor);
    }
    return command;
}

DrawList::Command flippedInPlace(DrawList::Command command, std::uint8_t flips) {
    if (auto* sprite = std::get_if<Sprite>(&command)) {
        flipPicture(*sprite, flips);
    }
    return command;
}

} // namespace cogwick
