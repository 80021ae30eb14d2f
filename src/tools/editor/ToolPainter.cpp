#include "tools/editor/ToolPainter.h"

#include "level/Artwork.h"
#include "tools/editor/Placing.h"
#include "tools/editor/Thumbnail.h"
#include "view/Style.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

void paintDial(const CanvasPen& pen, const Dial& dial, Vec2 knob) {
    const Color color = dial.part ? canvasColors::limit : canvasColors::motor;
    pen.line(dial.track(), color.faded(dial.isSet ? 1 : 0.35F), dial.isSet ? 3 : 2);
    if (dial.part && dial.radius > 0 && dial.isSet) {
        pen.line({dial.origin, knob}, color.faded(0.6F), 1);
    }
    pen.dot(knob, dial.isSet ? 11 : 8, color, true);
    if (dial.isSet) {
        const Vec2 away = dial.radius > 0 ? normalized(knob - dial.origin)
                                          : turnedLeft(dial.way) * (dial.part ? -1.0F : 1.0F);
        pen.label(knob + scaled(away, Vec2{36, 20} * pen.pixel),
                  fmt::format("{:g}{}{}", dial.value(), dial.radius > 0 ? "°" : " m",
                              dial.part ? "" : "/s"),
                  color);
    }
}

void paintArrow(const CanvasPen& pen, Vec2 start, Vec2 tip) {
    const Vec2 back = normalized(start - tip) * (14 * pen.pixel);
    pen.line({start, tip}, style::ink.faded(0.6F), 1);
    pen.line({tip + rotated(back, 0.5F), tip, tip + rotated(back, -0.5F)}, style::ink, 2);
    pen.dot(tip, 7, style::ink, true);
}

void paintGhost(const CanvasPen& pen, Editor& editor, Vec2 pointer) {
    const auto [position, angle] = placementAt(editor, pointer);
    const Samples::Sample& sample = editor.samples.of(editor.placing);
    const std::size_t first = pen.list.commands().size();
    drawMoved(pen.list, sample.picture, 1, position, angle);
    pen.list.tintFrom(first, Color{}.faded(0.75F));
    if (pen.list.commands().size() == first) { // The game doesn't draw it.
        pen.frame({position, sample.size, angle}, style::accent, 2);
    }
}

void paintJoint(const CanvasPen& pen, const Editor& editor, const Pointer& pointer) {
    const JointDraft::End next = pointer.joint().endAt(pointer.place(), pen.pixel);
    for (const std::optional<JointDraft::End>& end :
         {pointer.joint().first(), std::optional(next)}) {
        if (end && end->body) {
            pen.outline(editor.shapes, end->body->object, canvasColors::link, 2);
        }
        if (end) {
            pen.line({end->place, next.place}, canvasColors::link, 2);
            pen.dot(end->place, 9, canvasColors::link, true);
        }
    }
}

void paintWire(const CanvasPen& pen, const Editor& editor, const Pointer& pointer) {
    pen.line({editor.shapes.boundsOf(editor.selection).center(), pointer.place()},
             canvasColors::link, 2);
    pen.dot(pointer.place(), 9, canvasColors::link, false);
    if (const std::optional<edits::Target> end = pointer.wireEndAt(pointer.place(), pen.pixel)) {
        pen.outline(editor.shapes, end->object, canvasColors::link, 3);
    }
}

void paintBrush(const CanvasPen& pen, const Editor& editor, const Pointer& pointer) {
    const Artwork* artwork =
        editor.preview().shown ? editor.preview().shown->artwork.get() : nullptr;
    const TileBrush::Mode mode = editor.brush.mode;
    for (const RectF& area : pointer.stroke() ? pointer.stroke()->areas()
                                              : std::vector{cellUnder(editor, pointer.place())}) {
        const bool isRectangle = pointer.stroke() && mode == TileBrush::Mode::Rectangle;
        if (artwork != nullptr && mode < TileBrush::Mode::Erase && !isRectangle) {
            pen.list.add(Sprite{.rect = {area.center(), area.size()},
                                .tint = Color{}.faded(0.8F),
                                .cutout = artwork->tile(editor.brush.cell, 0)});
        } else {
            pen.list.add(
                Panel{area, (mode == TileBrush::Mode::Erase ? canvasColors::fault : style::accent)
                                .faded(0.3F)});
        }
    }
}

} // namespace

void paintHandles(const CanvasPen& pen, const Editor& editor) {
    using enum Handle::Kind;
    for (const Handle& handle : editor.handles(pen.pixel)) {
        if (handle.kind == Dial) {
            paintDial(pen, handle.dial, handle.place);
        } else if (handle.kind == Arrow) {
            paintArrow(pen, handle.corner, handle.place);
        } else if (handle.kind == Plug) {
            pen.line({handle.place, handle.place - Vec2{20 * pen.pixel, 0}}, canvasColors::link, 2);
            pen.dot(handle.place, 12, canvasColors::link, false);
        } else {
            pen.dot(handle.place, handle.kind == NewPoint ? 7 : 10,
                    handle.kind == NewPoint ? canvasColors::route
                    : handle.kind == Turn   ? canvasColors::link
                                            : style::ink,
                    handle.kind != Corner);
        }
    }
}

void paintTool(const CanvasPen& pen, Editor& editor, const Pointer& pointer) {
    using enum Editor::Tool;
    const LevelObject* selected = editor.selectedObject();
    if (const std::optional<RectF> box = pointer.box()) {
        pen.list.add(Panel{*box, style::accent.faded(0.12F)});
        pen.frame({box->center(), box->size()}, style::accent, 1);
    } else if (pointer.isWiring()) {
        paintWire(pen, editor, pointer);
    } else if (editor.tool == Place) {
        paintGhost(pen, editor, pointer.place());
    } else if (editor.tool == Join) {
        paintJoint(pen, editor, pointer);
    } else if (editor.tool == Paint) {
        paintBrush(pen, editor, pointer);
    } else if (editor.tool == DrawGround) {
        Polygon draft = pointer.draft();
        draft.push_back(editor.snapped(pointer.place()));
        pen.line(draft, style::accent, 2);
        for (const Vec2 point : draft) {
            pen.dot(point, 8, style::ink, true);
        }
    } else if (editor.tool == DrawPath && selected != nullptr && selected->hasPlace()) {
        pen.line({Shapes::lineOf(*selected).back(), pointer.nextOnPath()}, canvasColors::link, 2);
        pen.frame({pointer.nextOnPath(), selected->rect().size, selected->rect().angle},
                  canvasColors::link, 1);
    }
}

} // namespace cogwick
