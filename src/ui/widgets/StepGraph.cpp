#include "ui/widgets/StepGraph.h"

#include "view/Style.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

constexpr std::size_t ballsPerPoint = 100;

/// The least 1, 2 or 5 times a power of ten that is no less.
float roundedUp(float value) {
    const float power = std::pow(10.0F, std::floor(std::log10(value)));
    return power * (value <= power       ? 1.0F
                    : value <= 2 * power ? 2.0F
                    : value <= 5 * power ? 5.0F
                                         : 10.0F);
}

} // namespace

void StepGraph::add(std::size_t algorithm, std::size_t balls, float milliseconds) {
    float& mean =
        _curves.at(algorithm)
            .try_emplace((balls + ballsPerPoint / 2) / ballsPerPoint * ballsPerPoint, milliseconds)
            .first->second;
    mean = std::lerp(mean, milliseconds,
                     milliseconds < mean ? 0.5F : 0.1F); // A hiccup only ever adds time.
}

void StepGraph::draw(DrawList& list, const RectF& area, std::size_t current) const {
    constexpr std::array names{"brute force", "quadtree", "Box2D"};
    constexpr std::array colors{0xFF9A70U, 0x8CFF9AU, 0x7DE8FFU};
    Vec2 most{1000, 1};
    for (const auto& curve : _curves) {
        for (const auto& [balls, time] : curve) {
            most = {std::max(most.x, static_cast<float>(balls)), std::max(most.y, time)};
        }
    }
    most = {roundedUp(most.x), roundedUp(most.y)};
    const RectF plot{area.min + Vec2{1.3F, 0.45F}, area.max - Vec2{2.9F, 0.1F}};
    list.add(Panel{plot, style::raisedPanel});
    list.add(Text{fmt::format("{:g} ms", most.y),
                  {plot.min.x - 0.1F, plot.max.y - 0.15F},
                  0.3F,
                  style::faintInk,
                  Text::Align::Right});
    list.add(Text{"0", plot.min - Vec2{0.1F, 0.1F}, 0.3F, style::faintInk, Text::Align::Right});
    list.add(Text{fmt::format("{:g} balls", most.x),
                  {plot.max.x, plot.min.y - 0.25F},
                  0.3F,
                  style::faintInk,
                  Text::Align::Right});
    for (std::size_t algorithm = 0; algorithm < _curves.size(); ++algorithm) {
        const Color color = Color::rgb(colors.at(algorithm));
        std::optional<Vec2> last;
        for (const auto& [balls, time] : _curves.at(algorithm)) {
            const Vec2 point =
                plot.min + scaled({static_cast<float>(balls) / most.x, time / most.y}, plot.size());
            list.add(Line{last.value_or(point), point, 0.03F, color});
            list.add(Panel{RectF::around(point, {0.09F, 0.09F}), color});
            last = point;
        }
        const Vec2 label{plot.max.x + 0.35F,
                         plot.max.y - 0.45F - 0.8F * static_cast<float>(algorithm)};
        if (algorithm == current) {
            list.add(Panel{{label - Vec2{0.2F, 0.32F}, label + Vec2{2.5F, 0.32F}}, color, 0.2F});
        }
        list.add(Text{names.at(algorithm), label, 0.4F,
                      algorithm == current ? style::solidPanel : color});
    }
}

} // namespace cogwick
