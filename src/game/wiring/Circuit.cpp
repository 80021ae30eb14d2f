#include "game/wiring/Circuit.h"

#include <algorithm>
#include <utility>

namespace cogwick {

Circuit::Circuit(PlatformerGameScene& scene) : _scene(scene) {
    findSources();
    _keepsOldRules = hasOnlyOldWires();
    sortSources();
    for (Source& source : _sources) {
        connect(source);
    }
    updateDrives();
    recall();
}

void Circuit::findSources() {
    for (const auto& object : _scene.objects()) {
        const std::optional<std::size_t> index = object->levelIndex();
        // Most have no target, and that is quicker to ask than their class.
        if (index && _scene.level().objects[*index].spec("showWires") != nullptr) {
            if (auto* source = dynamic_cast<WireSource*>(object.get())) {
                _sources.push_back({object->id(), source, *index});
            }
        }
    }
}

/// By name, so that the order in the file decides nothing.
std::vector<RenderableObject*> Circuit::targetsOf(const Source& source) const {
    const std::span<const std::string> given =
        _scene.level().objects[source.levelIndex].names("target");
    std::vector<RenderableObject*> targets;
    for (const std::string& name : std::set(given.begin(), given.end())) {
        if (_scene.find<WireTarget>(name) != nullptr) {
            targets.push_back(_scene.find(name));
        }
    }
    return targets;
}

bool Circuit::hasOnlyOldWires() const {
    const auto isOld = [](const RenderableObject* object) {
        return dynamic_cast<const PredatesWires*>(object) != nullptr;
    };
    return std::ranges::all_of(_sources, [&](const Source& source) {
        return isOld(_scene.find(source.id)) && std::ranges::all_of(targetsOf(source), isOld) &&
               std::get_if<std::vector<std::string>>(
                   _scene.level().objects[source.levelIndex].find("target")) == nullptr;
    });
}

// A walk down the wires finishes with each source after all that it feeds, so the reverse is the
// order in which to ask them. A wire that closes a loop leads back to one that was asked already,
// and that is the tick that a lap takes.
void Circuit::sortSources() {
    // A loop should be entered where a signal enters it, so what nothing feeds goes first.
    std::ranges::stable_sort(_sources, {}, [&](const Source& source) {
        return std::pair(_scene.find<WireTarget>(source.id) != nullptr,
                         std::string_view(_scene.find(source.id)->name()));
    });
    std::map<ObjectId, const Source*> unvisited;
    for (const Source& source : _sources) {
        unvisited.emplace(source.id, &source);
    }

    struct Visit {
        const Source* source;
        std::vector<RenderableObject*> targetsLeft;
    };
    std::vector<Visit> path; // Not recursion, since a chain may be as long as the level.
    const auto enter = [&](ObjectId id) {
        if (const auto found = unvisited.extract(id)) {
            path.push_back({found.mapped(), targetsOf(*found.mapped())});
        }
    };
    std::vector<Source> finished;
    for (const Source& start : _sources) {
        for (enter(start.id); !path.empty();) {
            if (std::vector<RenderableObject*>& left = path.back().targetsLeft; !left.empty()) {
                const ObjectId next = left.back()->id();
                left.pop_back();
                enter(next);
            } else {
                finished.push_back(*path.back().source);
                path.pop_back();
            }
        }
    }
    _sources.assign(finished.rbegin(), finished.rend());
}

void Circuit::connect(Source& source) {
    const LevelObject& given = _scene.level().objects[source.levelIndex];
    for (RenderableObject* object : targetsOf(source)) {
        auto* target = dynamic_cast<WireTarget*>(object);
        source.wires.push_back(_wires.size());
        _wires.push_back({source.id, object->id(), target, target->_inputs.size()});
        target->_inputs.push_back({.source = std::string(given.name()),
                                   .reverses = given.flag("reverse"),
                                   .isLate = _keepsOldRules && object->id() < source.id});
        _targets.emplace(object->id(), target);
    }
}

void Circuit::settle() {
    for (Source& source : _sources) {
        const RenderableObject* object = _scene.find(source.id);
        source.isOn = object != nullptr && !object->freezed() && source.object->sense(_scene.dt());
        deliver(source, false);
        source.returnsBy = source.isOn ? 0 : source.returnsBy;
    }
    updateDrives();
}

void Circuit::senseAgain(ObjectId id) {
    const auto source = std::ranges::find(_sources, id, &Source::id);
    if (_keepsOldRules && source != _sources.end()) {
        source->isOn = source->object->sense(_scene.dt());
        deliver(*source, false);
    }
}

void Circuit::cutWiresOf(std::size_t levelIndex) {
    for (Source& source : _sources) {
        if (source.levelIndex == levelIndex) {
            source.wires.clear();
        }
    }
}

void Circuit::deliverLateWires() {
    for (const Source& source : _keepsOldRules ? std::span(_sources) : std::span<Source>()) {
        deliver(source, true);
    }
}

void Circuit::deliver(const Source& source, bool late) {
    for (const std::size_t index : source.wires) {
        const Wire& wire = _wires[index];
        if (_scene.find(wire.to) == nullptr) {
            continue;
        }
        if (WireInput& input = wire.target->_inputs[wire.input]; input.isLate == late) {
            input.cameOn = source.isOn && !input.isOn && _scene.stepCount() >= source.returnsBy;
            input.isOn = source.isOn;
        }
    }
}

void Circuit::updateDrives() {
    for (const auto& [id, target] : _targets) {
        if (_scene.find(id) == nullptr) {
            continue;
        }
        const auto any = [&inputs = target->_inputs](bool reverses) {
            const auto counts = [&](const WireInput& input) {
                return input.isOn && input.reverses == reverses;
            };
            return std::ranges::any_of(inputs, counts) ? 1.0F : 0.0F;
        };
        if (const float drive = any(false) - any(true);
            std::exchange(target->_drive, drive) != drive) {
            target->powerChanged();
        }
    }
}

void Circuit::remember() {
    std::map<std::size_t, Progress::SourceState>& remembered = _scene.progress().sources;
    remembered.clear();
    for (const Source& source : _keepsOldRules ? std::span<Source>() : std::span(_sources)) {
        if (_scene.find(source.id) != nullptr && (source.isOn || source.object->memory() != 0)) {
            remembered[source.levelIndex] = {source.isOn, source.object->memory()};
        }
    }
}

// The wires start as they were, so that nothing is counted a second time.
void Circuit::recall() {
    constexpr float settlingTime = 1; // s
    const std::map<std::size_t, Progress::SourceState>& remembered = _scene.progress().sources;
    for (Source& source : _sources) {
        if (const auto state = remembered.find(source.levelIndex); state != remembered.end()) {
            source.object->recall(state->second.memory);
            source.isOn = state->second.isOn;
            if (source.isOn) {
                source.returnsBy = _scene.stepCount() + std::llround(settlingTime / _scene.dt());
            }
            for (const std::size_t index : source.wires) {
                _wires[index].target->_inputs[_wires[index].input].isOn = source.isOn;
            }
        }
    }
}

} // namespace cogwick
