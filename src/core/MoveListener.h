#pragma once

namespace cogwick {

class RenderableObject;

/// Hears that an object's rectangle has changed, at the moment when it does.
class MoveListener {
public:
    virtual ~MoveListener() = default;

    /// Returns whether it wants to hear of that object again.
    virtual bool moved(const RenderableObject& object) = 0;
};

} // namespace cogwick
