#include "tools/inspector/ScenePanel.h"

#include "cogwick/game/Player.h"
#include "tools/Gui.h"

namespace cogwick {

void showRunStatus(Session& session) {
    const History& history = session.history();
    showText("step {}, on Box2D {}", session.scene().stepCount(), backendVersion());
    if (const Replayer* replayer = history.replayer()) {
        showText("{}", replayer->divergence().empty() ? "It matches the recording so far."
                                                      : replayer->divergence());
    } else {
        showText("rewind: {:.0f} s in {:.1f} MiB",
                 std::chrono::duration<double>(history.rewinder().reach()).count(),
                 static_cast<double>(history.rewinder().bytes()) / (1U << 20U));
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

void showWorldSettings(LiveEdits& edits) {
    PlatformerGameScene& scene = edits.session().scene();
    ImGui::BeginDisabled(!edits.session().acceptsCommands());
    ImGui::PushItemWidth(ImGui::GetFontSize() * 8);
    const auto limit = static_cast<float>(scene.level().scene.spec("gravity")->range.max);
    const Vec2 now =
        edits.pending({.kind = Command::Kind::SetGravity, .vector = scene.gravity()}).vector;
    if (std::array gravity{now.x, now.y}; ImGui::DragFloat2(
            "gravity", gravity.data(), 0.1F, -limit, limit, "%.1f", ImGuiSliderFlags_AlwaysClamp)) {
        edits.post({.kind = Command::Kind::SetGravity, .vector = {gravity[0], gravity[1]}});
    }
    for (const TuningRow& row : tuningTable()) {
        const Command current{.kind = Command::Kind::SetTuning,
                              .number = scene.player().tuning().*row.value,
                              .text = std::string(row.key)};
        edits.showNumber(current.text.c_str(), current, static_cast<float>(row.range.min),
                         static_cast<float>(row.range.max), PlayerTuning{}.*row.value / 100);
        explainOnHover(row.help);
    }
    ImGui::PopItemWidth();
    ImGui::EndDisabled();
}

} // namespace cogwick
