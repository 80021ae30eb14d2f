#include "tools/inspector/TimelineBar.h"

#include "core/PlainText.h"
#include "tools/Gui.h"
#include "view/Style.h"

#include <algorithm>

namespace cogwick {
namespace {

using Mark = PlayLog::Mark;

constexpr float usualSteps = 1500;

/// Each kind has a shape and a row of its own, and not only a colour.
void drawMark(Mark::Kind kind, Vec2 middle, float unit) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (kind == Mark::Kind::Jump) {
        const Vec2 tip = middle - Vec2{0, 0.75F * unit};
        list.AddTriangleFilled(toGui(tip), toGui(tip + Vec2{0.35F, 0.6F} * unit),
                               toGui(tip + Vec2{-0.35F, 0.6F} * unit), toGui(Color::rgb(0x7DF0A0)));
    } else if (kind == Mark::Kind::Hit) {
        list.AddCircleFilled(toGui(middle + Vec2{0, 0.45F * unit}), 0.22F * unit,
                             toGui(Color::rgb(0xFF9E5E)));
    } else {
        for (const Vec2 arm : {Vec2{0.4F, 0.4F} * unit, Vec2{0.4F, -0.4F} * unit}) {
            list.AddLine(toGui(middle - arm), toGui(middle + arm), toGui(Color::rgb(0xFF5470)),
                         0.22F * unit);
        }
    }
}

/// The latest that the cursor has reached the lead-up to; or else the first.
const Mark* deathToShow(const PlayLog& log, std::int64_t cursor) {
    const Mark* found = nullptr;
    for (std::size_t i = log.marks().end(); i > log.marks().begin(); --i) {
        if (const Mark& mark = log.marks()[i - 1]; mark.kind == Mark::Kind::Death) {
            found = &mark;
            if (log.leadUpTo(mark) <= cursor) {
                break;
            }
        }
    }
    return found;
}

} // namespace

// A replay is shown whole.
TimelineBar::TimelineBar(Session& session) : _session(session), _span(usualSteps) {
    if (session.history().replayer() != nullptr) {
        _span = std::max(static_cast<float>(session.history().length()), 1.0F);
    }
}

void TimelineBar::goTo(std::int64_t step) {
    _session.time().setPaused(true);
    if (step != _session.history().cursor()) {
        _session.seek(step);
    }
}

void TimelineBar::show() {
    showButtons();
    showLastDeath();
    showTrack();
}

void TimelineBar::showButtons() {
    TimeControl& time = _session.time();
    const History& history = _session.history();
    const auto button = [](const char* label, std::string_view help) {
        const bool isPressed = ImGui::Button(label);
        explainOnHover(help);
        ImGui::SameLine();
        return isPressed;
    };
    if (button(time.paused() ? " Play  ###pause" : "Pause###pause",
               "From a past step, play goes on with your keys.")) {
        time.setPaused(!time.paused());
    }
    ImGui::PushButtonRepeat(true);
    if (button(" < ", "One step back")) {
        goTo(history.cursor() - 1);
    }
    if (button(" > ", "One step on")) {
        time.stepTick();
    }
    ImGui::PopButtonRepeat();
    if (button("Phase", "One phase of a step")) {
        time.stepPhase();
    }
    ImGui::BeginDisabled(history.cursor() >= history.length());
    if (button("Watch", "Plays what followed, as it was played.")) {
        _session.watch();
    }
    ImGui::EndDisabled();
    ImGui::SetNextItemWidth(4 * ImGui::GetFontSize());
    if (float speed = time.speed();
        ImGui::DragFloat("##speed", &speed, 0.01F, TimeControl::slowest, TimeControl::fastest,
                         "%.2f ×", ImGuiSliderFlags_AlwaysClamp)) {
        time.setSpeed(speed);
    }
    explainOnHover("The speed of time");
    ImGui::SameLine();
}

void TimelineBar::showLastDeath() {
    const History& history = _session.history();
    const Mark* death = deathToShow(history.log(), history.cursor());
    if (death == nullptr) {
        showOnOneLine("Drag along the track to go back. The wheel zooms.");
        return;
    }
    const Mark shown = *death;
    if (ImGui::Button("Before the death")) {
        goTo(history.log().leadUpTo(shown));
    }
    explainOnHover("Goes to the jump that led to it, or else half a second before it.");
    ImGui::SameLine();
    showOnOneLine(fmt::format("step {}, {}", shown.step, printable(history.log().describe(shown))));
}

void TimelineBar::scrollToCursor() {
    constexpr float fewestSteps = 100;

    const auto cursor = static_cast<float>(_session.history().cursor());
    const auto length = static_cast<float>(_session.history().length());
    if (ImGui::IsItemHovered() && ImGui::GetIO().MouseWheel != 0) {
        const float span = std::clamp(_span * std::pow(0.7F, ImGui::GetIO().MouseWheel),
                                      fewestSteps, std::max(length, usualSteps));
        _first = cursor - (cursor - _first) * span / _span;
        _span = span;
    }
    _first = std::clamp(std::clamp(_first, cursor - _span, cursor), 0.0F,
                        std::max(length - _span, 0.0F));
}

void TimelineBar::showTrack() {
    const History& history = _session.history();
    const float unit = ImGui::GetFontSize();
    const Vec2 corner{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y};
    const Vec2 size{std::max(ImGui::GetContentRegionAvail().x, 2 * unit), 1.8F * unit};
    ImGui::InvisibleButton("track", toGui(size));
    scrollToCursor();
    const float left = corner.x + unit / 2;
    const float pixelsPerStep = (size.x - unit) / _span;
    const auto xOf = [&](std::int64_t step) {
        return left + (static_cast<float>(step) - _first) * pixelsPerStep;
    };

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto fillUpTo = [&](float x, Color color) {
        list.AddRectFilled(toGui(corner), {std::min(x, corner.x + size.x), corner.y + size.y},
                           toGui(color));
    };
    fillUpTo(corner.x + size.x, Color::rgb(0x1C1830));
    fillUpTo(xOf(history.length()), style::raisedPanel);
    fillUpTo(xOf(history.cursor()), Color::rgb(0x453A78));

    const float pointer = ImGui::GetMousePos().x;
    std::optional<Mark> pointedAt;
    std::array<float, 3> lastDrawn{}; // Of each kind: a long run has many to a pixel.
    const RingBuffer<Mark>& marks = history.log().marks();
    for (std::size_t i = marks.begin(); i < marks.end(); ++i) {
        const Mark& mark = marks[i];
        const float x = xOf(mark.step);
        float& last = lastDrawn.at(static_cast<std::size_t>(mark.kind));
        if (x >= corner.x && x <= corner.x + size.x && x > last + 1) {
            drawMark(mark.kind, {last = x, corner.y + size.y / 2}, unit);
            if (std::abs(x - pointer) <
                (pointedAt ? std::abs(xOf(pointedAt->step) - pointer) : unit / 3)) {
                pointedAt = mark;
            }
        }
    }
    const float cursor = xOf(history.cursor());
    list.AddRectFilled({cursor - 1, corner.y}, {cursor + 1, corner.y + size.y}, toGui(Color{}));

    const auto under = std::clamp<std::int64_t>(
        std::llround(_first + (pointer - left) / pixelsPerStep), 0, history.length());
    const bool isDragged =
        ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2);
    if (isDragged || ImGui::IsItemClicked()) {
        goTo(pointedAt && !isDragged ? pointedAt->step : under);
    }
    if (!isDragged) {
        explainOnHover(pointedAt ? fmt::format("step {}, {}", pointedAt->step,
                                               printable(history.log().describe(*pointedAt)))
                                 : fmt::format("step {}", under));
    }
}

} // namespace cogwick
