#pragma once

#include "Records.h"

#include <box2d/b2_contact.h>
#include <box2d/b2_world_callbacks.h>

#include <memory_resource>
#include <unordered_map>

namespace b2compat {

/// Turns 2.4's callbacks, which come per fixture and substep, into 3.1's events, which come once
/// per pair of shapes and step.
class ContactTracker : public ::b2ContactListener, public ::b2ContactFilter {
public:
    void beginStep();
    void substepEnded() { _inFirstSubstep = false; }
    void endStep();
    b2ContactEvents events();

    void setPreSolve(b2PreSolveFcn* callback, void* context);
    /// Either may be null, for the usual rule.
    void setMixing(b2FrictionCallback* friction, b2RestitutionCallback* restitution);
    /// 2.4 mixes two materials only when it makes their contact.
    void mixAgain(::b2Contact* contact) const;
    /// Writes one entry per touching pair of shapes, and returns how many.
    int liveContacts(::b2Body& body, std::span<b2ContactData> out) const;

    bool ShouldCollide(::b2Fixture* a, ::b2Fixture* b) override;
    void BeginContact(::b2Contact* contact) override;
    void EndContact(::b2Contact* contact) override;
    void PreSolve(::b2Contact* contact, const ::b2Manifold* oldManifold) override;

private:
    using Key = std::uint64_t;

    struct Pair {
        b2ContactData first{}; ///< The two shapes, and how they met.
        /// The fixture contacts that touch and aren't vetoed.
        std::pmr::vector<::b2Contact*> parts;
        bool wantsEvents = false;
        bool announced = false;
    };

    static Key keyOf(::b2Contact* contact);
    void mixByCallbacks(::b2Contact* contact) const;
    bool wantsPreSolve(::b2Contact* contact) const;
    bool isPart(::b2Contact* contact) const;
    bool mayBeVetoed(::b2Contact* contact) const;
    void addPart(::b2Contact* contact);
    void removePart(::b2Contact* contact);
    void close(Key key, const Pair& pair);

    /// Keeps the memory of pairs that have parted, for the next.
    std::pmr::unsynchronized_pool_resource _pool;
    std::pmr::unordered_map<Key, Pair> _pairs{
        &_pool}; ///< Never iterated, so its order can't matter.
    std::vector<Key> _changed;
    std::vector<Key> _begunThisStep;
    std::vector<b2ContactBeginTouchEvent> _begins;
    std::vector<b2ContactEndTouchEvent> _ends;
    std::vector<b2ContactEndTouchEvent> _comingEnds;
    b2PreSolveFcn* _preSolve = nullptr;
    void* _preSolveContext = nullptr;
    b2FrictionCallback* _mixFriction = nullptr;
    b2RestitutionCallback* _mixRestitution = nullptr;
    bool _stepping = false;
    bool _inFirstSubstep = false;
};

} // namespace b2compat
