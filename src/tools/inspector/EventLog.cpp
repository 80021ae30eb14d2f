#include "tools/inspector/EventLog.h"

#include "core/PlainText.h"
#include "tools/Gui.h"

#include <algorithm>

namespace cogwick {
namespace {

void append(std::deque<EventLog::Line>& lines, EventLog::Line line) {
    constexpr std::size_t longestLog = 2000;
    line.text = withLettersInFont(printable(line.text)); // Once, and not in every frame.
    lines.push_back(std::move(line));
    if (lines.size() > longestLog) {
        lines.pop_front();
    }
}

std::string describe(const CollisionEvent& event) {
    const std::string normal = event.normal == Vec2{} ? ""
                                                      : fmt::format(", normal ({:.2f}, {:.2f})",
                                                                    event.normal.x, event.normal.y);
    return fmt::format("{}: {} {} with {}{}", shortened(event.selfLabel, 40),
                       event.sensor ? "overlap" : "contact", event.begin ? "begins" : "ends",
                       shortened(event.otherLabel, 40), normal);
}

/// Newest first, so that it needs no scrolling to follow.
void showLines(const std::deque<EventLog::Line>& lines, ObjectId watched) {
    // With no gaps, a line that wraps still fills whole rows.
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 0});
    showRows("lines", ImGui::GetTextLineHeight(), [&] {
        std::for_each(lines.rbegin(), lines.rend(), [&](const EventLog::Line& line) {
            if (watched == ObjectId::None || line.receiver == watched) {
                ImGui::TextUnformatted(fmt::format("{:>6}   {}", line.step, line.text).c_str());
            }
        });
    });
    ImGui::PopStyleVar();
}

} // namespace

EventLog::EventLog(Session& session) {
    PlatformerGameScene& scene = session.scene();
    _collisionEvents =
        scene.collisionEvents().subscribe([this, &session](const CollisionEvent& event) {
            append(_collisions, {session.scene().stepCount(), event.self, describe(event)});
            if (pauseOnNext && (watched == ObjectId::None || event.self == watched)) {
                pauseOnNext = false;
                session.time().setPaused(true);
            }
        });
    _ticks = scene.afterEachTick([this, &scene] {
        for (const std::string& decision : scene.stepLog().decisions) {
            append(_decisions, {scene.stepCount(), ObjectId::None, decision});
        }
    });
}

void EventLog::forgetAfter(std::int64_t step) {
    for (std::deque<Line>* lines : {&_collisions, &_decisions}) {
        while (!lines->empty() && lines->back().step > step) {
            lines->pop_back();
        }
    }
}

void showEventLog(EventLog& log, ObjectId selected) {
    if (!ImGui::BeginTabBar("logs")) {
        return;
    }
    if (ImGui::BeginTabItem("collision() calls")) {
        bool filtered = log.watched != ObjectId::None;
        ImGui::Checkbox("only the selected object", &filtered);
        log.watched = filtered ? selected : ObjectId::None;
        ImGui::SameLine();
        ImGui::Checkbox("pause on the next one", &log.pauseOnNext);
        showLines(log.collisions(), log.watched);
        ImGui::EndTabItem();
    }
    if (ImGui::BeginTabItem("Controller's decisions")) {
        showLines(log.decisions(), ObjectId::None);
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

} // namespace cogwick
