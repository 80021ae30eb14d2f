#include "tools/inspector/LogPanel.h"

#include "core/PlainText.h"
#include "tools/Gui.h"

#include <algorithm>

namespace cogwick {
namespace {

/// Returns the step of the one that was clicked.
std::optional<std::int64_t> showLines(const std::vector<PlayLog::Line>& lines) {
    std::optional<std::int64_t> clicked;
    const float textColumn = ImGui::CalcTextSize("0000000").x;
    ImGui::BeginChild("lines");
    ImGui::PushTextWrapPos();
    for (const PlayLog::Line& line : lines) {
        ImGui::BeginGroup();
        showHint(std::to_string(line.step));
        ImGui::SameLine(textColumn);
        showText("{}", printable(line.text));
        ImGui::EndGroup();
        clicked = ImGui::IsItemClicked() ? line.step : clicked;
        explainOnHover("Click to go back to this step.");
    }
    ImGui::PopTextWrapPos();
    ImGui::EndChild();
    return clicked;
}

} // namespace

LogPanel::LogPanel(Session& session)
    : _session(session), _ticks(session.scene().afterEachTick([this] {
          const auto isWatched = [&](const CollisionEvent& call) {
              return watched == ObjectId::None || call.self == watched;
          };
          if (pauseOnNext && std::ranges::any_of(_session.scene().stepLog().calls, isWatched)) {
              pauseOnNext = false;
              _session.time().setPaused(true);
          }
      })) {}

void LogPanel::show(ObjectId selected) {
    constexpr std::size_t mostLines = 200;
    if (ImGui::RadioButton("the hero's decisions", !_showsCalls)) {
        _showsCalls = false;
    }
    ImGui::SameLine();
    if (ImGui::RadioButton("collision() calls", _showsCalls)) {
        _showsCalls = true;
    }
    if (_showsCalls) {
        ImGui::Checkbox("only this object's", &_onlySelected);
        ImGui::SameLine();
        ImGui::Checkbox("pause on the next", &pauseOnNext);
        watched = _onlySelected ? selected : ObjectId::None;
    }
    ImGui::Separator();
    const PlayLog& log = _session.history().log();
    if (const std::optional<std::int64_t> step =
            showLines(_showsCalls ? log.calls(watched, mostLines) : log.decisions(mostLines))) {
        _session.time().setPaused(true);
        _session.seek(*step);
    }
}

} // namespace cogwick
