#include "game/art/GroundArt.h"

#include "cogwick/core/Random.h"
#include "game/art/SharedPainting.h"
#include "game/art/Textures.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr auto palette = GroundPalette::of;
/// In Substance's order.
constexpr std::array<GroundPalette, substanceNames.size()> palettes{
    palette(0x2E2740, 0x665A7C, 0x766A8C, 0xA595AD, 0xF0D5BC, {1, 0.5F}),
    palette(0x3F2620, 0x8A5838, 0x96603C, 0xC98A54, 0xF5CB8E, {2, 0.5F}),
    palette(0x24253A, 0x4C516C, 0x565B78, 0x8D93AD, 0xDDE0EE, {1, 1}),
    palette(0x4A78B0, 0x6FAAD8, 0x8FCBEB, 0xC4ECFA, 0xFFFFFF, {}),
    palette(0x17504F, 0x23877F, 0x2A9D90, 0x45C9B2, 0xC6FFE6, {}),
};

/// The same numbers for the same spot, so that details stay put from frame to frame.
Random randomAt(Vec2 point) {
    return Random(static_cast<std::uint64_t>(std::llround(point.x * 16) * 1'000'003 +
                                             std::llround(point.y * 16)));
}

std::string_view anyOf(std::span<const std::string_view> sprites, Random& random) {
    return sprites[random.below(sprites.size())];
}

enum class Face : std::uint8_t { Top, Underside };

/// Calls visit(point, slope, random) about every `spacing` metres along the gentle faces within
/// `area`.
template <class Visit>
void along(Face face, std::span<const GroundArt::Edge> edges, const RectF& area, float spacing,
           Visit visit) {
    for (const GroundArt::Edge& edge : edges) {
        const Vec2 start = face == Face::Top ? edge.to : edge.from;
        const Vec2 end = face == Face::Top ? edge.from : edge.to;
        Vec2 from = start;
        Vec2 to = end;
        if (end.x - start.x <= 0.8F * std::abs(end.y - start.y) || !clipSegment(from, to, area)) {
            continue;
        }
        for (auto slot = std::lround(std::ceil(from.x / spacing));
             static_cast<float>(slot) * spacing < to.x; ++slot) {
            const Vec2 point = lerp(
                start, end, (static_cast<float>(slot) * spacing - start.x) / (end.x - start.x));
            Random random = randomAt(point);
            visit(point, angleOf(end - start), random);
        }
    }
}

/// Appends the edges that lie at least partly between the two.
void findEdges(const Region& region, float left, float right, std::vector<GroundArt::Edge>& edges) {
    for (const Polygon& polygon : region) {
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const GroundArt::Edge edge{polygon[i], polygon[(i + 1) % polygon.size()]};
            if (std::max(edge.from.x, edge.to.x) >= left &&
                std::min(edge.from.x, edge.to.x) <= right) {
                edges.push_back(edge);
            }
        }
    }
}

/// Round tongues of turf or snow that hang over the soil.
Region fringe(const Region& region, const RectF& bounds) {
    constexpr float widest = 2000; // m: beyond this there would be too many
    constexpr int sides = 12;
    Region tongues;
    if (bounds.size().x > widest) {
        return tongues;
    }
    std::vector<GroundArt::Edge> edges;
    findEdges(region, bounds.min.x, bounds.max.x, edges);
    along(Face::Top, edges, bounds.grown(1), 0.42F,
          [&](Vec2 point, float /*slope*/, Random& random) {
              const Vec2 center = point - Vec2{0, random.between(0.2F, 0.34F)};
              const float radius = random.between(0.16F, 0.26F);
              Polygon& tongue = tongues.emplace_back();
              for (int i = 0; i < sides; ++i) {
                  tongue.push_back(center +
                                   rotated({radius, 0}, 2 * pi * static_cast<float>(i) / sides));
              }
          });
    return intersection(tongues, region);
}

Painting paint(const Region& region, const GroundPalette& colors, bool isEarth) {
    const RectF bounds = boundsOf(region);
    const auto topBand = [&](const Region& of, float depth) {
        return difference(of, shifted(of, {0, -depth}));
    };
    const Region inside = inflated(region, isEarth ? -0.14F : -0.06F);
    Painting painting{bounds, {{colors.rim, region}, {colors.fill, inside}}};
    if (isEarth) {
        painting.coats.push_back(
            {colors.rim.faded(0.3F), textures::stones(inside, bounds, {3.6F, 1.5F})});
        painting.coats.push_back(
            {colors.rim.faded(0.42F), textures::stones(inside, bounds, {1.5F, 1})});
        painting.coats.push_back({colors.band.faded(0.4F), topBand(region, 1.7F)});
        painting.coats.push_back({colors.band, topBand(region, 0.9F)});
        const bool isMasonry = colors.course != Vec2{};
        painting.coats.push_back(
            isMasonry ? Painting::Coat{colors.rim.faded(0.45F),
                                       textures::joints(inside, bounds, colors.course)}
                      : Painting::Coat{colors.top, fringe(region, bounds)});
        painting.coats.push_back({colors.top, topBand(region, 0.3F)});
    } else {
        painting.coats.push_back({colors.band, topBand(inside, 0.45F)});
        painting.coats.push_back(
            {colors.rim.faded(0.55F), textures::joints(inside, bounds, colors.course)});
        painting.coats.push_back({colors.top, topBand(region, 0.2F)});
    }
    painting.coats.push_back({colors.lit, topBand(region, 0.08F)});
    return painting;
}

} // namespace

GroundArt::GroundArt(Region region, Substance substance, Origin origin, const Level& level)
    : _substance(substance), _origin(origin), _level(level), _theme(Theme::of(level)),
      _region(std::move(region)) {}

void GroundArt::draw(DrawList& list, Vec2 moved) const {
    constexpr float widestDetailedView = 400; // m
    const bool isEarth = _origin == Origin::Grown && _substance == Substance::Stone;
    if (moved != _moved) {
        _region = shifted(std::move(_region), moved - _moved);
        _moved = moved;
        _painting.reset();
        _near = {};
    }
    if (!_painting) {
        const auto substance = static_cast<std::size_t>(_substance);
        _painting = sharedPainting(
            _level, moved, _region, isEarth ? _theme.name : substanceNames.at(substance), [&] {
                return paint(_region, isEarth ? _theme.ground : palettes.at(substance), isEarth);
            });
    }
    const bool detailed = isEarth && length(list.view().size()) < widestDetailedView;
    if (detailed) {
        lookAround(list.view());
        drawPlants(list);
        drawHangingThings(list);
    }
    list.add(Mural{_painting});
    if (detailed) {
        drawBuriedThings(list);
    }
}

void GroundArt::lookAround(const RectF& view) const {
    constexpr float reach = 6; // m beyond the view at which details are still tested
    if (view.min.x - reach < _near.min.x || view.max.x + reach > _near.max.x) {
        _near = view.grown(3 * reach);
        _nearEdges.clear();
        _nearEdges.reserve(256);
        findEdges(_region, _near.min.x, _near.max.x, _nearEdges);
    }
}

// By the edges that an upright ray from it crosses.
bool GroundArt::isInside(Vec2 point) const {
    return std::ranges::count_if(_nearEdges,
                                 [point](const Edge& edge) {
                                     return (edge.from.x <= point.x) != (edge.to.x <= point.x) &&
                                            (cross(edge.to - edge.from, point - edge.from) < 0) ==
                                                (edge.from.x < edge.to.x);
                                 }) %
               2 ==
           1;
}

void GroundArt::drawPlants(DrawList& list) const {
    along(Face::Top, _nearEdges, list.view().grown(1), 0.55F,
          [&](Vec2 point, float slope, Random& random) {
              const bool isFlower = random.chance(0.08F);
              const Vec2 size = isFlower ? Vec2{0.4F, 0.6F} : Vec2{0.6F, 0.4F};
              const Vec2 halfRoot = rotated({size.x / 2, 0}, slope);
              const Vec2 soil = point - Vec2{0, 0.2F};
              if ((isFlower || random.chance(0.45F)) && isInside(soil + halfRoot) &&
                  isInside(soil - halfRoot)) {
                  const std::string_view name =
                      isFlower ? anyOf(_theme.flowers, random) : anyOf(_theme.tufts, random);
                  list.add(
                      Sprite{name, {point + rotated({0, size.y / 2 - 0.04F}, slope), size, slope}});
              }
          });
}

void GroundArt::drawHangingThings(DrawList& list) const {
    constexpr float size = 0.6F; // m
    along(Face::Underside, _nearEdges, list.view().grown(1), 0.8F,
          [&](Vec2 point, float /*slope*/, Random& random) {
              if (random.chance(0.35F) && isInside(point + Vec2{size / 2, 0.35F}) &&
                  isInside(point + Vec2{-size / 2, 0.35F})) {
                  list.add(Sprite{anyOf(_theme.hanging, random),
                                  {point - Vec2{0, size / 2 - 0.08F}, {size, size}}});
              }
          });
}

void GroundArt::drawBuriedThings(DrawList& list) const {
    constexpr float cell = 2; // m
    const RectF seen = list.view().grown(cell);
    const RectF own = _painting->bounds.grown(cell);
    const RectF area{{std::max(seen.min.x, own.min.x), std::max(seen.min.y, own.min.y)},
                     {std::min(seen.max.x, own.max.x), std::min(seen.max.y, own.max.y)}};
    for (long row = std::lround(area.min.y / cell); row <= std::lround(area.max.y / cell); ++row) {
        for (long column = std::lround(area.min.x / cell); column <= std::lround(area.max.x / cell);
             ++column) {
            const Vec2 middle = Vec2{static_cast<float>(column), static_cast<float>(row)} * cell;
            Random random = randomAt(middle);
            const Vec2 spot =
                middle + Vec2{random.between(-0.65F, 0.65F), random.between(-0.65F, 0.65F)};
            const auto isBuried = [&](Vec2 offset) { return isInside(spot + offset); };
            if (random.chance(0.5F) && _painting->bounds.contains(spot) &&
                std::ranges::all_of(
                    std::array<Vec2, 4>{
                        {{-0.6F, 1.4F}, {0.6F, 1.4F}, {-0.6F, -0.6F}, {0.6F, -0.6F}}},
                    isBuried)) {
                list.add(Sprite{anyOf(_theme.buried, random), {spot, {0.6F, 0.6F}}});
            }
        }
    }
}

} // namespace cogwick
