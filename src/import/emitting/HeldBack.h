#pragma once

#include "import/emitting/GuessedObjects.h"
#include "import/guessing/Crossing.h"
#include "import/guessing/Roles.h"

#include <set>

namespace cogwick::maps {

/// How well a reading of a map can be played, as far as a Crossing tells.
struct Prospect {
    std::optional<bool> reachesExit{}; ///< Nothing if there is none.
    float shareCrossed = 1;
    float shareOfCoins = 1;

    bool isGood() const { return reachesExit.value_or(shareCrossed > 0.6F && shareOfCoins > 0.6F); }
    float score() const {
        return (reachesExit.value_or(false) ? 2.0F : 0.0F) + shareCrossed + shareOfCoins / 2;
    }
};

/// What can't be placed until the ground and the start are known. A wrong guess must neither win
/// the level nor kill the player before a key is pressed, and an exit should be one that can be
/// reached.
class HeldBack {
public:
    HeldBack(Emitter& emitter, GuessedObjects& guessed, const Roles& roles, Notes& notes);

    /// Of the emitter's layer, which has that depth. False if it can be added at once.
    bool takes(const Object& object, Role role, int depth);
    /// Adds them all. `rooms` are in the world.
    Prospect add(const LevelObject& player, std::span<const RectF> rooms);

private:
    struct Thing {
        Object object;
        Role role;
        const Layer* layer;
        int depth;
        RotatedRectF rect;
        bool isDone = false;
    };

    void addPortals();
    void addLocks(const Crossing& crossing);
    // These three have no crossing in a map that was made for Cogwick.
    void spareTheStart(Vec2 start, const Crossing* crossing);
    /// Leaves the role Exit only to those that end the level.
    void chooseExits(const Crossing* crossing, std::span<const RectF> rooms);
    void addOne(Thing& thing, const Crossing* crossing);
    void addFarEnd(const Crossing& crossing, Vec2 start);
    Prospect judge(const Crossing& crossing) const;

    Emitter& _emitter;
    GuessedObjects& _guessed;
    const Roles& _roles;
    Notes& _notes;
    std::vector<Thing> _things;
    /// By their ids, each door and what a link joins it to, whichever way that points.
    std::multimap<std::uint32_t, std::uint32_t> _openers;
    std::set<std::uint32_t> _openerIds;
};

} // namespace cogwick::maps
