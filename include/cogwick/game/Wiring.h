#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace cogwick {

/// An entity that is on or off. Its table takes fields::wires(), and the scene does the rest.
class WireSource {
public:
    virtual ~WireSource() = default;

    /// Whether it is on. Asked once a tick, after the step and before any update(). A frozen one
    /// isn't asked, and is off.
    virtual bool sense(float dt) = 0;
    /// What it has latched, counted or collected. A checkpoint keeps it, and after a death the new
    /// object is given it to recall.
    virtual std::int64_t memory() const { return 0; }
    virtual void recall(std::int64_t /*memory*/) {}
};

/// The end of a wire.
struct WireInput {
    std::string source; ///< Its name, if it has one.
    bool reverses = false;
    bool isOn = false;
    bool cameOn = false; ///< It was off a tick ago.
    bool isLate = false; ///< It is set after the updates, and so is seen a tick later.
};

/// An entity that acts only while some wire to it is on. Its schema must have `takesWires`.
class WireTarget {
public:
    virtual ~WireTarget() = default;

    std::span<const WireInput> inputs() const { return _inputs; }
    /// 1 for forward, 0 for off, and -1 for backward. With no wire it is 1.
    float drive() const { return _drive; }
    bool isPowered() const { return _drive != 0; }

protected:
    /// Hears that drive() has changed, the first time before the first step.
    virtual void powerChanged() {}

private:
    friend class Circuit;

    std::vector<WireInput> _inputs;
    float _drive = 1;
};

} // namespace cogwick
