#include "game/forces/Blows.h"

#include "game/joints/Link.h"

#include <algorithm>
#include <deque>

namespace cogwick {
namespace {

/// A dynamic body, with its bonds.
struct Balance {
    ObjectId id;
    Shortfall needed;
    std::vector<Bond*> bonds{};

    float signOf(const Bond& bond) const { return bond.second->id() == id ? 1 : -1; }
    Vec2 armOf(const Bond& bond) const {
        return bond.second->id() == id ? bond.secondArm : bond.firstArm;
    }

    Shortfall unexplained() const {
        Shortfall left = needed;
        for (const Bond* bond : bonds) {
            left.force += bond->force * -signOf(*bond);
            left.torque -= (cross(armOf(*bond), bond->force) + bond->couple) * signOf(*bond);
        }
        return left;
    }

    std::vector<Bond*> unknowns() const {
        std::vector<Bond*> open;
        std::ranges::copy_if(bonds, std::back_inserter(open),
                             [](const Bond* bond) { return !bond->isInferred; });
        const bool isStruck = open.size() < bonds.size();
        if (!isStruck || !std::ranges::all_of(open, &Bond::isSteady)) {
            std::erase_if(open, [](const Bond* bond) { return bond->isSteady; });
        }
        return open;
    }

    void give(Bond& bond, Vec2 force) const {
        bond.force += force * signOf(bond);
        if (dot(bond.force, bond.normal) < 0) { // A contact can't pull.
            bond.force = {};
        }
        bond.isInferred = true;
    }
};

bool isDynamicEnd(const RigidObject* end) {
    return end != nullptr && end->isDynamic();
}

/// As in a corner, where the floor and the wall each take what lies along their normals.
void shareAlongNormals(const Balance& body) {
    constexpr int rounds = 8;
    const std::vector<Bond*> unknowns = body.unknowns();
    if (std::ranges::any_of(unknowns, [](const Bond* bond) {
            return bond->link != nullptr ||
                   (isDynamicEnd(bond->first) && isDynamicEnd(bond->second));
        })) {
        return;
    }
    for (int round = 0; round < rounds && !unknowns.empty(); ++round) {
        const Vec2 share = body.unexplained().force / static_cast<float>(unknowns.size());
        for (Bond* bond : unknowns) {
            body.give(*bond, bond->normal * dot(share, bond->normal));
        }
    }
}

} // namespace

void inferBlows(Bonds& bonds, const std::map<ObjectId, Shortfall>& shortfalls) {
    std::map<ObjectId, Balance> bodies;
    std::deque<ObjectId> toVisit;
    for (auto& [ends, bond] : bonds) {
        for (const ObjectId end : {ends.first, ends.second}) {
            if (const auto found = shortfalls.find(end); found != shortfalls.end()) {
                const auto [entry, isNew] = bodies.try_emplace(end, Balance{end, found->second});
                entry->second.bonds.push_back(&bond);
                if (isNew) {
                    toVisit.push_back(end);
                }
            }
        }
    }
    for (; !toVisit.empty(); toVisit.pop_front()) {
        const Balance& body = bodies.at(toVisit.front());
        const std::vector<Bond*> unknowns = body.unknowns();
        if (unknowns.size() != 1) {
            continue;
        }
        Bond& bond = *unknowns.front();
        body.give(bond, body.unexplained().force);
        if (bond.link != nullptr && (bond.couple != 0 || bond.link->hasUnreportedSpring())) {
            bond.couple += body.unexplained().torque * body.signOf(bond);
        }
        const RigidObject* other = bond.second->id() == body.id ? bond.first : bond.second;
        if (other != nullptr && bodies.contains(other->id())) {
            toVisit.push_back(other->id());
        }
    }
    for (const auto& [id, body] : bodies) {
        shareAlongNormals(body);
    }
}

} // namespace cogwick
