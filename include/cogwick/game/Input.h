#pragma once

#include "cogwick/game/Command.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace cogwick {

enum class Action : std::uint8_t { Left, Right, Up, Down, Jump, Run, Dash, Fire, Grab };

/// In the enum's order.
inline constexpr std::array<std::string_view, 9> actionNames{
    "left", "right", "up", "down", "jump", "run", "dash", "fire", "grab"};

struct ActionSet {
    std::uint16_t bits = 0;

    bool operator==(const ActionSet&) const = default;

    bool has(Action action) const { return (bits >> static_cast<unsigned>(action) & 1) != 0; }
    void set(Action action, bool present = true) {
        const unsigned bit = 1U << static_cast<unsigned>(action);
        bits = static_cast<std::uint16_t>(present ? bits | bit : bits & ~bit);
    }
};

/// What the player does during one step.
struct StepInput {
    ActionSet held;
    ActionSet pressed; ///< Those that go down on this very step.

    bool operator==(const StepInput&) const = default;

    /// -1, 0 or 1.
    float horizontal() const { return axis(Action::Left, Action::Right); }
    float vertical() const { return axis(Action::Down, Action::Up); }

private:
    float axis(Action less, Action more) const {
        return (held.has(more) ? 1.0F : 0.0F) - (held.has(less) ? 1.0F : 0.0F);
    }
};

/// Supplies a scene's input. The scene asks once per step.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// `step` counts from 1.
    virtual StepInput inputFor(std::int64_t step) = 0;
    /// Appends the commands that it has for that step.
    virtual void commandsFor(std::int64_t /*step*/, std::vector<Command>& /*commands*/) {}
};

/// Bridges frames, in which keys arrive, and steps, which use them. A press waits for the next
/// step and is delivered once, even if the key came up again first.
class InputLatch : public InputSource {
public:
    /// Pressing what is already held does nothing, which is how key repeat is ignored.
    void press(Action action) {
        if (!_next.held.has(action)) {
            _next.held.set(action);
            _next.pressed.set(action);
        }
    }
    void release(Action action) { _next.held.set(action, false); }
    void clear() { _next = {}; }

    StepInput inputFor(std::int64_t /*step*/) override {
        StepInput input = _next;
        input.held.bits |= input.pressed.bits;
        _next.pressed = {};
        return input;
    }

private:
    StepInput _next;
};

} // namespace cogwick
