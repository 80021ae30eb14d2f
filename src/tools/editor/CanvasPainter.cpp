#include "tools/editor/CanvasPainter.h"

#include "tools/editor/Thumbnail.h"
#include "tools/editor/ToolPainter.h"
#include "ui/input/Prompts.h"
#include "view/Backdrop.h"
#include "view/Captions.h"
#include "view/GameView.h"
#include "view/Style.h"

namespace cogwick {
namespace {

class Painter {
public:
    Painter(const CanvasPen& pen, Editor& editor) : _pen(pen), _editor(editor) {}

    void grid() {
        constexpr float closest = 14; // pixels
        float step = _editor.gridStep;
        while (step < closest * _pen.pixel) {
            step *= 2;
        }
        const RectF& view = _pen.list.view();
        const auto colorOf = [](long line) {
            return Color{}.faded(line == 0 ? 0.3F : line % 4 == 0 ? 0.14F : 0.06F);
        };
        for (long i = std::lround(view.min.x / step); static_cast<float>(i) * step < view.max.x;
             ++i) {
            _pen.list.add(Line{{static_cast<float>(i) * step, view.min.y},
                               {static_cast<float>(i) * step, view.max.y},
                               0,
                               colorOf(i)});
        }
        for (long i = std::lround(view.min.y / step); static_cast<float>(i) * step < view.max.y;
             ++i) {
            _pen.list.add(Line{{view.min.x, static_cast<float>(i) * step},
                               {view.max.x, static_cast<float>(i) * step},
                               0,
                               colorOf(i)});
        }
    }

    void origin() {
        for (const Vec2 arm : {Vec2{14, 0} * _pen.pixel, Vec2{0, 14} * _pen.pixel}) {
            _pen.line({-arm, arm}, style::accent, 2);
        }
    }

    void bounds(const RectF& area) {
        _pen.frame({area.center(), area.size()}, Color{}.faded(0.4F), 1);
        _pen.line({area.min, {area.max.x, area.min.y}}, canvasColors::fault.faded(0.7F), 2);
    }

    /// What the game doesn't draw, or has left out as faulty, must still be seen here.
    void objects() {
        std::set<std::size_t> faulty;
        for (const Diagnostic& diagnostic : _editor.preview().diagnostics) {
            if (const auto index = objectAtFault(diagnostic);
                index && diagnostic.severity == Severity::Error) {
                faulty.insert(*index);
            }
        }
        for (std::size_t index = 0; index < _editor.document.size(); ++index) {
            const std::optional<LevelObject>& object = _editor.document.at(index).read;
            if (!object || _editor.document.at(index).marks.isHidden ||
                (object->hasPlace() && !object->extent().grown(30).overlaps(_pen.list.view()))) {
                continue;
            }
            if (faulty.contains(index) && object->has("position") &&
                object->role() != EntityRole::Prefab) {
                drawMoved(_pen.list, _editor.samples.of(*object).picture, 1,
                          object->pair("position"));
            }
            const EditorHints& hints = _editor.hintsFor(object->schema());
            if (_editor.selection.contains(index)) {
                outline(index, style::accent, 2);
            } else if (faulty.contains(index)) {
                outline(index, canvasColors::fault, 2);
            } else if (hints.isInvisible || (object->has("hidden") && object->flag("hidden"))) {
                outline(
                    index,
                    canvasColors::link.faded(object->role() == EntityRole::Prefab ? 0.25F : 0.6F),
                    1);
            } else if (hints.tool == EditorHints::Tool::PlaceThenPath) {
                _pen.line(Shapes::lineOf(*object), Color{}.faded(0.5F), 1);
            }
            links(*object);
        }
    }

    void arcs(Vec2 takeOff) {
        constexpr std::array colors{0xFFF3DCU, 0xFFC247U, 0xFF9AE0U};
        std::size_t count = 0;
        for (const JumpArc& arc : _editor.arcs()) {
            Polygon points = arc.feet;
            for (Vec2& point : points) {
                point = takeOff + scaled(point, {_editor.arcDirection, 1});
            }
            const Color color = Color::rgb(colors.at(count++));
            _pen.line(points, color, 2);
            _pen.list.add(Text{std::string(arc.name), points.back() - Vec2{0, 10 * _pen.pixel},
                               14 * _pen.pixel, color, Text::Align::Center});
        }
    }

    void route(const RouteRun& run) {
        _pen.line(run.path, canvasColors::route, 2);
        if (run.failure && !run.path.empty()) {
            for (const Vec2 arm : {Vec2{12, 12} * _pen.pixel, Vec2{12, -12} * _pen.pixel}) {
                _pen.line({run.path.back() - arm, run.path.back() + arm}, canvasColors::fault, 5);
            }
        }
    }

private:
    void outline(std::size_t index, Color color, float width) {
        for (const edits::Target& piece : _editor.shapes.piecesOf(index)) {
            _pen.outline(_editor.shapes, piece.object, color, width);
        }
    }

    /// To wherever the preview has each object, so that those of a prefab are found too.
    void links(const LevelObject& object) {
        const PlatformerGameScene* scene = _editor.preview().scene.get();
        for (const FieldSpec& field : object.table()) {
            if (field.kind != FieldKind::Reference || scene == nullptr || !object.hasPlace()) {
                continue;
            }
            for (const std::string& name : object.names(field.key)) {
                if (const RenderableObject* named = scene->find(name)) {
                    _pen.line({object.extent().center(), named->rect().center},
                              canvasColors::link.faded(0.8F), 1);
                    _pen.dot(named->rect().center, 6, canvasColors::link, true);
                }
            }
        }
    }

    const CanvasPen& _pen;
    Editor& _editor;
};

} // namespace

void paintCanvas(Renderer& renderer, const RectF& view, float pixel, Editor& editor,
                 const Pointer& pointer, const PlatformerGameScene* running) {
    const PlatformerGameScene* scene = running != nullptr ? running : editor.preview().scene.get();
    DrawList list;
    renderer.beginFrame();
    if (scene != nullptr) {
        list.begin(screenView(renderer.size()));
        drawBackdrop(list, scene->level(), {}, 0);
        list.add(Panel{list.view().grown(1),
                       style::solidPanel.faded(0.45F)}); // So that the level stands out.
        renderer.draw(list);
    }
    list.begin(view, true);
    const CanvasPen pen{list, pixel};
    Painter painter(pen, editor);
    if (scene != nullptr) {
        scene->draw(list, running != nullptr ? running->stepFraction() : 1);
        drawCaptions(list, *scene, renderer, defaultKeyLabel, pointer.place());
    }
    if (running != nullptr) {
        return renderer.draw(list);
    }
    if (!editor.document.openPrefab().empty()) {
        painter.origin();
    } else if (scene != nullptr) {
        painter.bounds(scene->level().bounds);
    }
    if (editor.snaps) {
        painter.grid();
    }
    if (editor.routeRun) {
        painter.route(*editor.routeRun);
    }
    if (editor.solving) {
        drawTracks(list, editor.solving->tracks(), pixel);
    }
    painter.objects();
    paintHandles(pen, editor);
    paintTool(pen, editor, pointer);
    if (editor.arcDirection != 0) {
        painter.arcs(editor.snapped(pointer.place()));
    }
    renderer.draw(list);
}

} // namespace cogwick
