// The plots are drawn here, since Debian 12 has no ImPlot.

#include "tools/inspector/PlotPanel.h"

#include "core/PlainText.h"
#include "io/TextFile.h"
#include "os/Host.h"
#include "tools/inspector/ForcePanel.h"
#include "view/Style.h"

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

struct Span {
    std::int64_t first;
    std::int64_t cursor;
    std::int64_t last;
};

float valueIn(const Series::Row& row, std::size_t column) {
    return column < row.size() ? row[column] : NAN;
}

/// As (step from the span's start, value).
std::vector<Vec2> pointsIn(const Series& series, std::size_t column, Span span) {
    std::vector<Vec2> points;
    const auto end = series.rows().upper_bound(span.last);
    for (auto row = series.rows().lower_bound(span.first); row != end; ++row) {
        if (const float value = valueIn(row->second, column); std::isfinite(value)) {
            points.push_back({static_cast<float>(row->first - span.first), value});
        }
    }
    return points;
}

/// One upright stroke for each column of pixels, so that its cost doesn't grow with the steps.
void drawCurve(const std::vector<Vec2>& points, const std::function<Vec2(Vec2)>& toPixel) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 color = toGui(Color::rgb(0xFFD27A));
    RectF stroke;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (points[i].x - points[i - 1].x > 1) {
            continue; // A gap.
        }
        const Vec2 from = toPixel(points[i - 1]);
        const Vec2 to = toPixel(points[i]);
        const RectF piece = RectF::covering(std::array{from, to});
        if (to.x - from.x >= 1) {
            list.AddLine(toGui(from), toGui(to), color, 1.5F);
        } else if (stroke = stroke.size().x > 0 ? stroke.united(piece) : piece;
                   stroke.size().x >= 1) {
            list.AddRectFilled(toGui(stroke.min), toGui(stroke.max + Vec2{0.5F, 1.5F}), color);
            stroke = {};
        }
    }
}

/// Returns the step that was clicked.
std::optional<std::int64_t> showPlot(const Series& series, std::size_t column, Span span) {
    const auto now = series.rows().find(span.cursor);
    const float value = now != series.rows().end() ? valueIn(now->second, column) : NAN;
    showOnOneLine(fmt::format("{}:  {}", printable(series.names()[column]),
                              std::isnan(value) ? "none" : fmt::format("{:.3f}", value)));

    const Vec2 corner{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y};
    const Vec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), 7 * ImGui::GetFontSize()};
    ImGui::PushID(static_cast<int>(column));
    ImGui::InvisibleButton("plot", toGui(size));
    ImGui::PopID();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(toGui(corner), toGui(corner + size), toGui(Color::rgb(0x231D3D)));

    const auto steps = static_cast<float>(span.last - span.first);
    if (const std::vector<Vec2> points = pointsIn(series, column, span); !points.empty()) {
        constexpr float leastRange = 0.1F; // Or rounding would look like a storm.
        const RectF data = RectF::covering(points);
        const float range = std::max({data.size().y, leastRange, std::abs(data.max.y) / 100});
        const float top = data.center().y + range / 2;
        const float margin = ImGui::GetFontSize();
        const auto toPixel = [&](Vec2 point) {
            return corner + Vec2{point.x / steps * size.x,
                                 margin + (top - point.y) / range * (size.y - 2 * margin)};
        };
        const ImU32 faint = toGui(style::faintInk);
        for (const auto& [level, textOffset] :
             {std::pair(top, -margin), std::pair(top - range, 0.0F)}) {
            const Vec2 left = toPixel({0, level});
            list.AddLine(toGui(left), toGui(left + Vec2{size.x, 0}),
                         toGui(style::faintInk.faded(0.25F)));
            list.AddText(toGui(left + Vec2{2, textOffset}), faint, roundedText(level).c_str());
        }
        drawCurve(points, toPixel);
    }
    const Vec2 cursor =
        corner + Vec2{static_cast<float>(span.cursor - span.first) / steps * size.x, 0};
    list.AddLine(toGui(cursor), toGui(cursor + Vec2{0, size.y}), toGui(Color{}.faded(0.6F)));
    return ImGui::IsItemClicked()
               ? std::optional(span.first +
                               std::llround((ImGui::GetMousePos().x - corner.x) / size.x * steps))
               : std::nullopt;
}

} // namespace

PlotPanel::PlotPanel(Session& session, const Selection& selection, std::filesystem::path folder)
    : _session(session), _selection(selection), _folder(std::move(folder)),
      _steps(session.history().afterEachStep([this] { sample(); })) {}

void PlotPanel::sample() {
    const PlatformerGameScene& scene = _session.scene();
    if (std::exchange(_revision, _selection.revision()) != _selection.revision()) {
        _series = {};
        _wholeLives.clear();
        _notice.clear();
    }
    if (scene.stepCount() == scene.lifeStart().step) {
        _wholeLives.insert(scene.stepCount());
    }
    _series.forgetAfter(_session.history().length());
    if (const RenderableObject* object = _selection.in(scene)) {
        _series.sample(scene, *object);
    } else {
        _series.forget(scene.stepCount());
    }
}

const Series& PlotPanel::series() {
    if (_session.isSettled() && !_session.scene().stoppedAfter()) {
        sample(); // The object may have been chosen since the last step.
    }
    return _series;
}

bool PlotPanel::lacksThisLife() {
    series();
    return !_wholeLives.contains(_session.scene().lifeStart().step);
}

std::string PlotPanel::exportCsv() {
    const std::string text =
        series().csv(std::chrono::duration<double>(_session.scene().stepDuration()).count());
    if (const os::Download download = os::downloader()) {
        download("plot.csv", text);
        return "Downloaded as plot.csv.";
    }
    try {
        std::error_code ignored; // Writing the file will say what is wrong.
        std::filesystem::create_directories(_folder, ignored);
        const std::filesystem::path file = freePath((_folder / "plot").string(), ".csv");
        writeFileSafely(file, text);
        return "Saved as " + file.string();
    } catch (const FileError& error) {
        return error.what();
    }
}

void PlotPanel::showChoices() {
    if (ImGui::Button("Numbers...")) {
        ImGui::OpenPopup("numbers");
    }
    if (ImGui::BeginPopup("numbers")) {
        for (const std::string& name : _series.names()) {
            ImGui::PushID(&name);
            if (bool isShown = _shown.contains(name);
                ImGui::Checkbox("##shown", &isShown) && _shown.erase(name) == 0) {
                _shown.insert(name);
            }
            ImGui::PopID();
            ImGui::SameLine();
            showText("{}", printable(name));
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (ImGui::Button("Export CSV")) {
        _notice = exportCsv();
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::DragFloat("##seconds", &_seconds, 0.1F, 0.5F, 120, "%.1f s across",
                     ImGuiSliderFlags_AlwaysClamp);
    if (!_notice.empty()) {
        showHint(printable(_notice));
    }
}

void PlotPanel::show() {
    constexpr std::size_t shownAtFirst = 3;
    const std::vector<std::string>& names = series().names();
    const auto isShown = [&](const std::string& name) { return _shown.contains(name); };
    if (std::ranges::none_of(names, isShown)) {
        _shown.insert(names.begin(), names.begin() + static_cast<std::ptrdiff_t>(
                                                         std::min(names.size(), shownAtFirst)));
    }
    showChoices();

    const History& history = _session.history();
    const std::int64_t steps =
        std::max<std::int64_t>(std::llround(_seconds / _session.scene().dt()), 2);
    const std::int64_t last =
        std::max(std::min(history.cursor() + steps / 2, history.length()), steps);
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (!isShown(names[column])) {
            continue;
        }
        if (const std::optional<std::int64_t> step =
                showPlot(_series, column, {last - steps, history.cursor(), last})) {
            _session.time().setPaused(true);
            _session.seek(*step);
        }
    }
}

} // namespace cogwick
