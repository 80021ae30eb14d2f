#include "ContactTracker.h"

#include <algorithm>

namespace b2compat {
namespace {

b2ContactData dataOf(::b2Contact* contact) {
    ::b2WorldManifold old;
    contact->GetWorldManifold(&old);
    b2Manifold manifold{.normal = toNew(old.normal),
                        .pointCount = contact->GetManifold()->pointCount};
    for (int i = 0; i < manifold.pointCount; ++i) {
        const ::b2ManifoldPoint& solved = contact->GetManifold()->points[i];
        manifold.points[i] = {
            toNew(old.points[i]),
            toNew(old.points[i] - contact->GetFixtureA()->GetBody()->GetWorldCenter()),
            toNew(old.points[i] - contact->GetFixtureB()->GetBody()->GetWorldCenter()),
            old.separations[i],
            solved.normalImpulse,
            solved.tangentImpulse};
    }
    return {shapeOf(contact->GetFixtureA()).id, shapeOf(contact->GetFixtureB()).id, manifold};
}

float separationOf(const b2Manifold& manifold) {
    return std::min(manifold.points[0].separation,
                    manifold.points[manifold.pointCount - 1].separation);
}

/// A capsule's parts may share its load, and the one that speaks for them must report it all.
void takeOverLoad(b2ContactData& speaker, const b2ContactData& other) {
    b2Manifold& kept = speaker.manifold;
    const float side = B2_ID_EQUALS(speaker.shapeIdA, other.shapeIdA) ? 1 : -1;
    const b2Vec2 normal = side * other.manifold.normal;
    for (int i = 0; i < other.manifold.pointCount; ++i) {
        const b2ManifoldPoint& point = other.manifold.points[i];
        const b2Vec2 impulse =
            point.normalImpulse * normal + point.tangentImpulse * b2RightPerp(normal);
        kept.points[0].normalImpulse += b2Dot(impulse, kept.normal);
        kept.points[0].tangentImpulse += b2Dot(impulse, b2RightPerp(kept.normal));
    }
}

bool isSpecial(::b2Contact* contact) {
    return ((contact->GetFixtureA()->GetUserData().pointer |
             contact->GetFixtureB()->GetUserData().pointer) &
            specialBit) != 0;
}

bool eitherAsks(::b2Contact* contact, bool b2ShapeDef::*flag) {
    return shapeOf(contact->GetFixtureA()).def.*flag || shapeOf(contact->GetFixtureB()).def.*flag;
}

/// The box between a capsule's circles has two end faces that the real shape doesn't, and a
/// corner can catch on them. Whatever really touches from that side touches a circle.
bool isOnHiddenFace(::b2Fixture* fixture, b2Vec2 normal) {
    if (!isCapsuleMiddle(fixture)) {
        return false;
    }
    constexpr float tolerance = 0.3F;
    const auto& capsule = std::get<b2Capsule>(shapeOf(fixture).geometry);
    const ::b2Vec2 axis =
        fixture->GetBody()->GetWorldVector(toOld(capsule.center2) - toOld(capsule.center1));
    return std::abs(::b2Dot(axis, toOld(normal))) > tolerance * axis.Length();
}

} // namespace

void ContactTracker::beginStep() {
    _stepping = _inFirstSubstep = true;
}

void ContactTracker::endStep() {
    _stepping = false;
    _begins.clear();
    // Ends first: a pair that began and parted within this step keeps its end for the next.
    for (const Key key : _changed) {
        const auto found = _pairs.find(key);
        if (found != _pairs.end() && found->second.announced && found->second.parts.empty()) {
            close(key, found->second);
        }
    }
    _changed.clear();
    for (const Key key : _begunThisStep) {
        Pair& pair = _pairs.at(key);
        pair.announced = true;
        if (pair.wantsEvents) {
            _begins.push_back({pair.first.shapeIdA, pair.first.shapeIdB, pair.first.manifold});
        }
        if (pair.parts.empty()) {
            _changed.push_back(key);
        }
    }
    _begunThisStep.clear();
    _ends.clear();
    _ends.swap(_comingEnds);
}

b2ContactEvents ContactTracker::events() {
    return {_begins.data(), _ends.data(), static_cast<int>(_begins.size()),
            static_cast<int>(_ends.size())};
}

void ContactTracker::setPreSolve(b2PreSolveFcn* callback, void* context) {
    _preSolve = callback;
    _preSolveContext = context;
}

void ContactTracker::setMixing(b2FrictionCallback* friction, b2RestitutionCallback* restitution) {
    _mixFriction = friction;
    _mixRestitution = restitution;
}

void ContactTracker::mixAgain(::b2Contact* contact) const {
    contact->ResetFriction();
    contact->ResetRestitution();
    contact->SetTangentSpeed(0); // PreSolve() sets it again if there is one.
    mixByCallbacks(contact);
}

void ContactTracker::mixByCallbacks(::b2Contact* contact) const {
    const b2SurfaceMaterial& a = shapeOf(contact->GetFixtureA()).def.material;
    const b2SurfaceMaterial& b = shapeOf(contact->GetFixtureB()).def.material;
    if (_mixFriction != nullptr) {
        contact->SetFriction(
            _mixFriction(a.friction, a.userMaterialId, b.friction, b.userMaterialId));
    }
    if (_mixRestitution != nullptr) {
        contact->SetRestitution(
            _mixRestitution(a.restitution, a.userMaterialId, b.restitution, b.userMaterialId));
    }
}

int ContactTracker::liveContacts(::b2Body& body, std::span<b2ContactData> out) const {
    std::size_t count = 0;
    for (::b2ContactEdge* edge = body.GetContactList(); edge != nullptr && count < out.size();
         edge = edge->next) {
        const auto found =
            edge->contact->IsTouching() ? _pairs.find(keyOf(edge->contact)) : _pairs.end();
        // A pair's first part speaks for it, with the manifold of its deepest.
        if (found == _pairs.end() || found->second.parts.empty() ||
            found->second.parts.front() != edge->contact) {
            continue;
        }
        b2ContactData& deepest = out[count++] = dataOf(edge->contact);
        for (::b2Contact* part : std::span(found->second.parts).subspan(1)) {
            b2ContactData data = dataOf(part);
            if (separationOf(data.manifold) < separationOf(deepest.manifold)) {
                std::swap(deepest, data);
            }
            takeOverLoad(deepest, data);
        }
    }
    return static_cast<int>(count);
}

bool ContactTracker::ShouldCollide(::b2Fixture* a, ::b2Fixture* b) {
    // Filtering here gives all 64 bits. Sensors make no contacts: see SensorTracker.
    const b2ShapeDef& first = shapeOf(a).def;
    const b2ShapeDef& second = shapeOf(b).def;
    return !first.isSensor && !second.isSensor && filtersMeet(first.filter, second.filter);
}

void ContactTracker::BeginContact(::b2Contact* contact) {
    mixByCallbacks(contact);
    if (!mayBeVetoed(contact)) { // Otherwise PreSolve() decides whether it counts.
        addPart(contact);
    }
}

void ContactTracker::EndContact(::b2Contact* contact) {
    removePart(contact);
}

void ContactTracker::PreSolve(::b2Contact* contact, const ::b2Manifold* /*oldManifold*/) {
    if (!isSpecial(contact)) {
        return;
    }
    contact->SetTangentSpeed(shapeOf(contact->GetFixtureA()).def.material.tangentSpeed +
                             shapeOf(contact->GetFixtureB()).def.material.tangentSpeed);
    // As in 3.1, a contact that was let stand is asked about only once a step.
    if (!mayBeVetoed(contact) || (!_inFirstSubstep && isPart(contact))) {
        return;
    }
    b2ContactData data = dataOf(contact);
    const bool isReal = !isOnHiddenFace(contact->GetFixtureA(), data.manifold.normal) &&
                        !isOnHiddenFace(contact->GetFixtureB(), data.manifold.normal);
    if (isReal && (!wantsPreSolve(contact) ||
                   _preSolve(data.shapeIdA, data.shapeIdB, &data.manifold, _preSolveContext))) {
        addPart(contact);
    } else {
        contact->SetEnabled(false);
        removePart(contact);
    }
}

bool ContactTracker::wantsPreSolve(::b2Contact* contact) const {
    return _preSolve != nullptr && eitherAsks(contact, &b2ShapeDef::enablePreSolveEvents);
}

bool ContactTracker::isPart(::b2Contact* contact) const {
    const auto found = _pairs.find(keyOf(contact));
    return found != _pairs.end() && std::ranges::count(found->second.parts, contact) > 0;
}

bool ContactTracker::mayBeVetoed(::b2Contact* contact) const {
    return isSpecial(contact) &&
           (wantsPreSolve(contact) || isCapsuleMiddle(contact->GetFixtureA()) ||
            isCapsuleMiddle(contact->GetFixtureB()));
}

ContactTracker::Key ContactTracker::keyOf(::b2Contact* contact) {
    const auto [low, high] =
        std::minmax(shapeOf(contact->GetFixtureA()).serial, shapeOf(contact->GetFixtureB()).serial);
    return Key{low} << 32U | high;
}

void ContactTracker::addPart(::b2Contact* contact) {
    const auto [entry, isNew] =
        _pairs.try_emplace(keyOf(contact), Pair{.parts = std::pmr::vector<::b2Contact*>(&_pool)});
    Pair& pair = entry->second;
    if (isNew) {
        pair.first = dataOf(contact);
        pair.wantsEvents = eitherAsks(contact, &b2ShapeDef::enableContactEvents);
        _begunThisStep.push_back(entry->first);
    }
    if (std::ranges::count(pair.parts, contact) == 0) {
        pair.parts.push_back(contact);
    }
}

void ContactTracker::removePart(::b2Contact* contact) {
    const auto found = _pairs.find(keyOf(contact));
    if (found == _pairs.end() || std::erase(found->second.parts, contact) == 0 ||
        !found->second.parts.empty()) {
        return;
    }
    if (_stepping) {
        _changed.push_back(found->first); // A later substep may touch again.
    } else {
        close(found->first, found->second); // Destroyed or disabled: a new touch is a new begin.
    }
}

void ContactTracker::close(Key key, const Pair& pair) {
    if (pair.wantsEvents) {
        _comingEnds.push_back({pair.first.shapeIdA, pair.first.shapeIdB});
    }
    _pairs.erase(key);
}

} // namespace b2compat
