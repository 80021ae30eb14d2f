#pragma once

#include "game/player/Hold.h"

namespace cogwick {

/// The grab button: what it takes hold of, and the Hold that follows.
class Hands {
public:
    Hands(PlatformerGameScene& scene, const Footing& footing) : _scene(scene), _footing(footing) {}

    /// Before the controller moves the hero.
    void reach(const StepInput& input);
    /// After it. Returns what has just ended, if anything.
    std::optional<Hold::Kind> work(const StepInput& input);
    /// Does nothing if they are empty.
    void letGo(std::string_view why);
    void teleported();

    /// Null if they are empty.
    const Hold* hold() const { return _hold.get(); }
    bool are(Hold::Kind kind) const { return _hold && _hold->kind() == kind; }
    float jumpShare() const { return _hold ? _hold->jumpShare() : 1; }
    /// Now, or a moment ago.
    bool haveHeld(ObjectId id) const {
        return _hold ? _hold->held() == id : _pauseLeft > 0 && _lastHeld == id;
    }
    /// Over what a press would take.
    void drawMark(DrawList& list, float time) const;
    /// Nothing while they are idle, so that a run with no grab keeps its hashes.
    void describe(StateVisitor& visitor) const;

private:
    PlatformerGameScene& _scene;
    const Footing& _footing;
    std::unique_ptr<Hold> _hold;
    float _pressLeft = 0;  ///< s for which an early press is still remembered.
    bool _isSpent = false; ///< This press has worked a handle.
    ObjectId _lastHeld = ObjectId::None;
    float _pauseLeft = 0; ///< s before that is taken again with no new press.
};

} // namespace cogwick
