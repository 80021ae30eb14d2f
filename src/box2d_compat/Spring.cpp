#include "Spring.h"

namespace b2compat {
namespace {

/// What is left of a freedom once another is held still.
Freedom whileHolding(const Freedom& held, const Freedom& freedom, const JointedPair& pair) {
    const float own = pair.response(held, held);
    const float share = own > 0 ? pair.response(held, freedom) / own : 0;
    return {freedom.direction - share * held.direction, freedom.leverA - share * held.leverA,
            freedom.leverB - share * held.leverB};
}

/// For at most two held freedoms.
Freedom pathOf(Freedom freedom, std::initializer_list<Freedom> held, const JointedPair& pair) {
    Freedom previous;
    for (const Freedom& next : held) {
        previous = whileHolding(previous, next, pair);
        freedom = whileHolding(previous, freedom, pair);
    }
    return freedom;
}

} // namespace

Freedom JointedPair::parting(::b2Vec2 direction) const {
    return {direction, ::b2Cross(a.arm, direction), ::b2Cross(b.arm, direction)};
}

Freedom JointedPair::sliding(::b2Vec2 direction) const {
    return {direction, ::b2Cross(a.arm + gap, direction), ::b2Cross(b.arm, direction)};
}

float JointedPair::response(const Freedom& first, const Freedom& second) const {
    return (a.inverseMass + b.inverseMass) * ::b2Dot(first.direction, second.direction) +
           a.inverseInertia * first.leverA * second.leverA +
           b.inverseInertia * first.leverB * second.leverB;
}

float JointedPair::speed(const Freedom& freedom, const ::b2SolverData& data) const {
    const ::b2Velocity& ofA = data.velocities[a.index];
    const ::b2Velocity& ofB = data.velocities[b.index];
    return ::b2Dot(freedom.direction, ofB.v - ofA.v) + freedom.leverB * ofB.w -
           freedom.leverA * ofA.w;
}

void JointedPair::push(const Freedom& freedom, float impulse, const ::b2SolverData& data) const {
    data.velocities[a.index].v -= a.inverseMass * impulse * freedom.direction;
    data.velocities[a.index].w -= a.inverseInertia * impulse * freedom.leverA;
    data.velocities[b.index].v += b.inverseMass * impulse * freedom.direction;
    data.velocities[b.index].w += b.inverseInertia * impulse * freedom.leverB;
}

Softness::Softness(float hertz, float dampingRatio, float substep) {
    if (hertz <= 0) {
        return;
    }
    // Two iterations leave joined springs in disagreement, and those that swing too far in one
    // substep feed on it until they fly apart. So no spring is stiffer than this.
    constexpr float fastestSwing = 0.7F; // Radians of its cycle in a substep.
    const float phase = ::b2Min(2 * b2_pi * hertz * substep, fastestSwing);
    // An implicit step adds one `phase`. 3.1 solves again after moving, which adds a second.
    const float drag = 2 * (dampingRatio + phase);
    constexpr float weakest = 1e-12F; // Keeps both finite for a spring that does nothing.
    pull = phase / ::b2Max(substep * drag, weakest);
    give = 1 / ::b2Max(phase * drag, weakest);
}

void Spring::prepare(const Setting& setting, const JointedPair& pair, const Freedom& freedom,
                     std::initializer_list<Freedom> held, const ::b2SolverData& data) {
    _pair = pair;
    // As in 3.1, the hertz are those that the bodies would have if the joint held nothing.
    const float response = pair.response(freedom, freedom);
    if (!setting.enabled || setting.hertz <= 0 || response <= 0) {
        _mass = _impulse = 0;
        return;
    }
    // Pushing only where the joint gives way, it needs no iterations to agree with the joint.
    // Two would be too few: a stiff spring on a long arm would shake itself apart.
    _path = pathOf(freedom, held, pair);
    const Softness softness(setting.hertz, setting.dampingRatio, data.step.dt);
    _bias = softness.pull * setting.stretch;
    _give = softness.give * response;
    _mass = 1 / (pair.response(_path, _path) + _give);
    _impulse *= data.step.dtRatio;
    pair.push(_path, _impulse, data);
}

void Spring::solve(const ::b2SolverData& data) {
    if (_mass > 0) {
        const float more = -_mass * (_pair.speed(_path, data) + _bias + _give * _impulse);
        _impulse += more;
        _pair.push(_path, more, data);
    }
}

float Spring::angularImpulse() const {
    return _impulse * (_path.leverB - ::b2Cross(_pair.b.arm, _path.direction));
}

} // namespace b2compat
