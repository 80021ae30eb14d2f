#pragma once

#include "tools/editor/Editor.h"

namespace cogwick {

/// A joint that is being placed, by a click on each of its ends. An end where there is no loose
/// body is the world. The level gets nothing until it is whole.
class JointDraft {
public:
    struct End {
        Vec2 place;
        std::optional<edits::Target> body;
    };

    explicit JointDraft(Editor& editor) : _editor(editor) {}

    /// What a click there would take. A click near a body's centre takes that.
    End endAt(Vec2 point, float pixel) const;
    void click(Vec2 point, float pixel);
    /// Joins what has been clicked to the world, if a pin needs no more.
    void finish();
    void clear() { _first.reset(); }

    const std::optional<End>& first() const { return _first; }

private:
    bool isSpan() const;
    void join(End a, End b);

    Editor& _editor;
    std::optional<End> _first;
};

} // namespace cogwick
