#include "view/Particles.h"

namespace cogwick {

void Particles::emit(const GameEvent& event) {
    constexpr Look dust{"effects/puff", Color::rgb(0xE8D5CF), 0.4F, 0.2F, 0.4F, -2};
    constexpr Look ember{"effects/spark", Color::rgb(0xFFC247), 0.35F, 0.1F, 0.5F, 4};
    constexpr Look glitter{"effects/spark", Color::rgb(0xFFF3C4), 0.5F, 0.1F, 1.1F, 3};
    constexpr Look scrap{"effects/shard", Color::rgb(0xF2C265), 0.35F, 0.6F, 0.7F, 24};
    constexpr Look goo{"effects/puff", Color::rgb(0xB02A62), 0.4F, 0.3F, 0.55F, 20};
    constexpr Look ring{"effects/ring", Color::rgb(0xFFF3C4), 1, 3, 0.35F, 0};
    constexpr Look smoke{"effects/puff", Color::rgb(0x4A3648), 1, 1.8F, 0.9F, -6};
    constexpr Look flame{"effects/puff", Color::rgb(0xFFA83D), 1.3F, 0.2F, 0.45F, -4};
    constexpr Look shockwave{"effects/ring", Color::rgb(0xFFF3C4), 1, 8, 0.3F, 0};
    constexpr Look scuff{"effects/puff", Color::rgb(0xE8D5CF), 0.22F, 0.2F, 0.3F, -2};
    constexpr Look frost{"effects/shard", Color::rgb(0xC4ECFA), 0.3F, 0.6F, 0.6F, 24};
    constexpr float leastDustyImpact = 5; // m/s
    const Vec2 at = event.position;

    using enum GameEvent::Kind;
    switch (event.kind) {
    case EffectOnly:
        for (const Burst& each : event.effect.bursts) {
            burst(each.look, each.count, at + each.offset, each.spread, each.drift);
        }
        break;
    case Jumped:
        burst(dust, 5, at, {2.5F, 0.6F});
        break;
    case Landed:
        burst(dust, static_cast<int>(std::min(-event.velocity.y / 2.5F, 10.0F)), at, {5, 0.5F},
              {0, 0.5F});
        break;
    case Dashed:
        burst(dust, 5, at, {2, 1}, event.velocity * -0.15F);
        burst(ember, 14, at + Vec2{0, 0.8F}, {10, 2.5F}, event.velocity * 0.3F);
        break;
    case Fired:
        burst(ember, 3, at, {2, 2}, event.velocity * 4);
        break;
    case FireWentOut:
        burst(ember, 8, at, {5, 5});
        break;
    case CoinTaken:
        burst(ember, 8, at, {4, 4}, {0, 2});
        break;
    case EnemyDefeated:
        burst(goo, 14, at, {6, 5}, {0, 5});
        burst(ring, 1, at, {});
        break;
    case CheckpointLit:
    case Respawned:
        burst(glitter, 12, at, {5, 5});
        burst(ring, 1, at, {});
        break;
    case GoalReached:
        burst(glitter, 60, at, {16, 16}, {0, 4});
        burst(ring, 1, at, {});
        break;
    case Sprang:
    case Crumbled:
        burst(dust, 8, at, {5, 1.5F});
        break;
    case Teleported:
    case Switched:
        burst(ring, 1, at, {});
        break;
    case Exploded:
        burst(smoke, 14, at, {9, 9});
        burst(flame, 16, at, {12, 12});
        burst(scrap, 12, at, {14, 12}, {0, 6});
        burst(shockwave, 1, at, {});
        break;
    case Stepped:
        burst(scuff, 1, at, {0.5F, 0.5F}, -event.velocity);
        break;
    case Slid:
    case KickedWall:
        burst(ember, 3, at + Vec2{event.kind == Slid ? 0.4F * event.velocity.x : 0, 0.3F},
              {1.5F, 2});
        break;
    case Impact:
        if (length(event.velocity) > leastDustyImpact) {
            burst(event.substance == Substance::Metal ? ember : scuff, 4, at, {4, 2});
        }
        break;
    case Cracked:
        burst(frost, 3, at + Vec2{0, 0.6F}, {2, 0.5F});
        break;
    case Shattered:
        burst(frost, 12, at, {6, 4}, {0, 5});
        break;
    case BossSlammed:
        burst(dust, 24, at, {16, 1.5F}, {0, 1});
        burst(ember, 12, at, {14, 3}, {0, 3});
        break;
    case BossHurt:
        burst(scrap, 16, at, {14, 12}, {0, 6});
        burst(smoke, 6, at, {5, 5});
        break;
    case BossDefeated:
        burst(smoke, 20, at, {10, 10});
        burst(glitter, 60, at, {18, 18}, {0, 4});
        burst(shockwave, 1, at, {});
        break;
    case Climbed:
    case DoorMoved:
    case Dropped:
    case BossWoundUp:
        break;
    case PlayerDied:
        burst(smoke, 2, at + Vec2{0, 0.6F}, {1, 1});
        burst(ember, 20, at, {10, 10});
        burst(ring, 1, at, {});
        break;
    }
}

void Particles::burst(const Look& look, int count, Vec2 position, Vec2 spread, Vec2 drift) {
    constexpr std::size_t mostParticles = 2000;
    for (int i = 0; i < count && _particles.size() < mostParticles; ++i) {
        const Vec2 direction = rotated({_random.between(0.3F, 1), 0}, _random.between(0, 2 * pi));
        _particles.push_back({look, position, drift + scaled(direction, spread)});
        _particles.back().look.life *= _random.between(0.7F, 1.2F);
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
        const Look& look = particle.look;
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
