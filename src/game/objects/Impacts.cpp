#include "game/objects/Impacts.h"

#include <algorithm>
#include <cmath>

namespace cogwick {

Effect knockOn(Substance substance, float speed) {
    constexpr float leastHard = 7; // m/s
    constexpr float loudest = 14;  // m/s
    constexpr std::array<std::array<std::string_view, 2>, substanceNames.size()> names{{
        {"impact_stone_soft", "impact_stone_hard"},
        {"impact_wood_soft", "impact_wood_hard"},
        {"impact_metal_soft", "impact_metal_hard"},
        {"impact_ice_soft", "impact_ice_hard"},
        {"impact_rubber_soft", "impact_rubber_hard"},
    }};
    return {.sound = names.at(static_cast<std::size_t>(substance)).at(speed < leastHard ? 0 : 1),
            .volume = std::min(std::sqrt(speed / loudest), 1.0F)};
}

Effect impactOf(Substance substance, float speed) {
    constexpr float leastDusty = 5; // m/s
    Effect effect = knockOn(substance, speed);
    if (speed > leastDusty) {
        effect.bursts = {
            Burst{substance == Substance::Metal ? particles::ember : particles::scuff, 4, {4, 2}}};
    }
    return effect;
}

} // namespace cogwick
