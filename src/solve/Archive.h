#pragma once

#include "cogwick/core/Random.h"
#include "solve/Trial.h"

#include <unordered_map>
#include <unordered_set>

namespace cogwick::solve {

/// The states that are worth going back to, as a tree of moves. Each is kept for a niche: a place
/// of the player's, or of a thing that it has moved, with the wires in some state.
class Archive {
public:
    using NodeId = std::size_t;
    static constexpr NodeId root = 0;

    Archive(Vec2 start, const Situation& situation);

    /// Keeps as much of it as led to anything new.
    void add(NodeId from, const Report& report);
    /// One that suits the urge and has seldom been chosen. `toAim` is for Urge::Aim.
    NodeId choose(Whim::Urge urge, const Distances& toAim, Random& random);

    Moves wayTo(NodeId node) const;
    Vec2 placeOf(NodeId node) const { return _nodes[node].move.end; }
    std::size_t stageOf(NodeId node) const { return _nodes[node].stage; }
    Familiarity familiarityAt(NodeId node) const;

private:
    struct Node {
        NodeId parent;
        Move move;
        float cost; ///< Of the way here: a short, readable one is cheap.
        std::uint64_t wiring;
        std::size_t stage;
    };
    using Tries = std::array<float, 5>; ///< By urge.
                                        /// One of a niche's states. They differ in what is around.
    struct Variant {
        NodeId node;
        std::uint64_t surroundings;
        int tries = 0;
    };
    struct Niche {
        bool isOfThing;
        bool isInAir;
        Vec2 place;
        float achievements;
        float toGoal;
        float toErrand;
        std::size_t region;
        std::vector<Variant> variants{};
        Tries tries{};
    };

    /// False if no niche wants it.
    bool offer(NodeId node, const Situation& situation);
    bool offerTo(std::uint64_t key, bool isOfThing, NodeId node, const Situation& situation);
    float scoreOf(const Niche& niche, Whim::Urge urge, const Distances& toAim) const;

    std::vector<Node> _nodes;
    std::vector<Niche> _niches;
    std::unordered_map<std::uint64_t, std::size_t> _nicheByKey;
    /// Of a few metres each, so that a dead end wears out as a whole.
    std::vector<Tries> _regions;
    std::unordered_map<std::uint64_t, std::size_t> _regionByKey;
    std::unordered_set<std::uint64_t> _visited; ///< Squares, with the wires' state.
};

} // namespace cogwick::solve
