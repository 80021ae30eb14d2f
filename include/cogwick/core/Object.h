#pragma once

#include "cogwick/core/Scheduler.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cogwick {

/// Ids rise in creation order and are never reused, so a stale one finds nothing.
enum class ObjectId : std::uint32_t { None = 0 };

class Roster;

/// Anything that lives in a scene and takes part in its tick.
class Object {
public:
    explicit Object(ObjectId id) : _id(id) {}
    virtual ~Object() = default;
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;

    ObjectId id() const { return _id; }
    /// The name of its type, as levels and traces spell it.
    virtual std::string_view type() const = 0;
    /// Empty unless the level gave it one.
    const std::string& name() const { return _name; }
    void setName(std::string name) { _name = std::move(name); }
    /// Its name, or its type if it has none.
    std::string_view label() const { return _name.empty() ? type() : _name; }

    /// Its place among the level's objects. Nothing if it was made in play, or is part of another.
    /// It is set just after the object is made, so a constructor can't ask.
    std::optional<std::size_t> levelIndex() const { return _levelIndex; }
    void setLevelIndex(std::size_t index) { _levelIndex = static_cast<std::uint32_t>(index); }

    /// The scene doesn't update a frozen object, so its scheduler stands still too.
    virtual void setFreezed(bool freezed) {
        rouse();
        _freezed = freezed;
    }
    bool freezed() const { return _freezed; }

    Scheduler& scheduler() {
        _mayDoze = false; // It may be given a task at any time from now on.
        rouse();
        return _scheduler;
    }

    /// An object whose class has no update() or updatePhysicsControls() of its own dozes while it
    /// is at rest: the tick passes it by. This ends that, and all that moves an object calls it.
    void rouse() const {
        if (_dozingIn != nullptr) {
            stopDozing();
        }
    }

    /// Called when all the level's objects exist, at the start of each life. This is the first
    /// moment at which it can find the others by name.
    virtual void levelBuilt() {}
    /// Called once per tick, after the step. Overrides call their base first.
    virtual void update(float dt) { _scheduler.advance(dt); }
    /// Reports its state, for the hash and the inspector. Overrides call their base first.
    virtual void describe(StateVisitor& visitor) const {
        visitor.flag("frozen", _freezed);
        _scheduler.describe(visitor);
    }

protected:
    /// Whether the next update() of its family would change nothing but its age.
    virtual bool isReadyToDoze() const { return !_freezed; }
    double secondsDozed() const;

private:
    friend class PlatformerGameScene;
    friend class Roster;

    void stopDozing() const;

    // What every tick reads comes first, to share a line of the cache.
    ObjectId _id;
    bool _freezed = false;
    bool _mayDoze = true;
    Roster* _dozingIn = nullptr; ///< Null while it is wakeful.
    Scheduler _scheduler;
    std::int64_t _firstRoundMissed = 0;
    double _secondsDozed = 0; ///< Before the present doze.
    std::optional<std::uint32_t> _levelIndex;
    std::string _name;
};

} // namespace cogwick
