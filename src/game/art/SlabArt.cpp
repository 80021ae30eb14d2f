#include "game/art/SlabArt.h"

#include "cogwick/core/Random.h"
#include "physics/ConvexPieces.h"

namespace cogwick {
namespace {

struct SlabColors {
    Color fill;
    Color light;
    Color shade;
};

/// In Substance's order.
constexpr std::array<SlabColors, substanceNames.size()> slabColors{{
    {Color::rgb(0x94859F), Color::rgb(0xD8CBDF), Color::rgb(0x655876)},
    {Color::rgb(0xC98A54), Color::rgb(0xFFDCA0), Color::rgb(0x96603C)},
    {Color::rgb(0x8D93AD), Color::rgb(0xCFD2E3), Color::rgb(0x565B78)},
    {Color::rgb(0xA5D8F3), Color::rgb(0xF0FBFF), Color::rgb(0x6FA8D6)},
    {Color::rgb(0x5FB7A5), Color::rgb(0xB5F0DF), Color::rgb(0x37796F)},
}};
constexpr Color slabOutline = Color::rgb(0x261C33);
constexpr float outlineWidth = 0.04F; // m
constexpr float bevelWidth = 0.06F;   // m
constexpr float rivetInset = 0.13F;   // m

} // namespace

SlabArt::Parts SlabArt::makeParts() const {
    constexpr std::size_t mostRivets = 40;
    constexpr float rivetSpacing = 0.3F; // m
    Parts parts{.bevel = inflated(_region, -(outlineWidth + bevelWidth) / 2)};
    for (const b2Polygon& piece : convexPieces(_region)) {
        for (int i = 2; i < piece.count; ++i) {
            parts.fill.push_back({fromB2(piece.vertices[0]), fromB2(piece.vertices[i - 1]),
                                  fromB2(piece.vertices[i])});
        }
    }

    const Region inner = inflated(_region, -rivetInset);
    const bool isRiveted = _substance == Substance::Wood || _substance == Substance::Metal;
    for (const Polygon& outline : isRiveted ? inner : Region()) {
        for (const Vec2 corner : outline) {
            const auto isNear = [&](Vec2 rivet) { return length(rivet - corner) < rivetSpacing; };
            if (parts.rivets.size() < mostRivets && std::ranges::none_of(parts.rivets, isNear)) {
                parts.rivets.push_back(corner);
            }
        }
    }

    // Short strokes along its length.
    const RectF bounds = boundsOf(_region);
    const Vec2 along = bounds.size().x >= bounds.size().y ? Vec2{1, 0} : Vec2{0, 1};
    Random random(parts.fill.size());
    for (int left = static_cast<int>(std::min(8 * bounds.size().x * bounds.size().y, 60.0F));
         left > 0 && _substance != Substance::Metal; --left) {
        const Vec2 from{random.between(bounds.min.x, bounds.max.x),
                        random.between(bounds.min.y, bounds.max.y)};
        const Vec2 to = from + along * random.between(0.15F, 0.5F);
        if (contains(inner, from) && contains(inner, to)) {
            parts.grain.emplace_back(from, to);
        }
    }
    return parts;
}

void SlabArt::draw(DrawList& list, const RotatedRectF& pose) const {
    constexpr Vec2 towardLight{0.37F, 0.93F};
    if (!_parts) {
        _parts = makeParts();
    }
    const SlabColors& colors = slabColors.at(static_cast<std::size_t>(_substance));
    const auto drawEdges = [&](const Region& region, float width, const auto& colorFacing) {
        for (const Polygon& outline : region) {
            for (std::size_t i = 0; i < outline.size(); ++i) {
                const Vec2 from = pose.toWorld(outline[i]);
                const Vec2 to = pose.toWorld(outline[(i + 1) % outline.size()]);
                const Vec2 along = normalized(to - from);
                list.add(Line{from - along * (width / 3), to + along * (width / 3), width,
                              colorFacing(turnedRight(along))});
            }
        }
    };

    for (const auto& [a, b, c] : _parts->fill) {
        list.add(Triangle{{pose.toWorld(a), pose.toWorld(b), pose.toWorld(c)}, colors.fill});
    }
    for (const auto& [from, to] : _parts->grain) {
        list.add(Line{pose.toWorld(from), pose.toWorld(to), 0.03F, colors.shade});
    }
    drawEdges(_parts->bevel, bevelWidth, [&](Vec2 normal) {
        const float lit = dot(normal, towardLight);
        return lit > 0 ? colors.light.faded(lit) : colors.shade.faded(-lit);
    });
    drawEdges(_region, outlineWidth, [](Vec2 /*normal*/) { return slabOutline; });
    for (const Vec2 rivet : _parts->rivets) {
        list.add(Sprite{"entities/bolt", {pose.toWorld(rivet), {0.11F, 0.11F}}});
    }
}

} // namespace cogwick
