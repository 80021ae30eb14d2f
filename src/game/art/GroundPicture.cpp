#include "game/art/GroundPicture.h"

#include "game/art/SharedPainting.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {

GroundPicture::GroundPicture(const Region& region, const Look& look, Substance substance,
                             GroundArt::Origin origin, const Level& level)
    : _level(level), _look(look), _bounds(boundsOf(region)) {
    if (look.hasImage()) {
        _outline = region;
        return;
    }
    Region painted = region;
    if (look.flips != 0) {
        std::ranges::transform(painted, painted.begin(), Mirror{look.flips}.inverse());
    }
    _art.emplace(std::move(painted), substance, origin, level);
}

void GroundPicture::draw(DrawList& list, Vec2 moved, float age) const {
    constexpr float plantHeight = 1; // m
    if (_look.hidden ||
        !RectF{_bounds.min + moved, _bounds.max + moved}.grown(plantHeight).overlaps(list.view())) {
        return;
    }
    if (moved != _moved) {
        _moved = moved;
        _painting.reset();
    }
    const std::size_t first = list.commands().size();
    if (!_art) {
        drawImage(list, moved, age);
    } else if (_look.flips != 0) {
        drawFlippedArt(list, moved);
    } else {
        _art->draw(list, moved);
    }
    if (_look.tint != Color{}) {
        list.tintFrom(first, _look.tint);
    }
}

void GroundPicture::drawImage(DrawList& list, Vec2 moved, float age) const {
    if (!_painting) {
        const Region outline = shifted(_outline, moved);
        _painting =
            sharedPainting(_level, moved, outline,
                           fmt::format("pattern {} {} {} {}", _look.imageOffset.x,
                                       _look.imageOffset.y, _look.imageSize.x, _look.imageSize.y),
                           [&] {
                               return Painting{boundsOf(outline), {{Color{}, outline}}};
                           });
    }
    list.add(Mural{.painting = _painting,
                   .pattern = _look.cutoutAt(age),
                   .patternCorner = _look.imageOffset + moved,
                   .patternSize = _look.imageSize});
}

void GroundPicture::drawFlippedArt(DrawList& list, Vec2 moved) const {
    const Mirror mirror{_look.flips};
    _unflipped.begin(mirror.inverse()(list.view()));
    _art->draw(_unflipped, mirror.inverse()(moved));
    for (const DrawList::Command& command : _unflipped.commands()) {
        const auto* mural = std::get_if<Mural>(&command);
        if (mural != nullptr && !_painting) {
            _painting = sharedPainting(
                _level, moved, {},
                fmt::format("{} flipped {}", fmt::ptr(mural->painting.get()), _look.flips),
                [&] { return mirror(*mural->painting); });
        }
        list.add(mural != nullptr ? Mural{_painting} : mirrored(command, mirror));
    }
}

} // namespace cogwick
