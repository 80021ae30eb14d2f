#include "tools/inspector/ScenePanel.h"

#include "cogwick/game/Player.h"
#include "tools/Gui.h"

namespace cogwick {
namespace {

void showReplay(Replayer& replayer, const PlatformerGameScene& scene) {
    const std::int64_t first = 0;
    std::int64_t step = replayer.target().value_or(scene.stepCount());
    if (ImGui::SliderScalar("seek", ImGuiDataType_S64, &step, &first,
                            &replayer.recording().steps)) {
        replayer.seek(step);
    }
    showText("{}", replayer.divergence().empty() ? "It matches the recording so far."
                                                 : replayer.divergence());
}

} // namespace

void showTimeControls(Session& session) {
    TimeControl& time = session.time();
    if (ImGui::Button(time.paused() ? "Play###pause" : "Pause###pause")) {
        time.setPaused(!time.paused());
    }
    ImGui::SameLine();
    if (ImGui::Button("Step")) {
        time.stepTick();
    }
    ImGui::SameLine();
    if (ImGui::Button("Step a phase")) {
        time.stepPhase();
    }
    if (float speed = time.speed();
        ImGui::DragFloat("speed", &speed, 0.01F, TimeControl::slowest, TimeControl::fastest,
                         "%.2f ×", ImGuiSliderFlags_AlwaysClamp)) {
        time.setSpeed(speed);
    }
    showText("step {}, on Box2D {}", session.scene().stepCount(), backendVersion());
    if (Replayer* replayer = session.replayer()) {
        showReplay(*replayer, session.scene());
    } else {
        showText("rewind: {:.0f} s in {:.1f} MiB",
                 std::chrono::duration<double>(session.rewinder()->reach()).count(),
                 static_cast<double>(session.rewinder()->bytes()) / (1U << 20U));
    }
}

void showOverlayLayers(Session& session, Vec2 pixels) {
    Overlay& overlay = session.view().overlay;
    if (!ImGui::BeginTable("layers", 2)) {
        return;
    }
    ImGui::TableNextColumn();
    ImGui::Checkbox(fmt::format("shown ({})", session.view().keyLabels("colliders")).c_str(),
                    &overlay.shown);
    ImGui::TableNextColumn();
    if (bool free = session.view().freeCamera.has_value(); ImGui::Checkbox("free camera", &free)) {
        session.view().toggleFreeCamera(pixels);
    }
    for (const OverlayLayer& layer : overlayLayers) {
        ImGui::TableNextColumn();
        if (ImGui::Checkbox(std::string(layer.name).c_str(), &(overlay.*layer.on))) {
            overlay.shown = true;
        }
    }
    ImGui::EndTable();
}

void showWorldSettings(Session& session) {
    PlatformerGameScene& scene = session.scene();
    ImGui::BeginDisabled(!session.acceptsCommands());
    ImGui::PushItemWidth(ImGui::GetFontSize() * 6.5F);
    const auto limit = static_cast<float>(scene.level().scene.spec("gravity")->range.max);
    if (std::array gravity{scene.gravity().x, scene.gravity().y}; ImGui::DragFloat2(
            "gravity", gravity.data(), 0.1F, -limit, limit, "%.1f", ImGuiSliderFlags_AlwaysClamp)) {
        scene.post({.kind = Command::Kind::SetGravity, .vector = {gravity[0], gravity[1]}});
    }
    for (const TuningRow& row : tuningTable()) {
        const std::string key(row.key);
        float value = scene.player().tuning().*row.value;
        const float perPixel = PlayerTuning{}.*row.value / 100;
        if (ImGui::DragFloat(key.c_str(), &value, perPixel, static_cast<float>(row.range.min),
                             static_cast<float>(row.range.max), "%.2f",
                             ImGuiSliderFlags_AlwaysClamp)) {
            scene.post({.kind = Command::Kind::SetTuning, .number = value, .text = key});
        }
        if (ImGui::IsItemHovered()) {
            ImGui::BeginTooltip();
            showText("{}", row.help);
            ImGui::EndTooltip();
        }
    }
    ImGui::PopItemWidth();
    ImGui::EndDisabled();
}

} // namespace cogwick
