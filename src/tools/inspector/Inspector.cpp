#include "tools/inspector/Inspector.h"

#include "cogwick/game/Player.h"
#include "game/joints/Joint.h"
#include "tools/inspector/EditPanel.h"
#include "tools/inspector/ForceArrows.h"
#include "tools/inspector/ForcePanel.h"
#include "tools/inspector/ObjectPanel.h"
#include "tools/inspector/ScenePanel.h"
#include "tools/inspector/WirePanel.h"
#include "view/Style.h"

#include <utility>

namespace cogwick {
namespace {

// In pixels before scaling.
constexpr float panelWidth = 360;
constexpr float timelineHeight = 62;

/// In the order of Inspector::Tab.
constexpr std::array tabNames{"Forces", "Touch", "State", "Edit", "Plot", "Log", "World"};

/// Runs `show` inside a window that stays at that place.
template <class Show>
void fixedWindow(const char* id, Vec2 corner, Vec2 size, Show show) {
    ImGui::SetNextWindowPos(toGui(corner));
    ImGui::SetNextWindowSize(toGui(size));
    if (ImGui::Begin(id, nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoFocusOnAppearing |
                         ImGuiWindowFlags_NoScrollWithMouse)) {
        show();
    }
    ImGui::End();
}

} // namespace

Inspector::Panels::Panels(Session& session, Inspector& inspector)
    : pointer(session, inspector._renderer), timeline(session), edits(session),
      plots(session, inspector._selection, inspector._folder), log(session) {}

void Inspector::attach(Session& session) {
    _session = &session;
    select(session.scene().player());
    openOrClose();
}

void Inspector::toggle() {
    if (_panels) {
        _panels->pointer.letGo();
    }
    _open = !_open;
    _gui.reset(); // So that it comes back with no button held and no field half typed.
    openOrClose();
}

void Inspector::openOrClose() {
    _panels.reset();
    if (_open) {
        _panels.emplace(*_session, *this);
        turnTo(_tab);
    }
    _session->history().setMeasuringForces(_open && _tab == Tab::Forces);
    makeRoomForPanels();
}

void Inspector::makeRoomForPanels() {
    constexpr float largestShare = 0.6F; // In a small window the panels cover nearly all.
    const Vec2 pixels = _renderer.size() / _scale;
    _session->view().covered =
        _open ? Covered{.right = std::min(panelWidth / pixels.x, largestShare),
                        .bottom = std::min(timelineHeight / pixels.y, largestShare)}
              : Covered{};
}

bool Inspector::handle(const SDL_Event& event) {
    return _open && _gui && _gui->handle(event);
}

void Inspector::render(float scale) {
    _scale = scale;
    _graphs.sample(*_session);
    makeRoomForPanels(); // The window may have been resized.

    if (!_panels) {
        return;
    }
    if (!_gui) {
        _gui.emplace(_renderer);
    }
    if (const RenderableObject* object = selected(); object != nullptr && _session->isSettled()) {
        _panels->pointer.outline(*object, style::accent, _scale);
    }
    if (const RenderableObject* other = _panels->touch.other.in(_session->scene());
        other != nullptr && _tab == Tab::Touch && _session->isSettled()) {
        _panels->pointer.outline(*other, Color::rgb(0x7FC4FF), _scale);
    }
    _gui->beginFrame(_scale);
    showWindows();
    if (_panels->pointer.pickAndDrag(_selection, _panels->touch.other, _scale)) {
        turnTo(Tab::Touch);
    }
    _gui->endFrame();
    _session->history().setMeasuringForces(_tab == Tab::Forces);
}

void Inspector::showWindows() {
    const Vec2 pixels = _renderer.size();
    const Vec2 scene = pixels - Vec2{panelWidth, timelineHeight} * _scale;
    fixedWindow("panel", {scene.x, 0}, {pixels.x - scene.x, pixels.y}, [&] {
        const RenderableObject* object = selected();
        if (const RenderableObject* picked = showObjectPicker(
                "##object", object != nullptr ? titleOf(*object) : "Click an object, or pick one",
                _session->scene(), _search)) {
            select(*picked);
        }
        showTabs();
        ImGui::BeginChild(tabNames.at(static_cast<std::size_t>(_tab)));
        ImGui::PushTextWrapPos();
        showTab(selected());
        ImGui::PopTextWrapPos();
        ImGui::EndChild();
    });
    fixedWindow("timeline", {0, scene.y}, {scene.x, pixels.y - scene.y},
                [&] { _panels.value().timeline.show(); });
}

void Inspector::showTabs() {
    if (!ImGui::BeginTabBar("tabs", ImGuiTabBarFlags_NoTooltip)) {
        return;
    }
    for (std::size_t i = 0; i < tabNames.size(); ++i) {
        const auto tab = static_cast<Tab>(i);
        if (ImGui::BeginTabItem(tabNames.at(i), nullptr,
                                tab == _wantedTab ? ImGuiTabItemFlags_SetSelected : 0)) {
            _tab = tab;
            ImGui::EndTabItem();
        }
    }
    ImGui::EndTabBar();
    _tab = std::exchange(_wantedTab, std::nullopt).value_or(_tab); // ImGui takes a frame to turn.
}

void Inspector::showTab(const RenderableObject* object) {
    Panels& panels = _panels.value();
    if (_tab == Tab::Plot) {
        panels.plots.show();
        if (panels.plots.lacksThisLife()) {
            offerToRetrace("The plots begin when the object was chosen.");
        }
    } else if (!_session->isSettled()) {
        showHint("The scene is on its way to another step.");
    } else if (_tab == Tab::Log) {
        panels.log.show(object != nullptr ? object->id() : ObjectId::None);
    } else if (_tab == Tab::World) {
        showWorld();
    } else if (object == nullptr) {
        showHint("The object that was chosen isn't there at this step.");
    } else if (_tab == Tab::Forces) {
        showForces(*object);
    } else if (_tab == Tab::Touch) {
        panels.touch.show(_session->scene(), *object);
    } else if (_tab == Tab::State) {
        showObject(*_session, *object);
    } else {
        showEditsOf(*object, panels.edits);
    }
}

void Inspector::showForces(const RenderableObject& object) {
    const auto* rigid = dynamic_cast<const RigidObject*>(&object);
    const ForceMeter* meter = _session->history().forces();
    if (rigid != nullptr && meter != nullptr) {
        const FreeBody& body = meter->on(object.id());
        showForceTable(*rigid, body);
        // From the picture's pose, which is the last whole step's.
        const Vec2 center =
            rigid->obb().toWorld(fromB2(b2Body_GetLocalCenterOfMass(rigid->bodyId())));
        const auto toPixel = [&](Vec2 point) {
            return _panels.value().pointer.pixelOf(object, point);
        };
        drawArrows(arrowsFor(body, center, rigid->obb().bounds(), toPixel, ImGui::GetFontSize()),
                   ImGui::GetFontSize());
    } else if (rigid != nullptr) {
        offerToRetrace("Forces are measured from the next step on.");
    } else if (jointsOf(_session->scene(), object).empty()) {
        showHint("It has no body, so no force acts on it.");
    }
    showJointLoads(_session->scene(), object);
}

// Unasked while time stands still, if that will be quick.
void Inspector::offerToRetrace(std::string_view why) {
    constexpr std::int64_t quickUpdates = 2'000'000; // of an object
    const PlatformerGameScene& scene = _session->scene();
    History& history = _session->history();
    const std::int64_t steps = scene.stepCount() - scene.lifeStart().step;
    if (!history.isSettled()) {
        return;
    }
    showHint(why);
    const bool standsStill =
        _session->time().paused() || (history.replayer() != nullptr && !history.isInThePast());
    if (standsStill && steps > 0 && !scene.stoppedAfter() &&
        (steps * std::ssize(scene.objects()) < quickUpdates ||
         ImGui::Button("Simulate this life again to fill it in"))) {
        history.retrace();
    }
}

void Inspector::showWorld() {
    showRunStatus(*_session);
    if (section("Overlay")) {
        showOverlayLayers(*_session, _renderer.size());
    }
    showAllWires(_session->scene());
    if (section("Graphs")) {
        _graphs.show();
    }
    if (section("Gravity and tuning")) {
        showWorldSettings(_panels.value().edits);
    }
}

} // namespace cogwick
