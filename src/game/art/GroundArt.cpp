#include "game/art/GroundArt.h"

#include "cogwick/core/Random.h"

#include <algorithm>

namespace cogwick {
namespace {

struct Palette {
    Color rim, fill, band, top, lit;
    Vec2 course; ///< The size of one brick, plank or plate; zero for none.
};

constexpr Palette palette(std::uint32_t rim, std::uint32_t fill, std::uint32_t band,
                          std::uint32_t top, std::uint32_t lit, Vec2 course) {
    return {Color::rgb(rim), Color::rgb(fill), Color::rgb(band),
            Color::rgb(top), Color::rgb(lit),  course};
}

constexpr Palette earth = palette(0x4A3648, 0x2B2438, 0x4A3648, 0x3F8F72, 0xB5D97C, {});
/// In Substance's order.
constexpr std::array<Palette, substanceNames.size()> palettes{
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

/// Calls visit(point, slope, random) about every `spacing` metres along the gentle tops within
/// `area`.
template <class Visit>
void alongTops(const Region& region, const RectF& area, float spacing, Visit visit) {
    for (const Polygon& polygon : region) {
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Vec2 start = polygon[(i + 1) % polygon.size()];
            const Vec2 end = polygon[i];
            Vec2 from = start;
            Vec2 to = end;
            if (end.x - start.x <= 0.8F * std::abs(end.y - start.y) ||
                !clipSegment(from, to, area)) {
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
}

/// Round tongues of turf that hang over the soil.
Region fringe(const Region& region, const RectF& bounds) {
    constexpr float widest = 2000; // m: beyond this there would be too many
    constexpr int sides = 12;
    Region tongues;
    if (bounds.size().x > widest) {
        return tongues;
    }
    alongTops(region, bounds.grown(1), 0.42F, [&](Vec2 point, float /*slope*/, Random& random) {
        const Vec2 center = point - Vec2{0, random.between(0.2F, 0.34F)};
        const float radius = random.between(0.16F, 0.26F);
        Polygon& tongue = tongues.emplace_back();
        for (int i = 0; i < sides; ++i) {
            tongue.push_back(center + rotated({radius, 0}, 2 * pi * static_cast<float>(i) / sides));
        }
    });
    return intersection(tongues, region);
}

/// The gaps between bricks, planks or plates.
Region joints(const Region& region, const RectF& bounds, Vec2 course) {
    constexpr float mostCourses = 5000;
    constexpr float width = 0.05F; // m
    Region lines;
    if (course.x == 0 ||
        (bounds.size().x / course.x + 1) * (bounds.size().y / course.y + 1) > mostCourses) {
        return lines;
    }
    const auto add = [&](Vec2 center, Vec2 size) { lines.push_back(outlineOf({center, size})); };
    for (int row = 0; static_cast<float>(row) * course.y < bounds.size().y; ++row) {
        const float top = bounds.max.y - static_cast<float>(row) * course.y;
        add({bounds.center().x, top - course.y}, {bounds.size().x, width});
        const float start = bounds.min.x + (row % 2 == 1 && course.x > course.y ? course.x / 2 : 0);
        for (int column = 0; start + static_cast<float>(column) * course.x < bounds.max.x;
             ++column) {
            add({start + static_cast<float>(column) * course.x, top - course.y / 2},
                {width, course.y - 1.1F * width});
        }
    }
    return intersection(lines, region);
}

Painting paint(const Region& region, const Palette& colors, bool isEarth) {
    const RectF bounds = boundsOf(region);
    const auto topBand = [&](const Region& of, float depth) {
        return difference(of, shifted(of, {0, -depth}));
    };
    const Region inside = inflated(region, isEarth ? -0.14F : -0.06F);
    Painting painting{bounds, {{colors.rim, region}, {colors.fill, inside}}};
    if (isEarth) {
        painting.coats.push_back({colors.band.faded(0.4F), topBand(region, 1.7F)});
        painting.coats.push_back({colors.band, topBand(region, 0.9F)});
        painting.coats.push_back({colors.top, fringe(region, bounds)});
        painting.coats.push_back({colors.top, topBand(region, 0.3F)});
    } else {
        painting.coats.push_back({colors.band, topBand(inside, 0.45F)});
        painting.coats.push_back({colors.rim.faded(0.55F), joints(inside, bounds, colors.course)});
        painting.coats.push_back({colors.top, topBand(region, 0.2F)});
    }
    painting.coats.push_back({colors.lit, topBand(region, 0.08F)});
    return painting;
}

} // namespace

GroundArt::GroundArt(Region region, Substance substance, Origin origin)
    : _substance(substance), _origin(origin), _region(std::move(region)) {}

void GroundArt::draw(DrawList& list, Vec2 moved) const {
    constexpr float widestDetailedView = 150; // m
    const bool isEarth = _origin == Origin::Grown && _substance == Substance::Stone;
    if (moved != _moved) {
        _region = shifted(std::move(_region), moved - _moved);
        _moved = moved;
        _painting.reset();
    }
    if (!_painting) {
        _painting = std::make_shared<const Painting>(paint(
            _region, isEarth ? earth : palettes.at(static_cast<std::size_t>(_substance)), isEarth));
    }
    const bool detailed = isEarth && length(list.view().size()) < widestDetailedView;
    if (detailed) {
        drawPlants(list);
    }
    list.add(Mural{_painting});
    if (detailed) {
        drawBuriedThings(list);
    }
}

void GroundArt::drawPlants(DrawList& list) const {
    constexpr std::array<std::string_view, 3> tufts{"meadow/tuft_0", "meadow/tuft_1",
                                                    "meadow/tuft_2"};
    constexpr std::array<std::string_view, 2> flowers{"meadow/flower_0", "meadow/flower_1"};
    alongTops(_region, list.view().grown(1), 0.55F, [&](Vec2 point, float slope, Random& random) {
        const bool isFlower = random.chance(0.1F);
        const Vec2 size = isFlower ? Vec2{0.4F, 0.6F} : Vec2{0.6F, 0.4F};
        const Vec2 halfRoot = rotated({size.x / 2, 0}, slope);
        const Vec2 soil = point - Vec2{0, 0.2F};
        if ((isFlower || random.chance(0.45F)) && contains(_region, soil + halfRoot) &&
            contains(_region, soil - halfRoot)) {
            const std::string_view name = isFlower ? flowers.at(random.below(flowers.size()))
                                                   : tufts.at(random.below(tufts.size()));
            list.add(Sprite{name, {point + rotated({0, size.y / 2 - 0.04F}, slope), size, slope}});
        }
    });
}

void GroundArt::drawBuriedThings(DrawList& list) const {
    constexpr std::array<std::string_view, 4> things{"meadow/buried_0", "meadow/buried_1",
                                                     "meadow/buried_2", "meadow/buried_3"};
    constexpr float cell = 2; // m
    const RectF area = list.view().grown(cell);
    for (long row = std::lround(area.min.y / cell); row <= std::lround(area.max.y / cell); ++row) {
        for (long column = std::lround(area.min.x / cell); column <= std::lround(area.max.x / cell);
             ++column) {
            const Vec2 middle = Vec2{static_cast<float>(column), static_cast<float>(row)} * cell;
            Random random = randomAt(middle);
            const Vec2 spot =
                middle + Vec2{random.between(-0.65F, 0.65F), random.between(-0.65F, 0.65F)};
            const auto isBuried = [&](Vec2 offset) { return contains(_region, spot + offset); };
            if (random.chance(0.5F) && _painting->bounds.contains(spot) &&
                std::ranges::all_of(
                    std::array<Vec2, 4>{
                        {{-0.6F, 1.4F}, {0.6F, 1.4F}, {-0.6F, -0.6F}, {0.6F, -0.6F}}},
                    isBuried)) {
                list.add(Sprite{things.at(random.below(things.size())), {spot, {0.6F, 0.6F}}});
            }
        }
    }
}

} // namespace cogwick
