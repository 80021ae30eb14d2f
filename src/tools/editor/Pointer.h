#pragma once

#include "tools/editor/Handles.h"
#include "tools/editor/JointDraft.h"
#include "tools/editor/TileStroke.h"

namespace cogwick {

/// What the left and right buttons do on the canvas. Points are in the world, and `pixel` is the
/// size of one there.
class Pointer {
public:
    explicit Pointer(Editor& editor) : _editor(editor) {}

    void press(Vec2 point, float pixel, bool shift);
    void moveTo(Vec2 point, float pixel);
    void release();
    /// Removes the point, the limits or the motor there, or else ends the tool.
    void rightClick(Vec2 point, float pixel);
    /// Keeps what has been drawn.
    void finishTool();
    /// The same, but only if ground is being drawn.
    void keepDraft();
    /// Takes back the last point of the ground being drawn. False if there is none.
    bool dropDraftPoint();
    /// Drops the drag or the tool under way, or else the selection. False if there was none.
    bool cancel();

    Vec2 place() const { return _place; }
    bool isDragging() const { return _drag || _stroke; }
    /// While a box is being pulled round things.
    std::optional<RectF> box() const;
    /// The ground drawn so far.
    const Polygon& draft() const { return _draft; }
    const JointDraft& joint() const { return _joint; }
    const std::optional<TileStroke>& stroke() const { return _stroke; }
    /// While a wire follows the pointer.
    bool isWiring() const;
    /// What that wire would end at.
    std::optional<edits::Target> wireEndAt(Vec2 point, float pixel) const;
    /// Where a click would add to the selected object's path.
    Vec2 nextOnPath() const;

    /// Forgets what was begun with another tool.
    void followTool();

private:
    struct Drag {
        Vec2 start;
        std::optional<Handle> handle{};
        bool isBox = false;
        bool hasMoved = false;
        edits::Selection before{};
    };

    std::optional<Handle> handleAt(Vec2 point, float pixel) const;
    void select(Vec2 point, float pixel, bool shift);
    void placeEntity(bool again);
    void drawGround(Vec2 point, float pixel);
    void addDraft(bool closed);
    void startWire(Vec2 point, float pixel);
    void link(Vec2 point, float pixel);
    void dragHandle(const Handle& handle);

    Editor& _editor;
    Vec2 _place;
    float _pixel = 0;
    std::optional<Drag> _drag;
    Polygon _draft;
    JointDraft _joint{_editor};
    std::optional<TileStroke> _stroke;
};

} // namespace cogwick
