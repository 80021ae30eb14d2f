#include "tools/inspector/Inspector.h"

#include "cogwick/game/Player.h"
#include "tools/inspector/ObjectPanel.h"
#include "tools/inspector/ScenePanel.h"
#include "tools/inspector/WirePanel.h"
#include "view/Style.h"

#include <utility>

namespace cogwick {
namespace {

// The panels' sizes, in pixels before scaling.
constexpr float simulationPanelWidth = 250;
constexpr float objectPanelWidth = 350;
constexpr float logPanelHeight = 150;

/// Where the last picture showed it.
RotatedRectF seenRect(const RenderableObject& object, const GameView& view) {
    RotatedRectF rect = object.drawnRect(view.drawnFraction());
    rect.center += object.parallaxShift(view.drawnView());
    return rect;
}

/// The smallest, since a level's big things lie behind and around its small ones.
const RenderableObject* objectAt(const PlatformerGameScene& scene, Vec2 point,
                                 const GameView& view) {
    const auto area = [](const RenderableObject& object) {
        return object.rect().size.x * object.rect().size.y;
    };
    const RenderableObject* best = nullptr;
    for (const auto& object : scene.objects()) {
        const RotatedRectF drawn = seenRect(*object, view);
        if (RectF::around({}, drawn.size).contains(drawn.toLocal(point)) &&
            (best == nullptr || area(*object) < area(*best))) {
            best = object.get();
        }
    }
    return best;
}

/// Runs `show` inside a window that starts at that place.
template <class Show>
void panel(const char* title, ImVec2 corner, ImVec2 size, ImGuiCond when, Show show) {
    ImGui::SetNextWindowPos(corner, when);
    ImGui::SetNextWindowSize(size, when);
    if (ImGui::Begin(title, nullptr, ImGuiWindowFlags_NoFocusOnAppearing)) {
        ImGui::PushTextWrapPos();
        show();
        ImGui::PopTextWrapPos();
    }
    ImGui::End();
}

} // namespace

void Inspector::attach(Session& session) {
    _session = &session;
    _log.reset();
    listenIfOpen();
    _drag.reset();
    select(session.scene().player());
    makeRoomForPanels();
}

void Inspector::makeRoomForPanels() {
    constexpr float largestShare = 0.45F; // In a small window the panels cover nearly all.
    const Vec2 pixels = _renderer.size() / _scale;
    _session->view().covered =
        _open ? Covered{.left = std::min(simulationPanelWidth / pixels.x, largestShare),
                        .right = std::min(objectPanelWidth / pixels.x, largestShare),
                        .top = std::min(logPanelHeight / pixels.y, largestShare)}
              : Covered{};
}

// From when it is first opened, so that plain play never pays for the log.
void Inspector::listenIfOpen() {
    if (_open && !_log) {
        _log.emplace(*_session);
    }
}

void Inspector::select(const RenderableObject& object) {
    _selected = object.id();
    _selectedName = object.name();
    _selectedPlayer = &object == &_session->scene().player();
}

void Inspector::toggle() {
    _open = !_open;
    makeRoomForPanels();
    listenIfOpen();
    _gui.reset(); // So that it comes back with no button held and no field half typed.
}

bool Inspector::handle(const SDL_Event& event) {
    return _open && _gui && _gui->handle(event);
}

void Inspector::render(float scale) {
    if (std::exchange(_scale, scale) != scale) {
        _laidOutFor = {};
    }
    _graphs.sample(*_session);
    makeRoomForPanels(); // The window may have been resized.
    if (!_log) {
        return;
    }
    if (_session->isSettled()) {
        _log->forgetAfter(_session->scene().stepCount());
    } else {
        _log->forgetAfter(_session->rewinder() != nullptr
                              ? _session->rewinder()->shown().status().step
                              : _session->replayer()->target().value());
    }
    if (!_open) {
        return;
    }
    if (!_gui) {
        _gui.emplace(_renderer);
    }
    followRespawn();
    outlineSelection();
    _gui->beginFrame(_scale);
    showPanels();
    pickAndDrag();
    _gui->endFrame();
}

void Inspector::showPanels() {
    const Vec2 pixels = _renderer.size();
    const float left = simulationPanelWidth * _scale;
    const float right = objectPanelWidth * _scale;
    const float logHeight = logPanelHeight * _scale;
    const ImGuiCond when =
        std::exchange(_laidOutFor, pixels) == pixels ? ImGuiCond_Appearing : ImGuiCond_Always;

    panel("Simulation", {0, 0}, {left, pixels.y}, when, [&] {
        showTimeControls(*_session);
        if (section("Overlay")) {
            showOverlayLayers(*_session, pixels);
        }
        if (_session->isSettled()) {
            showAllWires(_session->scene());
        }
        if (section("Graphs")) {
            _graphs.show();
        }
        if (section("Gravity and tuning")) {
            showRows("tuning", ImGui::GetFrameHeightWithSpacing(),
                     [&] { showWorldSettings(*_session); });
        }
    });
    panel("Object", {pixels.x - right, 0}, {right, pixels.y}, when, [&] {
        if (!_session->isSettled()) {
            ImGui::TextDisabled("The scene is on its way to another step.");
            return;
        }
        showObjectList();
        if (const RenderableObject* object = selected()) {
            showText("{}", titleOf(*object));
            showObject(*_session, *object);
        } else {
            ImGui::TextDisabled("Click an object, or pick one above.");
        }
    });
    panel("Log", {left, 0}, {std::max(pixels.x - left - right, left), logHeight}, when,
          [&] { showEventLog(*_log, _selected); });
}

void Inspector::showObjectList() {
    _search.Draw("search");
    std::vector<const RenderableObject*> listed;
    for (const auto& object : _session->scene().objects()) {
        if (!_search.IsActive() || _search.PassFilter(titleOf(*object).c_str())) {
            listed.push_back(object.get());
        }
    }
    constexpr float rows = 5;
    ImGui::Separator();
    ImGui::BeginChild("objects", {0, rows * ImGui::GetTextLineHeightWithSpacing() -
                                         ImGui::GetStyle().ItemSpacing.y});
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(listed.size())); clipper.Step();) {
        for (const RenderableObject* object : std::span(listed.begin() + clipper.DisplayStart,
                                                        listed.begin() + clipper.DisplayEnd)) {
            // The name isn't the label, where ImGui would give ## a meaning.
            ImGui::PushID(static_cast<int>(object->id()));
            if (ImGui::Selectable("##object", object->id() == _selected)) {
                select(*object);
            }
            ImGui::PopID();
            ImGui::SameLine();
            showOnOneLine(titleOf(*object));
        }
    }
    ImGui::EndChild();
    ImGui::Separator();
}

// Every id is new after a death. The player and named objects can be found again.
void Inspector::followRespawn() {
    const PlatformerGameScene& scene = _session->scene();
    if (selected() == nullptr) {
        if (const RenderableObject* successor =
                _selectedPlayer ? &scene.player() : scene.find(_selectedName)) {
            select(*successor);
        }
    }
}

void Inspector::pickAndDrag() {
    constexpr float slop = 4;         // pixels before a click becomes a drag
    constexpr float pull = 15;        // 1/s
    constexpr float fastestDrag = 40; // m/s
    const ImGuiIO& io = ImGui::GetIO();
    PlatformerGameScene& scene = _session->scene();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || !ImGui::IsMousePosValid() ||
        !_session->isSettled()) {
        _drag.reset();
        return;
    }
    const Vec2 pixel{io.MousePos.x, io.MousePos.y};
    const Vec2 point =
        pointIn(_session->view().drawnView(),
                _renderer.fractionAt({static_cast<int>(pixel.x), static_cast<int>(pixel.y)}));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !io.WantCaptureMouse && !io.KeyCtrl) {
        if (const RenderableObject* object = objectAt(scene, point, _session->view())) {
            select(*object);
            _drag = Drag{object->rect().center - point};
        }
    }
    const auto* rigid = dynamic_cast<const RigidObject*>(selected());
    // Ground is too easy to grab by accident.
    if (!_drag || rigid == nullptr || rigid->isStill() || !_session->acceptsCommands() ||
        !ImGui::IsMouseDragging(ImGuiMouseButton_Left, slop)) {
        return;
    }
    const Vec2 target = point + _drag->grip;
    if (!rigid->isDynamic() || rigid->freezed() || _session->time().paused()) {
        if (std::exchange(_drag->lastTarget, target) != target) {
            scene.post({Command::Kind::Teleport, _selected, target});
        }
    } else { // By its velocity, so that it still collides on the way.
        const Vec2 velocity = (target - rigid->position()) * pull;
        scene.post({Command::Kind::SetVelocity, _selected,
                    normalized(velocity) * std::min(length(velocity), fastestDrag)});
    }
}

void Inspector::outlineSelection() {
    const RenderableObject* object = selected();
    if (object == nullptr || !_session->isSettled()) {
        return;
    }
    DrawList list;
    list.begin(_session->view().drawnView());
    const float pixel = list.view().size().y / _renderer.size().y * _scale;
    RotatedRectF frame = seenRect(*object, _session->view());
    frame.size += Vec2{14, 14} * pixel;
    const std::array corners = frame.corners();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (const std::size_t turn : {1U, 3U}) {
            const Vec2 along = normalized(corners.at((i + turn) % corners.size()) - corners.at(i));
            list.add(Line{corners.at(i), corners.at(i) + along * (10 * pixel), 3 * pixel,
                          style::accent});
        }
    }
    _renderer.draw(list);
}

} // namespace cogwick
