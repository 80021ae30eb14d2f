#pragma once

#include "cogwick/core/EventBus.h"
#include "cogwick/game/Catalogue.h"
#include "cogwick/game/Command.h"
#include "cogwick/game/Events.h"
#include "cogwick/game/Input.h"
#include "cogwick/game/Progress.h"
#include "cogwick/game/RigidObject.h"
#include "cogwick/game/StepLog.h"

#include <atomic>
#include <chrono>
#include <concepts>
#include <map>
#include <thread>

namespace cogwick {

class Bracing;
class Circuit;
class CommandQueue;
class ContactRouter;
class DrawIndex;
class DragSpring;
class DynamicObject;
class EngineTasks;
class Flames;
class ForceMeter;
class LevelLoader;
class Linkage;
class Mounts;
class Player;
class Returns;
class Roster;
class WireArt;

/// The parts of a tick, in order.
enum class TickPhase : std::uint8_t { Commands, Controls, Step, Collisions, Update, Cleanup };

/// Rises whenever a change to the game makes the same input give another result.
inline constexpr int simulationVersion = 3;

struct RaycastHit {
    RigidObject* object;
    Vec2 point;
    Vec2 normal;
    float distance;
};

/// A touch between two objects. The manifold is as `object` sees it.
struct SceneManifold {
    RigidObject* object;
    Manifold manifold;
};

/// Whether a class leaves each tick's work to its family, so that its objects may doze. The type of
/// `&T::update` names the class that last overrode it.
template <class T>
concept LeavesTicksToItsFamily =
    (std::same_as<decltype(&T::update), void (RenderableObject::*)(float)> &&
     !std::derived_from<T, RigidObject>) ||
    (std::same_as<decltype(&T::update), void (RigidObject::*)(float)> &&
     std::same_as<decltype(&T::updatePhysicsControls), void (RigidObject::*)(float)>) ||
    (std::same_as<decltype(&T::update), void (DynamicObject::*)(float)> &&
     std::same_as<decltype(&T::updatePhysicsControls), void (DynamicObject::*)(float)>);

/// A level being played: the Box2D world, the objects in it, and the loop that steps them.
/// Only applyForce() and post() may be called from another thread.
class PlatformerGameScene {
public:
    using Objects = std::vector<std::unique_ptr<RenderableObject>>;

    /// The catalogue must be the one that the level was read with, and outlive the scene.
    /// Box2D 3.1 steps on that many threads; given none, on several while a crowd is awake.
    explicit PlatformerGameScene(std::shared_ptr<const Level> level,
                                 const Catalogue& catalogue = Catalogue::builtIn(),
                                 std::optional<int> threads = 1);
    ~PlatformerGameScene();
    PlatformerGameScene(const PlatformerGameScene&) = delete;
    PlatformerGameScene& operator=(const PlatformerGameScene&) = delete;

    // Time

    /// Runs as many steps as now fit, however many that is, and keeps the remainder.
    void updateWorld(std::chrono::nanoseconds elapsed);
    /// Runs one phase of a tick, and returns. Whatever runs next goes on from there.
    void stepPhase() { tick(_nextPhase); }
    /// Runs the phases that are left, if a tick is half done.
    void finishTick();
    /// The phase that ran last, while a tick is half done.
    std::optional<TickPhase> stoppedAfter() const;
    /// Makes the running updateWorld() return after this tick, and drops the time left over.
    void halt() { _accumulator = {}; }
    float dt() const { return _dt; }
    std::chrono::nanoseconds stepDuration() const { return _stepDuration; }
    /// How many steps have begun. It runs on through deaths.
    std::int64_t stepCount() const { return _stepCount; }
    /// How much of the next step's time has passed, from 0 to 1.
    float stepFraction() const;
    /// Hears the end of every phase of every tick, for as long as the subscription lives.
    [[nodiscard]] Subscription observeTick(std::function<void(TickPhase)> observer);
    /// The same for the last phase alone.
    [[nodiscard]] Subscription afterEachTick(std::function<void()> observer);

    // Going back. Box2D has no snapshot, so the way back is to start the life again and replay it.

    const LifeStart& lifeStart() const { return _lifeStart; }
    /// Neither this nor the next is heard by any listener or observer. Not for use within a tick.
    void restartLife(const LifeStart& start);
    /// Runs one tick on `history` alone. Queued commands stay queued.
    void repeatStep(InputSource& history);

    // Input and output

    /// Null means that nothing is held. The source must stay alive while it is set.
    void setInputSource(InputSource* source) { _inputSource = source; }
    /// The current tick's input, commands and log.
    const StepInput& input() const { return _input; }
    const std::vector<Command>& commands() const { return _commands; }
    StepLog& stepLog() const { return _stepLog; }
    EventBus<GameEvent>& gameEvents() { return _gameEvents; }
    /// Posts a GameEvent with a sound, particles or a shake.
    void playEffect(const Effect& effect, Vec2 position,
                    GameEvent::Kind kind = GameEvent::Kind::EffectOnly) {
        _gameEvents.post({.kind = kind, .position = position, .effect = effect});
    }
    EventBus<CollisionEvent>& collisionEvents() { return _collisionEvents; }
    /// Appends what lies in the list's view, `fraction` of the way from the previous poses.
    void draw(DrawList& list, float fraction) const;
    /// The part of draw() that is no object's. It goes in front of the ground's layer.
    void drawWires(DrawList& list, float fraction) const;
    /// Appends the words that go in front of all that, such as a Sign's board.
    void drawCaptions(DrawList& list, const CaptionContext& context) const;
    /// From back to front.
    std::vector<const RenderableObject*> visibleIn(const RectF& view) const;
    /// The same without allocating. It lasts until the next call of either, or of draw().
    std::span<const RenderableObject* const> visibleInPlace(const RectF& view) const;
    /// Covers the progress, and all that the objects describe().
    std::uint64_t stateHash() const;

    // Objects

    /// In order of creation, which is the order of their ids. A respawn replaces them all.
    const Objects& objects() const { return _objects; }
    Player& player() const { return *_player; }
    /// Null if it is gone or of another class.
    template <class T = RenderableObject>
    T* find(ObjectId id) const {
        return dynamic_cast<T*>(findObject(id));
    }
    template <class T = RenderableObject>
    T* find(std::string_view name) const {
        const auto found = _names.find(name);
        return found == _names.end() ? nullptr : find<T>(found->second);
    }
    /// Makes an object now. Within a tick, use spawn().
    template <class T, class... Arguments>
    T& add(Arguments&&... arguments) {
        return static_cast<T&>(
            adopt(std::make_unique<T>(*this, std::forward<Arguments>(arguments)...),
                  LeavesTicksToItsFamily<T>));
    }
    /// Makes an entity now, as if it stood in the level.
    RenderableObject& add(const LevelObject& object);
    /// Runs `make`, which calls add(), at the end of this tick or the next.
    void spawn(std::function<void()> make) { _spawns.push_back(std::move(make)); }
    /// Marks an object, which gets no more begins and is destroyed at the end of the tick.
    /// False if it was marked already, is gone, or is the player.
    bool remove(ObjectId id);
    bool isBeingRemoved(ObjectId id) const { return _removals.contains(id); }
    /// For the constructors of objects.
    ObjectId takeObjectId() { return static_cast<ObjectId>(++_lastId); }

    // Physics

    b2WorldId worldId() const { return _worldId; }
    Vec2 gravity() const { return fromB2(b2World_GetGravity(_worldId)); }
    /// Wakes every body. A respawn restores the level's. False for more than a level may give.
    bool setGravity(Vec2 gravity);
    /// Pushes an object through the next step. False for a dead id or a NaN.
    bool applyForce(ObjectId id, Vec2 force);
    /// Queues a change for the start of the next tick. False for a dead id or a NaN.
    bool post(const Command& command);
    /// Forgets those that are queued.
    void dropCommands();

    /// The nearest surface that the ray enters; of two as near, the older object's.
    std::optional<RaycastHit> raycast(Vec2 origin, Vec2 direction, float maxDistance,
                                      CategoryMask mask) const;
    /// The objects with a shape in the area, oldest first. Terrain's shapes are its outline.
    std::vector<RigidObject*> overlapCircle(Vec2 center, float radius, CategoryMask mask) const;
    std::vector<RigidObject*> overlapAABB(const RectF& area, CategoryMask mask) const;

    /// All the solid contacts of the last step, each once, in order of the older object's id.
    std::vector<SceneManifold> lastManifolds() const;

    // The joints, the wires, fire and the pointer's spring. These types are opaque outside src/.
    Linkage& linkage() const { return *_linkage; }
    Circuit& circuit() const { return *_circuit; }
    Flames& flames() const { return *_flames; }
    DragSpring& dragSpring() const { return *_dragSpring; }

    // Rules
    const Level& level() const { return *_level; }
    const Catalogue& catalogue() const { return _catalogue; }
    Progress& progress() { return _progress; }
    const Progress& progress() const { return _progress; }
    /// Counts a death, and shortly builds the world again with the player at the checkpoint.
    void playerDied();
    /// Shows a text to the player for a few seconds.
    void showMessage(std::string_view text);
    /// Empty if there is none.
    std::string_view message() const;

private:
    friend class ForceMeter;
    friend class RigidObject;
    friend class SpareLife;

    /// Destroys the world when the scene's other members, and so all bodies, are gone.
    struct WorldOwner {
        b2WorldId& id;
        ~WorldOwner() { destroy(); }
        void destroy() const;
    };

    /// With no world. It only keeps the life that a SpareLife puts in it.
    explicit PlatformerGameScene(const Catalogue& catalogue);
    /// Exchanges the world, the objects and all else that playing changes.
    void swapLifeWith(PlatformerGameScene& other);

    /// Runs from the phase that is due, to the end of `last`.
    void tick(TickPhase last = TickPhase::Cleanup);
    bool isDue(TickPhase phase, TickPhase last) const {
        return phase == _nextPhase && phase <= last;
    }
    void applyCommands();
    void updatePhysicsControls();
    void updateObjects();
    void removeAndSpawn();
    void publishEvents();
    void endPhase();

    void beginLife(const LifeStart& start);
    void buildWorld();
    void destroyWorld();
    void respawn();
    void setRepeating(bool repeating);
    void destroyMarked();
    RenderableObject& adopt(std::unique_ptr<RenderableObject> object, bool mayDoze);
    RenderableObject* findObject(ObjectId id) const;
    void endContactsOf(const RigidObject& object);
    std::int64_t stepsIn(float seconds) const;

    // Whatever belongs to one life must be listed in swapLifeWith().
    std::unique_ptr<EngineTasks> _engineTasks;
    b2WorldId _worldId{};
    WorldOwner _worldOwner{_worldId};

    std::shared_ptr<const Level> _level;
    const Catalogue& _catalogue;
    std::unique_ptr<LevelLoader> _loader;
    std::unique_ptr<ContactRouter> _contacts;
    std::unique_ptr<Bracing> _bracing;
    std::unique_ptr<Linkage> _linkage;
    std::unique_ptr<Mounts> _mounts;
    std::unique_ptr<Returns> _returns;
    std::unique_ptr<Circuit> _circuit;
    std::unique_ptr<WireArt> _wireArt;
    std::unique_ptr<Flames> _flames;
    std::unique_ptr<DragSpring> _dragSpring;
    std::unique_ptr<CommandQueue> _commandQueue;
    std::vector<Command> _commands;

    float _dt = 0;
    int _subStepCount = 4;
    std::chrono::nanoseconds _stepDuration{};
    std::chrono::nanoseconds _accumulator{};
    std::int64_t _stepCount = 0;
    TickPhase _nextPhase = TickPhase::Commands;
    std::atomic<std::thread::id> _tickingThread;

    std::unique_ptr<Roster> _roster;
    Objects _objects;
    std::unique_ptr<DrawIndex> _drawIndex;
    std::vector<RigidObject*> _rigidObjects;
    std::map<std::string, ObjectId, std::less<>> _names;
    Player* _player = nullptr;
    std::uint32_t _lastId = 0;
    std::set<ObjectId> _removals;
    std::vector<std::function<void()>> _spawns;

    InputSource* _inputSource = nullptr;
    StepInput _input;
    mutable StepLog _stepLog;
    ForceMeter* _forceMeter = nullptr; ///< Null unless somebody is looking.
    bool _repeating = false;
    LifeStart _lifeStart;
    Progress _progress;
    std::optional<std::int64_t> _respawnStep;
    std::string _message;
    std::int64_t _messageEndStep = 0;

    EventBus<TickPhase> _phaseEvents;
    EventBus<GameEvent> _gameEvents;
    EventBus<CollisionEvent> _collisionEvents;
};

} // namespace cogwick
