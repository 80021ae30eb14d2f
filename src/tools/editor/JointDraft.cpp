#include "tools/editor/JointDraft.h"

#include <utility>

namespace cogwick {

bool JointDraft::isSpan() const {
    return LevelObject(*_editor.placing.schema).spec("from") != nullptr;
}

JointDraft::End JointDraft::endAt(Vec2 point, float pixel) const {
    constexpr float pullOfTheCentre = 0.3F; // m
    const auto canBeJoined = [&](const edits::Target& each) {
        const bool isFirst = _first && _first->body && _first->body->index == each.index &&
                             _first->body->object.name() == each.object.name();
        // What never moves is as good as the world, and naming ground would keep it from welding.
        const bool moves =
            each.object.schema().body == EntityBody::Loose ||
            (each.object.schema().body == EntityBody::Fixed && each.object.has("speed"));
        return moves && !isFirst && (!each.isPart || !each.object.name().empty());
    };
    End end{_editor.snapped(point), _editor.shapes.targetAt(point, pixel, canBeJoined)};
    if (end.body && length(end.body->object.extent().center() - point) < pullOfTheCentre) {
        end.place = end.body->object.extent().center();
    }
    return end;
}

void JointDraft::click(Vec2 point, float pixel) {
    End end = endAt(point, pixel);
    if (!_first) {
        _first = std::move(end);
    } else if (!_first->body && !isSpan()) { // The pin is in the air, and still needs its body.
        _first->body = std::move(end.body);
        _editor.status = _first->body ? "" : "Click a loose thing, such as a Box or a Ball.";
    } else {
        join(*_first, std::move(end));
    }
}

void JointDraft::finish() {
    if (_first && _first->body && !isSpan()) {
        join(*_first, {_first->place, std::nullopt});
    }
    clear();
}

void JointDraft::join(End a, End b) {
    const auto isLoose = [](const End& end) {
        return end.body && end.body->object.schema().body == EntityBody::Loose;
    };
    const Vec2 pin = a.place;
    // `a` is what hangs or turns, whichever was clicked first.
    if (!isLoose(a) &&
        (isLoose(b) || (a.body && !b.body) || (!a.body && !b.body && b.place.y < a.place.y))) {
        std::swap(a, b);
    }
    if (!isLoose(a) && (a.body || LevelObject(*_editor.placing.schema).spec("a")->required)) {
        _editor.status = "One end must be on a loose thing, such as a Box or a Ball.";
        return;
    }
    LevelDocument& document = _editor.document;
    const std::size_t index = edits::add(document, *_editor.placing.schema, pin);
    for (const auto& [end, body, place] :
         {std::tuple(&a, "a", "from"), std::tuple(&b, "b", "to")}) {
        if (end->body) {
            edits::put(document, index, body, edits::nameFor(document, *end->body));
        }
        if (isSpan()) {
            edits::put(document, index, place, end->place);
        }
    }
    // With no place of its own, it follows its body when that is moved.
    if (!isSpan() && !a.body->isPart && pin == a.body->object.extent().center()) {
        edits::put(document, index, "position", std::nullopt);
    }
    _editor.selection = {index};
    _editor.tool = Editor::Tool::Select;
    clear();
}

} // namespace cogwick
