#include "solve/Archive.h"

#include <algorithm>

namespace cogwick::solve {

Archive::Archive(Vec2 start, const Situation& situation)
    : _nodes{{root, {.end = start}, 0, situation.wiring, situation.stage}} {
    offer(root, situation);
}

void Archive::add(NodeId from, const Report& report) {
    constexpr float costOfAStep = 1;           // s
    constexpr std::size_t mostNodes = 300'000; // About 60 MiB.
    std::size_t kept = _nodes.size();
    for (const Arrival& arrival : report) {
        if (arrival.fate != Arrival::Fate::Alive || _nodes.size() >= mostNodes) {
            break;
        }
        _nodes.push_back({from, arrival.move,
                          _nodes[from].cost + costOfAStep + arrival.move.seconds,
                          arrival.situation.wiring, arrival.situation.stage});
        from = _nodes.size() - 1;
        kept = offer(from, arrival.situation) ? _nodes.size() : kept;
    }
    _nodes.resize(kept);
}

bool Archive::offer(NodeId node, const Situation& situation) {
    const Vec2 place = placeOf(node);
    const bool isInAir =
        situation.stance == Player::Stance::Airborne || situation.stance == Player::Stance::Dashing;
    const bool isRising = situation.velocity.y > 1;
    if (!isInAir || isRising) {
        _visited.insert(keyOf({squareOf(place, Familiarity::side), situation.wiring}));
    }
    const std::uint64_t manner =
        keyOf({static_cast<std::uint64_t>(situation.stance), isRising ? 1U : 0U,
               situation.isHolding ? 1U : 0U, situation.stage / 4});
    bool isWanted = offerTo(keyOf({squareOf(place, isInAir ? 3 : 2), situation.wiring, manner}),
                            false, node, situation);
    for (const std::uint64_t change : situation.changes) {
        if (change != 0 && !isInAir) {
            isWanted =
                offerTo(keyOf({change, situation.wiring}), true, node, situation) || isWanted;
        }
    }
    return isWanted;
}

bool Archive::offerTo(std::uint64_t key, bool isOfThing, NodeId node, const Situation& situation) {
    constexpr std::size_t mostVariants = 5;
    constexpr float worthwhileSaving = 0.9F;
    const auto [entry, isNew] = _nicheByKey.try_emplace(key, _niches.size());
    if (isNew) {
        constexpr float regionSide = 8; // m
        const bool isInAir =
            (situation.stance == Player::Stance::Airborne && situation.velocity.y < 1) ||
            situation.stance == Player::Stance::WallSliding;
        const std::uint64_t regionKey =
            keyOf({squareOf(placeOf(node), regionSide), situation.wiring});
        const std::size_t region =
            _regionByKey.try_emplace(regionKey, _regions.size()).first->second;
        _regions.resize(_regionByKey.size());
        _niches.push_back({isOfThing, isInAir, placeOf(node), situation.achievements,
                           situation.toGoal, situation.toErrand, region});
    }
    Niche& niche = _niches[entry->second];
    niche.toErrand = std::min(niche.toErrand, situation.toErrand);
    const Variant variant{node, situation.surroundings};
    auto rival = std::ranges::find(niche.variants, variant.surroundings, &Variant::surroundings);
    if (rival != niche.variants.end()) {
        if (_nodes[node].cost > worthwhileSaving * _nodes[rival->node].cost) {
            return false;
        }
        rival->node = node;
    } else if (niche.variants.size() < mostVariants) {
        niche.variants.push_back(variant);
    } else if (rival = std::ranges::max_element(niche.variants, {}, &Variant::tries);
               rival->tries > 0) {
        *rival = variant;
    } else {
        return false;
    }
    return true;
}

// Less is better. Each is in metres, and a try counts as a few.
float Archive::scoreOf(const Niche& niche, Whim::Urge urge, const Distances& toAim) const {
    constexpr float unsuited = 1e6F;
    const float tries = niche.tries.at(static_cast<std::size_t>(urge));
    const float wear = niche.isInAir ? 2 * (tries + 1) : tries;
    const float triesNearby = _regions[niche.region].at(static_cast<std::size_t>(urge));
    switch (urge) {
    case Whim::Urge::Goal:
        return niche.toGoal - 15 * niche.achievements + 3 * wear + 2 * triesNearby +
               (niche.isOfThing ? 6.0F : 0);
    case Whim::Urge::Errand:
        return niche.toErrand - 60 * niche.achievements + 4 * wear + triesNearby;
    case Whim::Urge::Aim:
        return toAim.from(niche.place) + 3 * wear + triesNearby / 2;
    case Whim::Urge::Roam:
    case Whim::Urge::Meddle:
        break;
    }
    // The newest are at the edge of what is known.
    const float age =
        static_cast<float>(&_niches.back() - &niche) / static_cast<float>(_niches.size());
    const bool suits = niche.isOfThing == (urge == Whim::Urge::Meddle);
    return (suits ? 0 : unsuited) + 3 * wear + 2 * triesNearby - 6 * niche.achievements + 12 * age;
}

Archive::NodeId Archive::choose(Whim::Urge urge, const Distances& toAim, Random& random) {
    Niche& niche = *std::ranges::min_element(
        _niches, {}, [&](const Niche& each) { return scoreOf(each, urge, toAim); });
    ++niche.tries.at(static_cast<std::size_t>(urge));
    ++_regions[niche.region].at(static_cast<std::size_t>(urge));
    Variant& variant =
        random.chance(0.2F)
            ? niche.variants[random.below(niche.variants.size())]
            : *std::ranges::min_element(niche.variants, {}, [&](const Variant& each) {
                  return std::pair(each.tries, _nodes[each.node].cost);
              });
    ++variant.tries;
    return variant.node;
}

Moves Archive::wayTo(NodeId node) const {
    Moves way;
    for (; node != root; node = _nodes[node].parent) {
        way.push_back(_nodes[node].move);
    }
    std::ranges::reverse(way);
    return way;
}

Familiarity Archive::familiarityAt(NodeId node) const {
    Familiarity familiar{placeOf(node), {}};
    for (std::size_t i = 0; i < familiar.squares.size(); ++i) {
        familiar.squares[i] = _visited.contains(
            keyOf({squareOf(familiar.placeOf(i), Familiarity::side), _nodes[node].wiring}));
    }
    return familiar;
}

} // namespace cogwick::solve
