#include "view/LightMixer.h"

namespace cogwick {
namespace {

// Where lights meet, the colour is their weighted average. A flame's weight is 1.
constexpr float nightWeight = 0.14F;
constexpr float glimmerWeight = 0.25F;

} // namespace

void LightMixer::begin(const RectF& view, Vec2 pixels) {
    constexpr float nightLight = 0.27F; // What is left where no light falls.
    constexpr Rgb blue{0.42F, 0.55F, 1};
    constexpr Sum night{.shade = 1 - nightLight,
                        .hues = {blue.r * nightWeight, blue.g * nightWeight, blue.b * nightWeight},
                        .weight = nightWeight};
    _topLeft = {view.min.x, view.max.y};
    _spacing = view.size().y / pixels.y * LightMap::cellPixels;
    _map.points = LightMap::pointsFor(pixels);
    _sums.assign(static_cast<std::size_t>(_map.points.width) *
                     static_cast<std::size_t>(_map.points.height),
                 night);
}

void LightMixer::add(const Light& light) {
    constexpr float leastReach = 2.5F; // cells, or from far away it could fall between the points
    const float reach = std::max(light.reach, leastReach * _spacing);
    const RectF lit = light.area.bounds().grown(reach);
    if (!isFinite(lit.size())) {
        return;
    }
    const auto pointAt = [&](float metres, int count) {
        return static_cast<int>(
            std::clamp(std::ceil(metres / _spacing), 0.0F, static_cast<float>(count)));
    };
    const int left = pointAt(lit.min.x - _topLeft.x, _map.points.width);
    const int right = pointAt(lit.max.x - _topLeft.x, _map.points.width);
    const int top = pointAt(_topLeft.y - lit.max.y, _map.points.height);
    const int bottom = pointAt(_topLeft.y - lit.min.y, _map.points.height);

    const float weight = light.isFlame ? 1 : glimmerWeight;
    const float glare = light.isFlame ? 1 : 0;
    const auto share = [&](std::uint8_t channel) {
        return weight * static_cast<float>(channel) / 255;
    };
    const Rgb hue{share(light.color.r), share(light.color.g), share(light.color.b)};
    const float falloff = 1 / (reach * reach);
    const Vec2 half = light.area.size / 2;
    const Vec2 stride = rotated({_spacing, 0}, -light.area.angle); // In the area's frame.
    const Vec2 first = light.area.toLocal(
        _topLeft + Vec2{static_cast<float>(left), -static_cast<float>(top)} * _spacing);

    for (int row = top; row < bottom; ++row) {
        Vec2 place = first + turnedRight(stride) * static_cast<float>(row - top);
        Sum* sum = _sums.data() + std::ptrdiff_t{row} * _map.points.width + left;
        for (int column = left; column < right; ++column, ++sum, place += stride) {
            const Vec2 outside{std::max(std::abs(place.x) - half.x, 0.0F),
                               std::max(std::abs(place.y) - half.y, 0.0F)};
            const float closeness = 1 - dot(outside, outside) * falloff;
            if (closeness > 0) {
                const float amount = light.strength * closeness * closeness * closeness;
                sum->shade *= 1 - amount;
                sum->hues = {sum->hues.r + hue.r * amount, sum->hues.g + hue.g * amount,
                             sum->hues.b + hue.b * amount};
                sum->weight += weight * amount;
                sum->glare += (1 - sum->glare) * glare * amount * amount;
            }
        }
    }
}

const LightMap& LightMixer::finish(float darkness) {
    constexpr float paling = 0.56F; // Bright light is whiter than its flame.
    constexpr float thickestHaze = 0.22F;
    _map.filter.resize(_sums.size());
    _map.haze.resize(_sums.size());
    const auto byte = [](float share) { return static_cast<std::uint8_t>(255 * share); };
    for (std::size_t i = 0; i < _sums.size(); ++i) {
        const Sum& sum = _sums[i];
        const float brightness = 1 - sum.shade;
        const float white = paling * brightness;
        const auto mix = [&](float hues, std::uint8_t Color::*channel) {
            const float hue = hues / sum.weight;
            const float haze = darkness * thickestHaze * sum.glare * hue * std::sqrt(hue);
            const float light = brightness * (white + (1 - white) * hue);
            _map.filter[i].*channel = byte((1 - darkness * (1 - light)) * (1 - haze));
            _map.haze[i].*channel = byte(haze);
        };
        mix(sum.hues.r, &Color::r);
        mix(sum.hues.g, &Color::g);
        mix(sum.hues.b, &Color::b);
    }
    return _map;
}

} // namespace cogwick
