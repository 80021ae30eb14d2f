#include "tools/inspector/ScenePointer.h"

#include <utility>

namespace cogwick {

void ScenePointer::letGo() {
    if (_drag && _drag->target) {
        _session.scene().post({Command::Kind::Drag, _drag->object});
    }
    _drag.reset();
}

RotatedRectF ScenePointer::seenRect(const RenderableObject& object) const {
    RotatedRectF rect = object.drawnRect(_session.view().drawnFraction());
    rect.center += object.parallaxShift(_session.view().drawnView());
    return rect;
}

Vec2 ScenePointer::pixelOf(const RenderableObject& object, Vec2 point) const {
    const RectF& view = _session.view().drawnView();
    const Vec2 seen = point + seenRect(object).center - object.rect().center;
    return Vec2{seen.x - view.min.x, view.max.y - seen.y} * (_renderer.size().y / view.size().y);
}

// The smallest, since a level's big things lie behind and around its small ones.
const RenderableObject* ScenePointer::objectAt(Vec2 point) const {
    const auto area = [](const RenderableObject& object) {
        return object.rect().size.x * object.rect().size.y;
    };
    const RenderableObject* best = nullptr;
    for (const auto& object : _session.scene().objects()) {
        const RotatedRectF drawn = seenRect(*object);
        if (RectF::around({}, drawn.size).contains(drawn.toLocal(point)) &&
            (best == nullptr || area(*object) < area(*best))) {
            best = object.get();
        }
    }
    return best;
}

bool ScenePointer::pickAndDrag(Selection& first, Selection& second, float scale) {
    constexpr float slop = 4; // pixels before a click becomes a drag
    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || !ImGui::IsMousePosValid() ||
        !_session.isSettled()) {
        letGo();
        return false;
    }
    const Vec2 point = pointIn(
        _session.view().drawnView(),
        _renderer.fractionAt({static_cast<int>(io.MousePos.x), static_cast<int>(io.MousePos.y)}));
    const bool isClick =
        ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !io.WantCaptureMouse && !io.KeyCtrl;
    if (const RenderableObject* object = isClick ? objectAt(point) : nullptr) {
        if (io.KeyShift) {
            second.set(*object);
            return true;
        }
        first.set(*object);
        _drag = Drag{object->id(), seenRect(*object).toLocal(point)};
    }
    const auto* rigid = _drag ? _session.scene().find<RigidObject>(_drag->object) : nullptr;
    // Ground is too easy to grab by accident.
    if (rigid != nullptr && !rigid->isStill() && _session.acceptsCommands() &&
        ImGui::IsMouseDragging(ImGuiMouseButton_Left, slop)) {
        drag(*rigid, point, scale);
    }
    return false;
}

void ScenePointer::drag(const RigidObject& object, Vec2 point, float scale) {
    PlatformerGameScene& scene = _session.scene();
    const Vec2 grip = object.obb().toWorld(_drag.value().localGrip);
    const std::optional<Vec2> before = std::exchange(_drag.value().target, point);
    if (!object.isDynamic() || object.freezed()) { // No force would move it.
        if (before != point) {
            scene.post({Command::Kind::Teleport, object.id(), object.position() + (point - grip)});
        }
        return;
    }
    if (!before) {
        scene.post({Command::Kind::Drag, object.id(), grip, 1});
    }
    if (before != point) {
        scene.post({Command::Kind::Drag, object.id(), point, 1});
    }

    constexpr int coils = 14;
    const Vec2 from = pixelOf(object, grip);
    const Vec2 to{ImGui::GetMousePos().x, ImGui::GetMousePos().y};
    const Vec2 aside = turnedLeft(normalized(to - from)) * (5 * scale);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (int i = 0; i <= coils; ++i) {
        const float side = i == 0 || i == coils ? 0.0F : i % 2 == 0 ? 1.0F : -1.0F;
        list.PathLineTo(toGui(lerp(from, to, static_cast<float>(i) / coils) + aside * side));
    }
    list.PathStroke(toGui(Color{}), 0, 2 * scale);
}

void ScenePointer::outline(const RenderableObject& object, Color color, float scale) const {
    DrawList list;
    list.begin(_session.view().drawnView());
    const float pixel = list.view().size().y / _renderer.size().y * scale;
    RotatedRectF frame = seenRect(object);
    frame.size += Vec2{14, 14} * pixel;
    const std::array corners = frame.corners();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (const std::size_t turn : {1U, 3U}) {
            const Vec2 along = normalized(corners.at((i + turn) % corners.size()) - corners.at(i));
            list.add(Line{corners.at(i), corners.at(i) + along * (10 * pixel), 3 * pixel, color});
        }
    }
    _renderer.draw(list);
}

} // namespace cogwick
