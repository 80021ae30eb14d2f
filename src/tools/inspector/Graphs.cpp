#include "tools/inspector/Graphs.h"

#include "tools/Gui.h"

#include <algorithm>
#include <utility>

namespace cogwick {

void Graphs::sample(Session& session) {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<float, std::milli> frame = now - std::exchange(_lastSample, now);
    const FrameCost& cost = session.time().lastFrame();
    if (session.time().paused()) {
        return; // So that what led up to the pause can be studied.
    }
    _frame.at(_next) = frame.count();
    _steps.at(_next) = static_cast<float>(cost.steps);
    _accumulator.at(_next) = session.scene().stepFraction() * session.scene().dt() * 1000;
    for (std::size_t phase = 0; phase < tickPhaseCount; ++phase) {
        _phases.at(phase).at(_next) = cost.phaseMilliseconds.at(phase);
    }
    _next = (_next + 1) % _frame.size();
}

void Graphs::plot(const char* label, const Series& series, const char* unit, float leastTop) const {
    const float latest = series.at((_next + series.size() - 1) % series.size());
    ImGui::PushID(label);
    ImGui::PlotLines("##plot", series.data(), static_cast<int>(series.size()),
                     static_cast<int>(_next), nullptr, 0,
                     std::max(std::ranges::max(series), leastTop),
                     {ImGui::GetContentRegionAvail().x * 0.3F, ImGui::GetFontSize() * 1.4F});
    ImGui::PopID();
    ImGui::SameLine();
    showText("{} {:.{}f}{}", label, latest, *unit == 0 ? 0 : 2, unit);
}

void Graphs::show() const {
    constexpr std::array<const char*, tickPhaseCount> phaseNames{
        "1 commands", "2 controls", "3 Box2D", "4 collisions", "5 update", "6 clean-up"};
    plot("frame", _frame, " ms", 20);
    plot("steps per frame", _steps, "", 3);
    plot("accumulator", _accumulator, " ms", 10);
    for (std::size_t phase = 0; phase < tickPhaseCount; ++phase) {
        plot(phaseNames.at(phase), _phases.at(phase), " ms", 0.2F);
    }
}

} // namespace cogwick
