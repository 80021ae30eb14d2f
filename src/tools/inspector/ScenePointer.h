#pragma once

#include "tools/inspector/Selection.h"
#include "ui/play/Session.h"

namespace cogwick {

/// The mouse over the scene: what it picks and drags, and the marks that show it.
class ScenePointer {
public:
    ScenePointer(Session& session, Renderer& renderer) : _session(session), _renderer(renderer) {}

    /// Within a frame of the Gui. A click chooses `first`; with Shift it chooses `second`, and
    /// returns true.
    bool pickAndDrag(Selection& first, Selection& second, float scale);
    void letGo();
    /// Brackets at its corners.
    void outline(const RenderableObject& object, Color color, float scale) const;
    /// Where the last picture showed a point that goes with that object.
    Vec2 pixelOf(const RenderableObject& object, Vec2 point) const;

private:
    struct Drag {
        ObjectId object;
        Vec2 localGrip;
        std::optional<Vec2> target{}; ///< Nothing until the pointer has moved.
    };

    const RenderableObject* objectAt(Vec2 point) const;
    RotatedRectF seenRect(const RenderableObject& object) const;
    void drag(const RigidObject& object, Vec2 point, float scale);

    Session& _session;
    Renderer& _renderer;
    std::optional<Drag> _drag;
};

} // namespace cogwick
