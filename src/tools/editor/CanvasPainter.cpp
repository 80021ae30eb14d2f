#include "tools/editor/CanvasPainter.h"

#include "physics/Outlines.h"
#include "ui/input/Prompts.h"
#include "view/Backdrop.h"
#include "view/Captions.h"
#include "view/GameView.h"
#include "view/Style.h"

namespace cogwick {
namespace {

constexpr Color faultColor = Color::rgb(0xFF4F6D);
constexpr Color linkColor = Color::rgb(0x7DE8FF);
constexpr Color routeColor = Color::rgb(0x7DFFD8);

class Painter {
public:
    Painter(DrawList& list, float pixel, Editor& editor)
        : _list(list), _pixel(pixel), _editor(editor) {}

    void grid() {
        constexpr float closest = 14; // pixels
        float step = _editor.gridStep;
        while (step < closest * _pixel) {
            step *= 2;
        }
        const RectF& view = _list.view();
        const auto colorOf = [](long line) {
            return Color{}.faded(line == 0 ? 0.3F : line % 4 == 0 ? 0.14F : 0.06F);
        };
        for (long i = std::lround(view.min.x / step); static_cast<float>(i) * step < view.max.x;
             ++i) {
            _list.add(Line{{static_cast<float>(i) * step, view.min.y},
                           {static_cast<float>(i) * step, view.max.y},
                           0,
                           colorOf(i)});
        }
        for (long i = std::lround(view.min.y / step); static_cast<float>(i) * step < view.max.y;
             ++i) {
            _list.add(Line{{view.min.x, static_cast<float>(i) * step},
                           {view.max.x, static_cast<float>(i) * step},
                           0,
                           colorOf(i)});
        }
    }

    void bounds(const RectF& area) {
        frame({area.center(), area.size()}, Color{}.faded(0.4F), 1);
        line({area.min, {area.max.x, area.min.y}}, faultColor.faded(0.7F), 2);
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
            if (!object || !object->extent().grown(10).overlaps(_list.view())) {
                continue;
            }
            const EditorHints& hints = _editor.hintsFor(object->schema());
            if (_editor.selection.contains(index)) {
                outline(*object, style::accent, 2);
            } else if (faulty.contains(index)) {
                outline(*object, faultColor, 2);
            } else if (hints.isInvisible || (object->has("hidden") && object->flag("hidden"))) {
                outline(*object, linkColor.faded(0.6F), 1);
            } else if (hints.tool == EditorHints::Tool::PlaceThenPath) {
                line(Shapes::lineOf(*object), Color{}.faded(0.5F), 1);
            }
            links(*object);
        }
    }

    void handles() {
        for (const Handle& handle : _editor.selected()
                                        ? _editor.shapes.handlesOf(*_editor.selected(), _pixel)
                                        : std::vector<Handle>()) {
            const bool isNew = handle.kind == Handle::Kind::NewPoint;
            dot(handle.place, isNew ? 7 : 10,
                isNew                               ? routeColor
                : handle.kind == Handle::Kind::Turn ? linkColor
                                                    : style::ink,
                handle.kind != Handle::Kind::Corner);
        }
    }

    void tool(const Pointer& pointer) {
        using enum Editor::Tool;
        const Vec2 snapped = _editor.snapped(pointer.place());
        const std::optional<std::size_t> selected = _editor.selected();
        const Polygon own = selected && _editor.document.at(*selected).read
                                ? Shapes::lineOf(*_editor.document.at(*selected).read)
                                : Polygon();
        if (const std::optional<RectF> box = pointer.box()) {
            _list.add(Panel{*box, style::accent.faded(0.12F)});
            frame({box->center(), box->size()}, style::accent, 1);
        } else if (_editor.tool == Place) {
            frame(pointer.placement(), style::accent, 2);
        } else if (_editor.tool == DrawGround) {
            Polygon draft = pointer.draft();
            draft.push_back(snapped);
            line(draft, style::accent, 2);
            for (const Vec2 point : draft) {
                dot(point, 8, style::ink, true);
            }
        } else if (_editor.tool != Select && !own.empty()) {
            line({_editor.tool == Connect ? own.front() : own.back(),
                  _editor.tool == Connect ? pointer.place() : snapped},
                 linkColor, 2);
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
            line(points, color, 2);
            _list.add(Text{std::string(arc.name), points.back() - Vec2{0, 10 * _pixel}, 14 * _pixel,
                           color, Text::Align::Center});
        }
    }

    void route(const RouteRun& run) {
        line(run.path, routeColor, 2);
        if (run.failure && !run.path.empty()) {
            for (const Vec2 arm : {Vec2{12, 12} * _pixel, Vec2{12, -12} * _pixel}) {
                line({run.path.back() - arm, run.path.back() + arm}, faultColor, 5);
            }
        }
    }

private:
    void line(const Polygon& points, Color color, float width) {
        for (std::size_t i = 1; i < points.size(); ++i) {
            _list.add(Line{points[i - 1], points[i], width * _pixel, color});
        }
    }

    void frame(const RotatedRectF& rect, Color color, float width) {
        Polygon corners = outlineOf(rect);
        corners.push_back(corners.front());
        line(corners, color, width);
    }

    void dot(Vec2 place, float size, Color color, bool round) {
        for (const auto& [side, fill] :
             {std::pair(size + 3, style::solidPanel), std::pair(size, color)}) {
            if (_list.view().contains(place)) {
                _list.add(Panel{RectF::around(place, Vec2{side, side} * _pixel), fill,
                                round ? side * _pixel / 2 : 0});
            }
        }
    }

    void outline(const LevelObject& object, Color color, float width) {
        if (const std::optional<RotatedRectF> rect = _editor.shapes.rectOf(object)) {
            frame(*rect, color, width);
        }
        line(Shapes::lineOf(object), color, width);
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
                    line({object.extent().center(), named->rect().center}, linkColor.faded(0.8F),
                         1);
                    dot(named->rect().center, 6, linkColor, true);
                }
            }
        }
    }

    DrawList& _list;
    float _pixel;
    Editor& _editor;
};

} // namespace

void paintCanvas(Renderer& renderer, const RectF& view, float pixel, Editor& editor,
                 const Pointer& pointer) {
    const PlatformerGameScene* scene = editor.preview().scene.get();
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
    Painter painter(list, pixel, editor);
    if (scene != nullptr) {
        scene->draw(list, 1);
        drawCaptions(list, *scene, renderer, defaultKeyLabel, pointer.place());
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
    painter.handles();
    painter.tool(pointer);
    if (editor.arcDirection != 0) {
        painter.arcs(editor.snapped(pointer.place()));
    }
    renderer.draw(list);
}

} // namespace cogwick
