#include "game/forces/Blows.h"

#include "game/joints/Link.h"

#include <algorithm>
#include <set>

namespace cogwick {
namespace {

constexpr float negligible = 0.01F; // N

/// How much of a contact's force may be changed.
enum class Freedom : std::uint8_t { Normal, Friction, Any };

/// A bond, with what is still unexplained at each of its ends. Null for an end that is fixed.
struct Term {
    Bond* bond;
    Shortfall* first;
    Shortfall* second;

    /// Accounts for a force on the second body, and its opposite on the first.
    void explain(Vec2 force, float couple = 0) const {
        if (second != nullptr) {
            second->force += -force;
            second->torque -= cross(bond->secondArm, force) + couple;
        }
        if (first != nullptr) {
            first->force += force;
            first->torque += cross(bond->firstArm, force) + couple;
        }
    }

    /// Changes its force by what suits its two ends best. Returns the size of the change.
    float adjust(Freedom freedom) const {
        const Vec2 wanted = first == nullptr    ? second->force
                            : second == nullptr ? -first->force
                                                : (second->force - first->force) / 2;
        const bool isRod =
            bond->link != nullptr && std::holds_alternative<b2DistanceJointDef>(bond->link->def());
        const Vec2 line = isRod                        ? bond->link->axis()
                          : freedom == Freedom::Normal ? bond->normal
                                                       : Vec2{};
        Vec2 force = bond->force + (line != Vec2{} ? line * dot(wanted, line) : wanted);
        // A contact can't pull, and its friction has a limit.
        if (bond->link == nullptr) {
            constexpr float roughest = 10;
            const float load = std::max(dot(force, bond->normal), 0.0F);
            const Vec2 along = turnedLeft(bond->normal);
            const float limit = load * (freedom == Freedom::Friction ? bond->friction : roughest);
            force = bond->normal * load + along * std::clamp(dot(force, along), -limit, limit);
        }
        const Vec2 change = force - bond->force;
        bond->force = force;
        bond->isInferred = bond->isInferred || length(change) > negligible;
        explain(change);
        return length(change);
    }

    /// A motor's or a spring's.
    void adjustCouple() const {
        if (bond->link != nullptr && (bond->couple != 0 || bond->link->hasUnreportedSpring())) {
            const float change = second != nullptr ? second->torque : -first->torque;
            bond->couple += change;
            explain({}, change);
        }
    }
};

/// One at a time and again and again, as Box2D's own solver goes. A blow acts along its normal, so
/// friction gets only what that leaves, and passes its limit only for what nothing else explains.
void settle(const std::vector<Term>& terms) {
    constexpr int mostRounds = 40;
    for (const Freedom freedom : {Freedom::Normal, Freedom::Friction, Freedom::Any}) {
        float largest = negligible;
        for (int round = 0; round < mostRounds && largest >= negligible; ++round) {
            largest = 0;
            for (const Term& term : terms) {
                largest = std::max(largest, term.adjust(freedom));
            }
        }
    }
}

} // namespace

void inferBlows(Bonds& bonds, std::map<ObjectId, Shortfall> shortfalls) {
    constexpr int deepestStack = 6;
    const auto shortfallOf = [&](ObjectId id) {
        const auto found = shortfalls.find(id);
        return found != shortfalls.end() ? &found->second : nullptr;
    };
    std::vector<Term> unknown;
    std::vector<Term> steady;
    for (auto& [ends, bond] : bonds) {
        const Term term{&bond, shortfallOf(ends.first), shortfallOf(ends.second)};
        if (term.first != nullptr || term.second != nullptr) {
            term.explain(bond.force, bond.couple);
            (bond.isSteady ? steady : unknown).push_back(term);
        }
    }
    for (int depth = 0; depth < deepestStack; ++depth) {
        settle(unknown);
        // Where a body was struck and still doesn't add up, the blow has gone on through it.
        std::set<const Shortfall*> struck;
        for (const Term& term : unknown) {
            for (const Shortfall* end : {term.first, term.second}) {
                if (end != nullptr && term.bond->isInferred &&
                    length(end->force) > 20 * negligible) {
                    struck.insert(end);
                }
            }
        }
        const auto isCalm = [&](const Term& term) {
            return !struck.contains(term.first) && !struck.contains(term.second);
        };
        const auto reached = std::stable_partition(steady.begin(), steady.end(), isCalm);
        if (reached == steady.end()) {
            break;
        }
        unknown.insert(unknown.end(), reached, steady.end());
        steady.erase(reached, steady.end());
    }
    for (const Term& term : unknown) {
        term.adjustCouple();
    }
}

} // namespace cogwick
