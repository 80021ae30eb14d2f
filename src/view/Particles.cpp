#include "view/Particles.h"

namespace cogwick {

void Particles::emit(const Effect& effect, Vec2 position) {
    constexpr std::size_t mostParticles = 2000;
    for (const Burst& burst : effect.bursts) {
        for (int i = 0; i < burst.count && _particles.size() < mostParticles; ++i) {
            const Vec2 direction =
                rotated({_random.between(0.3F, 1), 0}, _random.between(0, 2 * pi));
            _particles.push_back({burst.look, position + burst.offset,
                                  burst.drift + scaled(direction, burst.spread)});
            _particles.back().look.life *= _random.between(0.7F, 1.2F);
        }
    }
}

void Particles::advance(float seconds) {
    constexpr float drag = 3; // 1/s
    for (Particle& particle : _particles) {
        particle.age += seconds;
        particle.velocity = particle.velocity * std::exp(-drag * seconds) -
                            Vec2{0, particle.look.gravity * seconds};
        particle.position += particle.velocity * seconds;
    }
    std::erase_if(_particles,
                  [](const Particle& particle) { return particle.age >= particle.look.life; });
}

void Particles::draw(DrawList& list) const {
    for (const Particle& particle : _particles) {
        const ParticleLook& look = particle.look;
        const float progress = particle.age / look.life;
        // Rasterised once, at its largest.
        const float largest = std::max(look.endScale, 1.0F);
        const float scale = std::lerp(1.0F, look.endScale, progress) / largest;
        list.add(Sprite{look.sprite,
                        {particle.position, Vec2{1, 1} * (look.size * largest)},
                        look.color.faded(1.6F * (1 - progress)),
                        {scale, scale}});
    }
}

} // namespace cogwick
