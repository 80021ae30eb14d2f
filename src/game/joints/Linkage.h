#pragma once

#include "core/SmallVector.h"
#include "game/joints/Link.h"

#include <functional>
#include <map>
#include <set>

namespace cogwick {

class Cord;

enum class LinkId : std::uint32_t { None = 0 };

/// All the joints of a scene. A machine is whatever loose things they join together, and it
/// freezes, thaws and teleports as one. The player is never part of one, and nor is what it is
/// anchored to, though an anchor takes its machine with it.
class Linkage {
public:
    explicit Linkage(const PlatformerGameScene& scene) : _scene(scene) {}

    LinkId add(JointEnds ends, const JointDef& def);
    /// A plain hinge at a point in the world. `limit` is how far from the base's angle it may turn.
    void hinge(JointEnds ends, Vec2 point, std::optional<float> limit = std::nullopt);
    /// Does nothing if it is gone already.
    void remove(LinkId id);
    /// Null once it is gone, as it is with either of its bodies.
    Link* find(LinkId id);
    /// Oldest first.
    const std::map<LinkId, Link>& links() const { return _links; }
    /// Oldest first.
    const std::vector<Cord*>& cords() const { return _cords; }
    bool isJoined(const Object& object) const { return _joined.contains(object.id()); }

    /// It and all the rest of its machine, oldest first. Only itself if that is anchored, since the
    /// anchor may bear the rest.
    SmallVector<RigidObject*> looseWholeOf(RigidObject& object) const;

    // For RigidObject.
    void forget(const RigidObject& object);
    void unhook(const RigidObject& object);
    void withoutJoints(RigidObject& object, const std::function<void()>& work);
    void freezeMachine(RigidObject& object, bool freezed);
    /// After a teleport. Its joints to the world come too, and those to what stays behind break.
    void bringAlong(RigidObject& object, const RotatedRectF& poseBefore);
    /// Whether it has fallen far out of the level, and nothing holds its machine.
    bool isLost(RigidObject& object) const;

private:
    friend class Cord;

    struct Joined {
        std::set<LinkId> links;
        bool wasTethered;
    };
    struct Machine {
        std::map<ObjectId, RigidObject*> members;
        std::set<LinkId> links;

        bool has(const RigidObject* object) const {
            return object != nullptr && members.contains(object->id());
        }
        bool hasBoth(const JointEnds& ends) const { return has(ends.base) && has(ends.part); }
    };

    Machine machineOf(RigidObject& object) const;
    static bool canBeMember(const RigidObject* object);

    const PlatformerGameScene& _scene;
    std::map<LinkId, Link> _links;
    std::map<ObjectId, Joined> _joined;
    std::vector<Cord*> _cords;
    std::uint32_t _lastId = 0;
};

} // namespace cogwick
