#pragma once

#include <box2d/b2_time_step.h>

#include <initializer_list>

namespace b2compat {

/// One way in which body B can move against body A: a row of the solver's Jacobian.
struct Freedom {
    ::b2Vec2 direction{0, 0};
    float leverA = 0;
    float leverB = 0;
};

inline const Freedom turning{{0, 0}, 1, 1};

/// A joint's two bodies, as the solver has them at the start of a substep.
struct JointedPair {
    struct End {
        int index = 0; ///< In the solver's arrays.
        float inverseMass = 0;
        float inverseInertia = 0;
        ::b2Vec2 arm{0, 0}; ///< From the centre of mass to the anchor.
    };

    /// The anchors parting in a direction that is fixed in the world.
    Freedom parting(::b2Vec2 direction) const;
    /// B's anchor sliding in a direction that turns with A.
    Freedom sliding(::b2Vec2 direction) const;

    /// The speed in one freedom that a unit impulse in the other gives.
    float response(const Freedom& first, const Freedom& second) const;
    float speed(const Freedom& freedom, const ::b2SolverData& data) const;
    void push(const Freedom& freedom, float impulse, const ::b2SolverData& data) const;

    End a, b;
    ::b2Vec2 gap{0, 0}; ///< From A's anchor to B's.
};

/// A damped spring, integrated implicitly over one substep.
/// Its impulse makes `speed + pull * stretch + give * response * impulse` zero.
struct Softness {
    /// With no hertz it is rigid.
    Softness(float hertz, float dampingRatio, float substep);

    float pull = 0; ///< Per second.
    float give = 0;
};

/// A spring in one freedom of a joint, solved within 2.4's iterations.
class Spring {
public:
    struct Setting {
        bool enabled;
        float hertz;
        float dampingRatio;
        float stretch;
    };

    /// Once a substep. `held` are the freedoms that the joint itself takes away.
    void prepare(const Setting& setting, const JointedPair& pair, const Freedom& freedom,
                 std::initializer_list<Freedom> held, const ::b2SolverData& data);
    void solve(const ::b2SolverData& data);

    /// What B got in the last substep, at its anchor, with the joint's answer to the spring.
    ::b2Vec2 linearImpulse() const { return _impulse * _path.direction; }
    float angularImpulse() const;

    const JointedPair& pair() const { return _pair; }

private:
    JointedPair _pair;
    Freedom _path;   ///< The spring's freedom, as the joint lets the bodies follow it.
    float _mass = 0; ///< 0 while it does nothing.
    float _bias = 0;
    float _give = 0;
    float _impulse = 0;
};

} // namespace b2compat
