// The members of PlatformerGameScene that own and find its objects.

#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "core/Roster.h"
#include "game/art/Look.h"
#include "game/elements/Fuel.h"
#include "game/joints/Joint.h"
#include "game/scene/CommandQueue.h"
#include "game/scene/ContactRouter.h"
#include "game/scene/DrawIndex.h"

#include <algorithm>

namespace cogwick {

RenderableObject& PlatformerGameScene::add(const LevelObject& object) {
    const EntityType& type = _catalogue.at(object.type());
    if (type.create == nullptr) {
        throw std::logic_error("its EntityType has no create function");
    }
    RenderableObject& made = type.create(*this, object);
    if (!object.name().empty()) {
        made.setName(std::string(object.name()));
        _names[made.name()] = made.id();
    }
    if (object.has("layer")) {
        made.setLayer(object.integer("layer"));
    }
    if (dynamic_cast<const AppliesOwnLook*>(&made) == nullptr) {
        // A flip mustn't take a hinged thing's picture off its hinge.
        const bool isHinged =
            _linkage->isJoined(made) || dynamic_cast<const Joint*>(&made) != nullptr;
        applyLook(made, Look::of(object, *_level), isHinged ? Flipping::EachPart : Flipping::Whole);
    }
    if (object.has("frozen") && object.flag("frozen")) {
        made.setFreezed(true);
    }
    if (Fuel::isIn(object)) {
        add<Fuel>(made, object);
    }
    return made;
}

RenderableObject& PlatformerGameScene::adopt(std::unique_ptr<RenderableObject> object,
                                             bool mayDoze) {
    auto* rigid = dynamic_cast<RigidObject*>(object.get());
    object->_mayDoze = object->_mayDoze && mayDoze;
    _roster->add({object.get(), rigid != nullptr},
                 rigid != nullptr && b2Body_GetType(rigid->bodyId()) != b2_staticBody);
    if (rigid != nullptr) {
        _rigidObjects.push_back(rigid);
    }
    _commandQueue->objectAdded(object->id());
    _drawIndex->added(*object);
    object->_moveListener = _drawIndex.get();
    // Nearly always the end; not so for an object whose constructor added others.
    const auto place = std::ranges::upper_bound(_objects, object->id(), {}, &Object::id);
    return **_objects.insert(place, std::move(object));
}

RenderableObject* PlatformerGameScene::findObject(ObjectId id) const {
    return static_cast<RenderableObject*>(_roster->find(id));
}

bool PlatformerGameScene::remove(ObjectId id) {
    return id != _player->id() && findObject(id) != nullptr && _removals.insert(id).second;
}

void PlatformerGameScene::destroyMarked() {
    // An end may mark further objects, and they need their own ends before anything is destroyed.
    for (std::size_t ended = 0; ended != _removals.size();) {
        ended = _removals.size();
        for (const ObjectId id : _removals) {
            if (const auto* rigid = find<RigidObject>(id)) {
                endContactsOf(*rigid);
            }
            _commandQueue->objectRemoved(id);
        }
    }
    if (!_removals.empty()) {
        const auto isMarked = [this](const auto& object) { return isBeingRemoved(object->id()); };
        std::erase_if(_rigidObjects, isMarked);
        // Oldest first. erase_if() alone would leave the order, and so Box2D's ids, to the library.
        for (auto& object : _objects) {
            if (isMarked(object)) {
                _roster->remove(object->id());
                object.reset();
            }
        }
        std::erase(_objects, nullptr);
        _removals.clear();
    }
}

void PlatformerGameScene::endContactsOf(const RigidObject& object) {
    _contacts->endContactsOf(object);
}

} // namespace cogwick
