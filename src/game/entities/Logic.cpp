#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Wiring.h"
#include "core/ByName.h"
#include "core/PlainText.h"
#include "game/art/Decor.h"

#include <algorithm>
#include <deque>
#include <fmt/format.h>
#include <utility>

namespace cogwick {
namespace {

enum class Rule : std::uint8_t { All, Any, None, Toggle, Hold, Delay, Count, Sequence, Clock };
// In the enum's order.
constexpr std::array<std::string_view, 9> ruleNames{"all",   "any",   "none",     "toggle", "hold",
                                                    "delay", "count", "sequence", "clock"};
constexpr std::array<std::string_view, ruleNames.size()> ruleSprites{
    "machines/rule_all",    "machines/rule_any",      "machines/rule_none",
    "machines/rule_toggle", "machines/rule_hold",     "machines/rule_delay",
    "machines/rule_count",  "machines/rule_sequence", "machines/rule_clock"};

// What a delay remembers. One that was running starts again.
constexpr std::int64_t delayIsOn = 1;
constexpr std::int64_t delayIsRunning = 2;

constexpr Effect relayEffect{.sound = "relay"};

/// A target and a source at once. Its times are whole ticks, so they never drift.
class Logic : public RenderableObject, public WireSource, public WireTarget {
public:
    Logic(PlatformerGameScene& scene, const LevelObject& object)
        : RenderableObject(scene.takeObjectId(),
                           {object.rect().center, object.hasPlace() ? Vec2{0.8F, 0.8F} : Vec2{}}),
          _scene(scene), _rule(byName<Rule>(ruleNames, object.text("rule"))),
          _duration(std::llround(object.number("seconds") / scene.dt())),
          _order(object.names("order").begin(), object.names("order").end()),
          _goal(_rule == Rule::Sequence ? std::ssize(_order) : object.integer("count")) {
        setLayer(layers::ground + 1);
    }

    std::string_view type() const override { return "Logic"; }
    bool boundsFollowRect() const override { return true; }

    bool sense(float /*dt*/) override {
        const std::int64_t tallyBefore = _tally;
        const bool wasOn = std::exchange(_isOn, decide());
        if ((_isOn != wasOn || _tally != tallyBefore) && isShown() && age() > 0) {
            _scene.playEffect(relayEffect, rect().center);
        }
        return _isOn;
    }

    std::int64_t memory() const override {
        if (_rule != Rule::Delay) {
            return _tally;
        }
        return _isOn ? delayIsOn : _changes.empty() ? 0 : delayIsRunning;
    }

    void recall(std::int64_t memory) override {
        if (_rule != Rule::Delay) {
            _tally = memory;
            return;
        }
        _wasFed = memory != 0;
        _isOn = memory == delayIsOn;
        if (memory == delayIsRunning) {
            _changes.push_back(_duration);
        }
    }

    std::string flaw(bool /*isTargeted*/) const override {
        const LevelObject& given = _scene.level().objects[levelIndex().value_or(0)];
        const bool isTimed = _rule == Rule::Hold || _rule == Rule::Delay || _rule == Rule::Clock;
        for (const auto& [key, isUsed] :
             {std::pair("seconds", isTimed), std::pair("count", _rule == Rule::Count),
              std::pair("order", _rule == Rule::Sequence)}) {
            if (given.isSet(key) && !isUsed) {
                return fmt::format(R"(has the rule "{}", which makes no use of "{}")",
                                   given.text("rule"), key);
            }
        }
        return "";
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        constexpr Color lit = Color::rgb(0x7DFFD8);
        constexpr Color dark = Color::rgb(0x8D93AD);
        if (!isShown()) {
            return;
        }
        if (_isOn) {
            drawGlow(list, pose.center, 1.1F, lit.faded(0.5F));
        }
        list.add(Sprite{"machines/logic", pose});
        list.add(Sprite{ruleSprites.at(static_cast<std::size_t>(_rule)),
                        {pose.center, {0.44F, 0.44F}, pose.angle},
                        _isOn ? lit : dark});
        if (const std::optional<float> share = progress()) {
            const Vec2 left = pose.toWorld({-0.36F, 0.52F});
            const Vec2 right = pose.toWorld({0.36F, 0.52F});
            list.add(Line{left, right, 0.14F, Color::rgb(0x261C33)});
            list.add(Line{left, lerp(left, right, *share), 0.08F, lit});
        }
    }

    void describe(StateVisitor& visitor) const override {
        RenderableObject::describe(visitor);
        visitor.flag("on", _isOn);
        visitor.count("tally", _tally);
        visitor.count("timer, in ticks", _timer);
        visitor.count("changes on their way", std::ssize(_changes));
    }

private:
    bool isShown() const { return rect().size != Vec2{}; }

    bool decide() {
        const bool isFed = std::ranges::any_of(inputs(), &WireInput::isOn);
        const std::int64_t arrivals = std::ranges::count(inputs(), true, &WireInput::cameOn);
        switch (_rule) {
        case Rule::All:
            return isFed && std::ranges::all_of(inputs(), &WireInput::isOn);
        case Rule::Any:
            return isFed;
        case Rule::None:
            return !isFed;
        case Rule::Toggle:
            _tally = (_tally + arrivals) % 2;
            return _tally == 1;
        case Rule::Hold:
            _timer = isFed ? _duration + 1 : std::max<std::int64_t>(_timer - 1, 0);
            return _timer > 0;
        case Rule::Delay:
            return delayed(isFed);
        case Rule::Count:
            _tally = std::min(_tally + arrivals, _goal);
            return _tally == _goal;
        case Rule::Sequence:
            return followSequence();
        case Rule::Clock:
            break;
        }
        _timer = isFed || inputs().empty() ? _timer + 1 : 0;
        return _timer > 0 && (_timer - 1) / std::max<std::int64_t>(_duration, 1) % 2 == 0;
    }

    bool delayed(bool isFed) {
        ++_timer;
        if (std::exchange(_wasFed, isFed) != isFed) {
            _changes.push_back(_timer + _duration);
        }
        if (_changes.empty() || _changes.front() > _timer) {
            return _isOn;
        }
        _changes.pop_front();
        return !_isOn;
    }

    bool followSequence() {
        for (const WireInput& input : inputs()) {
            if (input.cameOn && _tally < _goal) {
                _tally = matchedAfter(input.source);
            }
        }
        return _tally == _goal;
    }

    /// The longest start of the order that the latest arrivals spell. A wrong one may begin it
    /// anew.
    std::int64_t matchedAfter(const std::string& arrival) const {
        for (auto kept = static_cast<std::ptrdiff_t>(_tally); kept >= 0; --kept) {
            const auto start = _order.begin();
            if (start[kept] == arrival &&
                std::equal(start, start + kept,
                           start + (static_cast<std::ptrdiff_t>(_tally) - kept))) {
                return kept + 1;
            }
        }
        return 0;
    }

    /// From 0 to 1, for the rules that count up or run down.
    std::optional<float> progress() const {
        if (_rule == Rule::Hold) {
            return static_cast<float>(_timer) / static_cast<float>(_duration + 1);
        }
        return _rule == Rule::Count || _rule == Rule::Sequence
                   ? std::optional(static_cast<float>(_tally) / static_cast<float>(_goal))
                   : std::nullopt;
    }

    PlatformerGameScene& _scene;
    Rule _rule;
    std::int64_t _duration; ///< In ticks.
    std::vector<std::string> _order;
    std::int64_t _goal;
    bool _isOn = false;
    bool _wasFed = false;
    std::int64_t _tally = 0;
    std::int64_t _timer = 0;
    std::deque<std::int64_t> _changes; ///< When a delay will next turn on or off, by its timer.
};

std::string whyNotInOrder(const LevelObject& logic, const LevelObject& source,
                          const ObjectFinder& /*find*/) {
    return source.spec("showWires") != nullptr &&
                   std::ranges::count(source.names("target"), logic.name()) > 0
               ? ""
               : fmt::format(
                     R"({} has no wire to this Logic; it must be a source that names it as its "target")",
                     inQuotes(source.name()));
}

std::optional<FieldFault> checkLogic(const LevelObject& object) {
    constexpr std::size_t longestOrder = 100;
    const std::size_t length = object.names("order").size();
    if (object.text("rule") == "sequence" && (length == 0 || length > longestOrder)) {
        return FieldFault{"order", R"(a sequence needs an "order" of 1 to 100 names)"};
    }
    return std::nullopt;
}

RenderableObject& createLogic(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Logic>(object);
}

} // namespace

const EntityType& logicType() {
    static const EntityType type{
        {.type = "Logic",
         .help = "Is on while its rule holds over the sources that name it.",
         .fields = fields::table(
             {{fields::choice("rule", {ruleNames.begin(), ruleNames.end()}, "When it is on."),
               fields::number("seconds", 1, {0, 36'000}, "For `hold`, `delay` and `clock`."),
               {.key = "count",
                .kind = FieldKind::Integer,
                .fallback = 2.0,
                .range = {1, 1e6},
                .help = "For `count`."},
               {.key = "order",
                .kind = FieldKind::Reference,
                .help =
                    "For `sequence`: its sources, as they must come on. One may be there twice.",
                .takesList = true,
                .whyNot = whyNotInOrder},
               {.key = "position",
                .kind = FieldKind::Point,
                .help = "Shows it there, as a small box."},
               fields::mount()},
              fields::wires()}),
         .check = checkLogic,
         .role = EntityRole::Picture,
         .synonyms = "logicgate and or not timer counter relay",
         .body = EntityBody::None,
         .takesWires = fields::always},
        createLogic,
        {.group = "Wires", .anchor = EditorHints::Anchor::Center}};
    return type;
}

} // namespace cogwick
