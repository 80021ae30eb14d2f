// The world's life and the tick. Scene*.cpp have the other members.

#include "cogwick/game/PlatformerGameScene.h"

#include "cogwick/game/Player.h"
#include "core/Roster.h"
#include "core/StateHash.h"
#include "game/elements/Flames.h"
#include "game/forces/ForceMeter.h"
#include "game/joints/Linkage.h"
#include "game/player/HeroEffects.h"
#include "game/scene/ApplyCommand.h"
#include "game/scene/Bracing.h"
#include "game/scene/CommandQueue.h"
#include "game/scene/ContactRouter.h"
#include "game/scene/DebuggerSupport.h"
#include "game/scene/DragSpring.h"
#include "game/scene/DrawIndex.h"
#include "game/scene/LevelLoader.h"
#include "game/scene/Mounts.h"
#include "game/scene/PreSolve.h"
#include "game/scene/Respawn.h"
#include "game/scene/Returns.h"
#include "game/scene/Timing.h"
#include "game/wiring/WireArt.h"
#include "physics/EngineTasks.h"
#include "physics/WorldQueries.h"

#include <algorithm>
#include <utility>

namespace cogwick {

PlatformerGameScene::PlatformerGameScene(std::shared_ptr<const Level> level,
                                         const Catalogue& catalogue, std::optional<int> threads)
    : _engineTasks(std::make_unique<EngineTasks>(threads)), _level(std::move(level)),
      _catalogue(catalogue), _loader(std::make_unique<LevelLoader>(*_level, catalogue)),
      _commandQueue(std::make_unique<CommandQueue>()), _dt(_level->scene.number("dt")),
      _stepDuration(std::llround(_level->scene.get<double>("dt") * 1e9)) {
    buildWorld();
    showToDebugger(*this);
}

PlatformerGameScene::PlatformerGameScene(const Catalogue& catalogue) : _catalogue(catalogue) {}

// Box2D 3.1 looks for each destroyed shape in a list of those not yet stepped, and fills the gap
// with the newest. The oldest and then newest first keeps that search short; in order, it can take
// minutes.
PlatformerGameScene::~PlatformerGameScene() {
    hideFromDebugger(*this);
    if (!_objects.empty()) {
        _roster->remove(_objects.front()->id());
        _objects.erase(_objects.begin());
    }
    while (!_objects.empty()) {
        _roster->remove(_objects.back()->id());
        _objects.pop_back();
    }
}

void PlatformerGameScene::WorldOwner::destroy() const {
    if (b2World_IsValid(id)) {
        b2DestroyWorld(std::exchange(id, {}));
    }
}

void PlatformerGameScene::buildWorld() {
    _lifeStart = {_stepCount, _lastId, _progress};
    b2WorldDef worldDef = b2DefaultWorldDef();
    worldDef.gravity = toB2(_level->scene.pair("gravity"));
    worldDef.enableSleep = _level->scene.flag("sleep");
    _engineTasks->serve(worldDef, _level->objects.size());
    _worldId = b2CreateWorld(&worldDef);
    if (!b2World_IsValid(_worldId)) {
        throw std::runtime_error("Box2D has no room for another world");
    }
    _roster = std::make_unique<Roster>(_lastId, _dt);
    _contacts = std::make_unique<ContactRouter>(*this);
    _drawIndex = std::make_unique<DrawIndex>(*this);
    _bracing = std::make_unique<Bracing>(*this);
    _linkage = std::make_unique<Linkage>(*this);
    _flames = std::make_unique<Flames>(*this);
    _dragSpring = std::make_unique<DragSpring>(*this);
    b2World_SetPreSolveCallback(_worldId, preSolve, _contacts.get());

    // The player comes first, so that triggers can watch it.
    _player = &_loader->addPlayer(*this);
    _loader->addAllButThePlayer(*this);
    // NOLINTNEXTLINE(modernize-loop-convert): by index, since one may add another
    for (std::size_t i = 0, count = _objects.size(); i < count; ++i) {
        _objects[i]->levelBuilt();
    }
    _mounts = std::make_unique<Mounts>(*this);
    _returns = std::make_unique<Returns>(*this);
    _circuit = std::make_unique<Circuit>(*this);
    _wireArt = std::make_unique<WireArt>(*this, *_circuit);
    if (_progress.deaths > 0) {
        bringBackSafely(*this, _loader->start());
    }
}

void PlatformerGameScene::updateWorld(std::chrono::nanoseconds elapsed) {
    _accumulator += elapsed;
    while (_accumulator >= _stepDuration) {
        _accumulator -= _stepDuration;
        tick();
    }
}

void PlatformerGameScene::tick(TickPhase last) {
    _tickingThread = std::this_thread::get_id();
    if (isDue(TickPhase::Commands, last)) {
        applyCommands();
        endPhase();
    }
    if (isDue(TickPhase::Controls, last)) {
        updatePhysicsControls();
        endPhase();
    }
    if (isDue(TickPhase::Step, last)) {
        _engineTasks->expect(movesIn(_worldId).size());
        _bracing->lend();
        b2World_Step(_worldId, _dt, _subStepCount);
        _bracing->takeBack();
        endPhase();
    }
    if (isDue(TickPhase::Collisions, last)) {
        _contacts->routeContactEvents();
        _contacts->routeSensorEvents();
        endPhase();
    }
    if (isDue(TickPhase::Update, last)) {
        updateObjects();
        endPhase();
    }
    if (isDue(TickPhase::Cleanup, last)) {
        removeAndSpawn();
        publishEvents();
        endPhase();
    }
    _tickingThread = std::thread::id();
}

void PlatformerGameScene::finishTick() {
    if (stoppedAfter()) {
        tick();
    }
}

std::optional<TickPhase> PlatformerGameScene::stoppedAfter() const {
    return _nextPhase == TickPhase::Commands
               ? std::nullopt
               : std::optional(static_cast<TickPhase>(static_cast<int>(_nextPhase) - 1));
}

void PlatformerGameScene::applyCommands() {
    showToDebugger(*this);
    ++_stepCount;
    _stepLog.clear();
    if (_forceMeter != nullptr) {
        _forceMeter->tickBegins();
    }
    _commands.clear();
    if (_inputSource != nullptr) {
        _inputSource->commandsFor(_stepCount, _commands);
    }
    if (!_repeating) {
        _commandQueue->takeAll(_commands);
    }
    for (const Command& command : _commands) {
        apply(command, *this);
    }
}

void PlatformerGameScene::updatePhysicsControls() {
    const StepInput input =
        _inputSource != nullptr ? _inputSource->inputFor(_stepCount) : StepInput{};
    _input = _progress.finished() ? StepInput{} : input;
    _dragSpring->pull();
    _roster->rouseAFew();
    _roster->forEachWakeful([this](Roster::Member member) {
        if (member.hasBody && !member.object->freezed()) {
            _stepLog.actor = member.object;
            static_cast<RigidObject*>(member.object)->updatePhysicsControls(_dt);
        }
    });
    _stepLog.actor = nullptr;
}

void PlatformerGameScene::updateObjects() {
    _circuit->settle();
    _roster->updateWakeful([this](Object& object) {
        if (!object.freezed()) {
            _stepLog.actor = &object;
            object.update(_dt);
        }
    });
    _stepLog.actor = nullptr;
    _circuit->deliverLateWires();
    _mounts->follow();
}

void PlatformerGameScene::removeAndSpawn() {
    destroyMarked();
    for (const auto& make : std::exchange(_spawns, {})) {
        make();
    }
    _returns->update();
    if (_respawnStep == _stepCount) {
        respawn();
    }
}

void PlatformerGameScene::publishEvents() {
    _tickingThread = std::thread::id(); // A listener is outside the simulation.
    _collisionEvents.publish();
    _gameEvents.publish();
}

void PlatformerGameScene::endPhase() {
    const TickPhase phase = _nextPhase;
    _nextPhase = phase == TickPhase::Cleanup ? TickPhase::Commands
                                             : static_cast<TickPhase>(static_cast<int>(phase) + 1);
    if (_forceMeter != nullptr) {
        _forceMeter->phaseEnded(phase);
    }
    if (_phaseEvents.hasListeners()) {
        // An observer is outside the simulation, so any force that it applies is queued.
        const std::thread::id ticking = _tickingThread.exchange({});
        _phaseEvents.post(phase);
        _phaseEvents.publish();
        _tickingThread = ticking;
    }
}

Subscription PlatformerGameScene::observeTick(std::function<void(TickPhase)> observer) {
    return _phaseEvents.subscribe(std::move(observer));
}

Subscription PlatformerGameScene::afterEachTick(std::function<void()> observer) {
    return observeTick([observer = std::move(observer)](TickPhase phase) {
        if (phase == TickPhase::Cleanup) {
            observer();
        }
    });
}

void PlatformerGameScene::playerDied() {
    ++_progress.deaths;
    _respawnStep = _stepCount + stepsIn(respawnDelay);
}

// A whole new world means that no puzzle can be left stuck.
void PlatformerGameScene::respawn() {
    destroyWorld();
    buildWorld();
    postHeroEvent(*this, {GameEvent::Kind::Respawned, _player->position()});
}

void PlatformerGameScene::destroyWorld() {
    for (const auto& object : _objects) {
        _removals.insert(object->id());
    }
    destroyMarked();
    _spawns.clear();
    _respawnStep.reset();
    _messageEndStep = 0;
    _worldOwner.destroy();
}

void PlatformerGameScene::showMessage(std::string_view text) {
    constexpr float readingTime = 2.5F; // s
    _message = text;
    _messageEndStep = _stepCount + stepsIn(readingTime);
}

std::string_view PlatformerGameScene::message() const {
    return _stepCount < _messageEndStep ? std::string_view(_message) : "";
}

std::int64_t PlatformerGameScene::stepsIn(float seconds) const {
    return std::llround(seconds / _dt);
}

float PlatformerGameScene::stepFraction() const {
    return static_cast<float>(std::min(_accumulator, _stepDuration).count()) /
           static_cast<float>(_stepDuration.count());
}

std::uint64_t PlatformerGameScene::stateHash() const {
    StateHash hash;
    hash.count("step", _stepCount);
    hash.count("respawn step", _respawnStep.value_or(0));
    hash.vector("gravity", gravity());
    hash.count("deaths", _progress.deaths);
    hash.flag("finished", _progress.finished());
    // Lamps that were made in play all hash alike, so that older recordings still match.
    hash.count("checkpoint", _progress.checkpoint
                                 ? static_cast<std::int64_t>(std::min(_progress.checkpoint->index,
                                                                      _level->objects.size()))
                                 : -1);
    // Only then, so that recordings made without it keep their hashes.
    if (_progress.invulnerable) {
        hash.flag("invulnerable", true);
    }
    for (const auto& [key, value] : _progress.tuning) {
        hash.number(key, value);
    }
    for (const auto& [index, state] : _progress.sources) {
        hash.count("source", static_cast<std::int64_t>(index));
        hash.flag("was on", state.isOn);
        hash.count("memory", state.memory);
    }
    for (const std::size_t coin : _progress.coins) {
        hash.count("coin", static_cast<std::int64_t>(coin));
    }
    for (const std::size_t ember : _progress.embers) {
        hash.count("ember", static_cast<std::int64_t>(ember));
    }
    _returns->describe(hash);
    for (const auto& object : _objects) {
        hash.count("id", static_cast<std::int64_t>(object->id()));
        object->describe(hash);
    }
    return hash.value();
}

} // namespace cogwick
