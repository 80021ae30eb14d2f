#include "tools/editor/Panels.h"

#include "core/PlainText.h"
#include "tools/Gui.h"
#include "tools/editor/PropertyPanel.h"

#include <imgui_stdlib.h>

#include "tools/editor/Palette.h"

namespace cogwick {
namespace {

void fixedPanel(const char* id, const RectF& area, const std::function<void()>& show) {
    ImGui::SetNextWindowPos({area.min.x, area.min.y});
    ImGui::SetNextWindowSize({area.size().x, area.size().y});
    if (ImGui::Begin(id, nullptr,
                     ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus)) {
        show();
    }
    ImGui::End();
}

void showToolbar(Editor& editor, const std::vector<EditorCommand>& commands) {
    const EditorCommand* chosen = nullptr;
    if (ImGui::Button("All commands")) {
        ImGui::OpenPopup("commands");
    }
    if (ImGui::BeginPopup("commands")) {
        for (const EditorCommand& command : commands) {
            chosen = ImGui::MenuItem(command.label, command.keyName) ? &command : chosen;
        }
        ImGui::EndPopup();
    }
    for (const EditorCommand& command : commands) {
        if (command.onToolbar) {
            ImGui::SameLine();
            chosen = ImGui::Button(fmt::format("{} ({})", command.label, command.keyName).c_str())
                         ? &command
                         : chosen;
        }
    }
    ImGui::SameLine();
    ImGui::Checkbox("grid", &editor.snaps);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(5 * ImGui::GetFontSize());
    if (ImGui::BeginCombo("##step", fmt::format("{} m", editor.gridStep).c_str())) {
        for (const float step : {0.1F, 0.25F, 0.5F, 1.0F, 2.0F}) {
            editor.gridStep =
                ImGui::Selectable(fmt::format("{} m", step).c_str(), step == editor.gridStep)
                    ? step
                    : editor.gridStep;
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    showText("{}{}", printable(editor.file.path().filename().string()),
             editor.hasUnsavedWork() ? " (unsaved)" : "");
    if (chosen != nullptr) {
        chosen->run();
    }
}

std::string_view hintFor(const Editor& editor) {
    switch (editor.tool) {
    case Editor::Tool::Place:
        return "Click to place it. With Shift, go on placing. Esc cancels.";
    case Editor::Tool::DrawGround:
        return "Click along the ground's top, then press Enter. Or end on the first point, for a "
               "closed shape.";
    case Editor::Tool::DrawPath:
        return "Click the places that it should visit, then press Enter.";
    case Editor::Tool::Connect:
        return "Click what it should act on. Esc leaves that for later.";
    case Editor::Tool::Select:
        break;
    }
    return editor.selection.empty() ? "Pick from the palette, or click or drag to select. The "
                                      "wheel zooms, and a right drag pans."
                                    : "Drag it, or its handles. A green dot adds a point, and a "
                                      "right click removes one.";
}

std::optional<std::size_t> showProblems(const Editor& editor, Vec2 pointer) {
    std::optional<std::size_t> clicked;
    ImGui::PushTextWrapPos();
    ImGui::PushStyleColor(
        ImGuiCol_Text,
        ImGui::GetStyleColorVec4(editor.status.empty() ? ImGuiCol_Text : ImGuiCol_CheckMark));
    showText("({:.1f}, {:.1f})   {}", pointer.x, pointer.y,
             editor.status.empty() ? std::string(hintFor(editor)) : printable(editor.status));
    ImGui::PopStyleColor();
    ImGui::PopTextWrapPos();
    ImGui::Separator();
    ImGui::BeginChild("problems");
    ImGui::PushTextWrapPos();
    if (editor.preview().diagnostics.empty()) {
        ImGui::TextDisabled("No problems.");
    }
    for (const Diagnostic& diagnostic : editor.preview().diagnostics) {
        ImGui::PushID(&diagnostic);
        clicked = ImGui::Selectable("##problem") ? objectAtFault(diagnostic) : clicked;
        ImGui::PopID();
        ImGui::SameLine();
        const bool isError = diagnostic.severity == Severity::Error;
        ImGui::PushStyleColor(ImGuiCol_Text, isError ? IM_COL32(255, 120, 140, 255)
                                                     : IM_COL32(255, 220, 150, 255));
        showText("{}", printable(fmt::format("{}: {}: {}", isError ? "error" : "warning",
                                             diagnostic.path, diagnostic.cause)));
        ImGui::PopStyleColor();
    }
    ImGui::PopTextWrapPos();
    ImGui::EndChild();
    return clicked;
}

} // namespace

std::optional<std::size_t> showPanels(Editor& editor, Renderer& renderer,
                                      const std::vector<EditorCommand>& commands,
                                      const EditorLayout& layout, Vec2 pointer) {
    const RectF canvas = layout.canvas();
    std::optional<std::size_t> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {7 * layout.scale, 6 * layout.scale});
    fixedPanel("toolbar", {{}, {layout.window.x, canvas.min.y}},
               [&] { showToolbar(editor, commands); });
    ImGui::SetNextWindowBgAlpha(0);
    fixedPanel("palette", {{0, canvas.min.y}, {canvas.min.x, layout.window.y}},
               [&] { showPalette(editor, renderer); });
    fixedPanel("properties", {{canvas.max.x, canvas.min.y}, layout.window},
               [&] { showProperties(editor); });
    fixedPanel("problems", {{canvas.min.x, canvas.max.y}, {canvas.max.x, layout.window.y}},
               [&] { clicked = showProblems(editor, pointer); });
    ImGui::PopStyleVar();
    return clicked;
}

std::optional<std::size_t> showPrompt(Prompt& prompt) {
    std::optional<std::size_t> answer;
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    if (!ImGui::IsPopupOpen("Cogwick")) {
        ImGui::OpenPopup("Cogwick");
    }
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({36 * ImGui::GetFontSize(), 0});
    if (ImGui::BeginPopupModal("Cogwick", nullptr,
                               ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
        ImGui::TextWrapped("%s", printable(prompt.question).c_str());
        if (prompt.typed) {
            if (std::exchange(prompt.isNew, false) || ImGui::IsWindowAppearing()) {
                ImGui::SetKeyboardFocusHere();
            }
            ImGui::SetNextItemWidth(-1);
            answer =
                ImGui::InputText("##typed", &*prompt.typed, ImGuiInputTextFlags_EnterReturnsTrue)
                    ? std::optional<std::size_t>(0)
                    : answer;
        }
        ImGui::Spacing();
        for (std::size_t i = 0; i < prompt.answers.size(); ++i) {
            answer = ImGui::Button(prompt.answers[i].label) ? i : answer;
            ImGui::SameLine();
        }
        if (answer) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    return answer;
}

} // namespace cogwick
