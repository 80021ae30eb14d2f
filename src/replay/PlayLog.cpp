#include "replay/PlayLog.h"

#include "cogwick/game/Player.h"
#include "core/PlainText.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

constexpr std::string_view deathPrefix = "died: ";

std::string inWords(const CollisionEvent& event) {
    const std::string normal = event.normal == Vec2{} ? ""
                                                      : fmt::format(", normal ({:.2f}, {:.2f})",
                                                                    toHundredths(event.normal.x),
                                                                    toHundredths(event.normal.y));
    return fmt::format("{}: {} {} with {}{}", shortened(event.selfLabel, 40),
                       event.sensor ? "overlap" : "contact", event.begin ? "begins" : "ends",
                       shortened(event.otherLabel, 40), normal);
}

/// A landing is none, unless it is on an enemy.
bool isHitOnPlayer(const CollisionEvent& event, const PlatformerGameScene& scene) {
    if (event.self != scene.player().id() || !event.begin) {
        return false;
    }
    const auto* other = scene.find<RigidObject>(event.other);
    return !isWalkable(-event.normal) || other == nullptr || !other->isSafe();
}

template <class Entry>
void dropAfter(RingBuffer<Entry>& entries, std::int64_t step) {
    while (entries.size() > 0 && entries[entries.end() - 1].step > step) {
        entries.dropFrom(entries.end() - 1);
    }
}

/// From that step backwards, for as long as visit() returns true.
template <class Entry, class Visit>
void visitBackFrom(const RingBuffer<Entry>& entries, std::int64_t step, Visit visit) {
    for (std::size_t i = entries.end(); i > entries.begin(); --i) {
        if (entries[i - 1].step <= step && !visit(entries[i - 1])) {
            return;
        }
    }
}

} // namespace

PlayLog::PlayLog(const PlatformerGameScene& scene) : _scene(scene) {
    scene.stepLog().keepsCalls = true;
    scene.stepLog().calls.reserve(64);
}

void PlayLog::noteStep() {
    const std::int64_t step = _scene.stepCount();
    if (step <= _lastStep) {
        return;
    }
    _lastStep = step;
    const StepLog& log = _scene.stepLog();
    std::optional<Mark::Kind> mark; // Of several in a step, the gravest.
    for (const CollisionEvent& event : log.calls) {
        const bool isHit = isHitOnPlayer(event, _scene);
        _calls.pushOver({step, event, isHit});
        mark = isHit ? Mark::Kind::Hit : mark;
    }
    mark = log.jumped ? Mark::Kind::Jump : mark;
    for (const std::string& text : log.decisions) {
        Decision decision{step, {}};
        text.copy(decision.text.data(), decision.text.size() - 1);
        _decisions.pushOver(decision);
        mark = text.starts_with(deathPrefix) ? Mark::Kind::Death : mark;
    }
    if (mark) {
        _marks.pushOver({step, *mark});
    }
}

void PlayLog::forgetAfter(std::int64_t step) {
    dropAfter(_decisions, step);
    dropAfter(_calls, step);
    dropAfter(_marks, step);
    _lastStep = std::min(_lastStep, step);
}

std::int64_t PlayLog::lastWholeStep() const {
    return _scene.stepCount() - (_scene.stoppedAfter() ? 1 : 0);
}

std::vector<PlayLog::Line> PlayLog::decisions(std::size_t most) const {
    std::vector<Line> lines;
    if (_scene.stoppedAfter()) {
        for (const std::string& text : _scene.stepLog().decisions) {
            lines.insert(lines.begin(), {_scene.stepCount(), text});
        }
    }
    visitBackFrom(_decisions, lastWholeStep(), [&](const Decision& decision) {
        lines.push_back({decision.step, decision.text.data()});
        return lines.size() < most;
    });
    return lines;
}

std::vector<PlayLog::Line> PlayLog::calls(ObjectId receiver, std::size_t most) const {
    std::vector<Line> lines;
    const auto add = [&](std::int64_t step, const CollisionEvent& event) {
        if (lines.size() < most && (receiver == ObjectId::None || event.self == receiver)) {
            lines.push_back({step, inWords(event)});
        }
        return lines.size() < most;
    };
    if (const std::vector<CollisionEvent>& soFar = _scene.stepLog().calls; _scene.stoppedAfter()) {
        std::for_each(soFar.rbegin(), soFar.rend(),
                      [&](const CollisionEvent& event) { add(_scene.stepCount(), event); });
    }
    visitBackFrom(_calls, lastWholeStep(),
                  [&](const Call& call) { return add(call.step, call.event); });
    return lines;
}

std::string PlayLog::describe(const Mark& mark) const {
    std::string words = mark.kind == Mark::Kind::Jump  ? "jumped"
                        : mark.kind == Mark::Kind::Hit ? "hit"
                                                       : "died";
    if (mark.kind == Mark::Kind::Death) {
        visitBackFrom(_decisions, mark.step, [&](const Decision& decision) {
            const std::string_view text = decision.text.data();
            if (decision.step == mark.step && text.starts_with(deathPrefix)) {
                words = text;
            }
            return decision.step == mark.step;
        });
    } else if (mark.kind == Mark::Kind::Hit) {
        visitBackFrom(_calls, mark.step, [&](const Call& call) {
            if (call.step == mark.step && call.isHit) {
                words = "hit " + call.event.otherLabel;
            }
            return call.step == mark.step;
        });
    }
    return words;
}

std::int64_t PlayLog::leadUpTo(const Mark& death) const {
    using namespace std::chrono_literals;
    std::int64_t earliest = death.step - 5s / _scene.stepDuration();
    // A jump that had landed in good time is not to blame.
    visitBackFrom(_decisions, death.step - 200ms / _scene.stepDuration(),
                  [&](const Decision& decision) {
                      if (std::string_view(decision.text.data()).starts_with("landed")) {
                          earliest = std::max(earliest, decision.step);
                      }
                      return decision.step > earliest;
                  });
    std::int64_t start = std::max<std::int64_t>(death.step - 500ms / _scene.stepDuration(), 0);
    visitBackFrom(_marks, death.step - 1, [&](const Mark& mark) {
        if (mark.step >= earliest && mark.kind == Mark::Kind::Jump) {
            start = mark.step;
        }
        return mark.step >= earliest && mark.kind == Mark::Kind::Hit;
    });
    return start;
}

} // namespace cogwick
