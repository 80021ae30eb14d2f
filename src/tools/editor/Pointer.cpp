#include "tools/editor/Pointer.h"

#include "tools/editor/Placing.h"

#include <utility>

namespace cogwick {
namespace {

constexpr float reach = 8; // pixels

} // namespace

using enum Editor::Tool;

void Pointer::press(Vec2 point, float pixel, bool shift) {
    _place = point;
    _editor.document.commit();
    _editor.status.clear();
    followTool();
    if (_editor.tool == Place) {
        placeEntity(shift);
    } else if (_editor.tool == Join) {
        _joint.click(point, pixel);
    } else if (_editor.tool == Paint) {
        _stroke.emplace(_editor, point);
    } else if (_editor.tool == DrawGround) {
        drawGround(point, pixel);
    } else if (_editor.tool == DrawPath && _editor.selected()) {
        edits::insertPoint(_editor.document, *_editor.selected(), "path", SIZE_MAX, nextOnPath());
    } else if (_editor.tool == Connect) {
        startWire(point, pixel);
    } else {
        _editor.tool = Select;
        select(point, pixel, shift);
    }
    _editor.document.commit();
}

void Pointer::followTool() {
    if (_editor.tool != DrawGround) {
        _draft.clear();
    }
    if (_editor.tool != Join) {
        _joint.clear();
    }
}

// In step with the object, which may itself be off the grid.
Vec2 Pointer::nextOnPath() const {
    const LevelObject* object = _editor.selectedObject();
    const Vec2 start =
        object != nullptr && object->has("position") ? object->pair("position") : Vec2{};
    return start + _editor.snapped(_place - start);
}

std::optional<Handle> Pointer::handleAt(Vec2 point, float pixel) const {
    std::optional<Handle> nearest;
    float least = reach * pixel;
    for (const Handle& handle : _editor.handles(pixel)) {
        if (length(handle.place - point) < least) {
            least = length(handle.place - point);
            nearest = handle;
        }
    }
    return nearest;
}

void Pointer::select(Vec2 point, float pixel, bool shift) {
    edits::Selection& selection = _editor.selection;
    _drag = Drag{point, handleAt(point, pixel)};
    if (_drag->handle) {
        return;
    }
    const std::optional<std::size_t> hit = _editor.shapes.objectAt(point, pixel);
    const bool wasSelected = hit && selection.contains(*hit);
    // A drag that starts on a background pulls a box, unless that has been selected first.
    _drag->isBox =
        !hit ||
        (!wasSelected && _editor.hintsFor(_editor.document.at(*hit).read->schema()).isBackground);
    if (!shift && !wasSelected) {
        selection.clear();
    }
    _drag->before = selection;
    if (hit && shift && wasSelected) {
        selection.erase(*hit);
        _drag.reset();
    } else if (hit) {
        selection.insert(*hit);
    }
}

void Pointer::placeEntity(bool again) {
    placeItem(_editor, placementAt(_editor, _place));
    const FieldSpec* link = edits::linkFieldOf(_editor.document, _editor.selected().value());
    const bool hasPath =
        _editor.hintsFor(*_editor.placing.schema).tool == EditorHints::Tool::PlaceThenPath;
    _editor.tool = again                               ? Place
                   : link != nullptr && link->required ? Connect
                   : hasPath                           ? DrawPath
                                                       : Select;
}

void Pointer::drawGround(Vec2 point, float pixel) {
    if (_draft.size() > 2 && length(point - _draft.front()) < reach * pixel) {
        addDraft(true);
    } else if (!_draft.empty() && _draft.back() == _editor.snapped(point)) { // A double click.
        addDraft(false);
    } else {
        _draft.push_back(_editor.snapped(point));
    }
}

void Pointer::addDraft(bool closed) {
    if (const Polygon points = std::exchange(_draft, {}); points.size() > 1) {
        const std::size_t index = edits::add(_editor.document, *_editor.placing.schema, {});
        edits::setField(_editor.document, index, "points", points);
        if (closed && !edits::isClosed(*_editor.document.at(index).read)) {
            edits::setField(_editor.document, index, "closed", true);
        }
        _editor.selection = {index};
    }
    _editor.tool = Select;
}

bool Pointer::isWiring() const {
    return _editor.selected() &&
           (_editor.tool == Connect ||
            (_drag && _drag->handle && _drag->handle->kind == Handle::Kind::Plug));
}

std::optional<edits::Target> Pointer::wireEndAt(Vec2 point, float pixel) const {
    return _editor.shapes.targetAt(point, pixel, [&](const edits::Target& each) {
        return _editor.selected() &&
               edits::whyNotLinked(_editor.document, *_editor.selected(), each).empty();
    });
}

// A press on a source pulls a wire from it, unless the one in hand can end there.
void Pointer::startWire(Vec2 point, float pixel) {
    const std::optional<edits::Target> source =
        _editor.shapes.targetAt(point, pixel, [&](const edits::Target& each) {
            return !each.isPart && edits::linkFieldOf(_editor.document, each.index) != nullptr;
        });
    if (source && !wireEndAt(point, pixel)) {
        _editor.selection = {source->index};
        _drag = Drag{point, Handle{Handle::Kind::Plug, point}};
    } else if (_editor.selected()) {
        link(point, pixel);
    }
}

void Pointer::link(Vec2 point, float pixel) {
    const std::size_t from = _editor.selected().value();
    if (const std::optional<edits::Target> to = wireEndAt(point, pixel)) {
        edits::link(_editor.document, from, *to);
        _editor.tool = Select;
    } else {
        const std::optional<edits::Target> hit = _editor.shapes.targetAt(point, pixel);
        _editor.status = "It can't be linked to that" +
                         (hit ? ": " + edits::whyNotLinked(_editor.document, from, *hit) : "") +
                         ".";
    }
}

void Pointer::moveTo(Vec2 point, float pixel) {
    constexpr float slop = 4; // pixels before a click becomes a drag
    _place = point;
    _pixel = pixel;
    if (_stroke) {
        _stroke->moveTo(point);
    }
    if (!_drag ||
        !(_drag->hasMoved = _drag->hasMoved || length(point - _drag->start) > slop * pixel)) {
        return;
    }
    if (_drag->isBox) {
        _editor.selection = _editor.shapes.objectsIn(*box());
        _editor.selection.insert(_drag->before.begin(), _drag->before.end());
        return;
    }
    if (isWiring()) {
        return;
    }
    _editor.document.rollBack(); // From the start each time, so that rounding never adds up.
    if (_drag->handle) {
        dragHandle(*_drag->handle);
    } else {
        edits::move(_editor.document, _editor.selection, _editor.snapped(point - _drag->start));
    }
}

void Pointer::dragHandle(const Handle& handle) {
    constexpr float angleStep = 15; // degrees
    LevelDocument& document = _editor.document;
    const std::size_t index = _editor.selected().value();
    const LevelObject object = document.at(index).read.value();
    const Vec2 target = handle.key == "path" ? nextOnPath() : _editor.snapped(_place);
    if (handle.kind == Handle::Kind::Dial) {
        return edits::put(document, index, handle.key, handle.dial.valueAt(_place, _editor.snaps));
    }
    if (handle.kind == Handle::Kind::Arrow) {
        const Vec2 vector = _editor.snapped(_place - handle.corner);
        return edits::put(document, index, handle.key,
                          vector == Vec2{}
                              ? std::nullopt
                              : std::optional(handle.key == "axis" ? normalized(vector) : vector));
    }
    if (handle.kind == Handle::Kind::Point || handle.kind == Handle::Kind::NewPoint) {
        return (handle.kind == Handle::Kind::Point ? edits::setPoint : edits::insertPoint)(
            document, index, handle.key, handle.at, target);
    }
    const RotatedRectF rect = _editor.shapes.rectOf(object).value();
    if (handle.kind == Handle::Kind::Turn) {
        const float step = _editor.snaps ? angleStep : 1;
        const float wanted =
            step * std::round(toDegrees(angleOf(turnedRight(_place - rect.center))) / step);
        return edits::rotate(document, {index}, rect.center, wanted - object.number("angle"));
    }
    // A box keeps its far corner, and a circle its centre.
    const Vec2 far = object.spec("size") != nullptr ? scaled(handle.corner, rect.size / -2)
                                                    : -rect.toLocal(target);
    const Vec2 near = rect.toLocal(target);
    edits::resize(document, index,
                  {rect.toWorld(lerp(far, near, 0.5F)),
                   {std::abs(near.x - far.x), std::abs(near.y - far.y)}});
}

void Pointer::release() {
    if (_drag && !_drag->hasMoved && _drag->handle &&
        _drag->handle->kind == Handle::Kind::NewPoint) {
        dragHandle(*_drag->handle);
    }
    if (_drag && isWiring() && _drag->hasMoved) {
        link(_place, _pixel);
    } else if (_drag && isWiring()) { // The wire stays in hand for a second click.
        _editor.tool = Connect;
    }
    if (_stroke) {
        _stroke->finish();
    }
    _stroke.reset();
    _drag.reset();
    _editor.document.commit();
}

void Pointer::rightClick(Vec2 point, float pixel) {
    const std::optional<Handle> handle =
        _editor.tool == Select && !_drag ? handleAt(point, pixel) : std::nullopt;
    if (handle && (handle->kind == Handle::Kind::Dial || handle->kind == Handle::Kind::Arrow)) {
        edits::put(_editor.document, *_editor.selected(), handle->key, std::nullopt);
    } else if (handle && handle->kind == Handle::Kind::Point) {
        edits::removePoint(_editor.document, *_editor.selected(), handle->key, handle->at);
    }
    finishTool();
}

void Pointer::finishTool() {
    if (_editor.tool == DrawGround) {
        addDraft(false);
    } else if (_editor.tool == Join) {
        _joint.finish();
    }
    release();
    _editor.tool = Select;
}

void Pointer::keepDraft() {
    if (_editor.tool == DrawGround && !_draft.empty()) {
        finishTool();
    }
}

bool Pointer::dropDraftPoint() {
    if (_editor.tool != DrawGround || _draft.empty()) {
        return false;
    }
    _draft.pop_back();
    return true;
}

bool Pointer::cancel() {
    const bool wasBusy = _drag || _editor.tool != Select || !_editor.selection.empty();
    if (_drag) {
        _editor.document.rollBack();
    } else if (_editor.tool == Select) {
        _editor.selection.clear();
    }
    _drag.reset();
    _stroke.reset();
    _editor.tool = Select;
    followTool();
    return wasBusy;
}

std::optional<RectF> Pointer::box() const {
    return _drag && _drag->isBox ? std::optional(RectF::covering(std::array{_drag->start, _place}))
                                 : std::nullopt;
}

} // namespace cogwick
