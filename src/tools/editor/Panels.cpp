#include "tools/editor/Panels.h"

#include "core/PlainText.h"
#include "tools/Gui.h"
#include "tools/editor/ObjectList.h"
#include "tools/editor/Palette.h"
#include "tools/editor/PropertyPanel.h"
#include "view/Style.h"

#include <imgui_stdlib.h>

#include <sstream>
#include <utility>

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

void showToolbar(PanelContext& panels) {
    Editor& editor = panels.editor;
    if (ImGui::Button("All commands")) {
        ImGui::OpenPopup("commands");
    }
    if (ImGui::BeginPopup("commands")) {
        if (ImGui::BeginTable("columns", 2, ImGuiTableFlags_BordersInnerV)) {
            for (std::size_t index = 0; index < panels.commands.size(); ++index) {
                if (index % ((panels.commands.size() + 1) / 2) == 0) {
                    ImGui::TableNextColumn();
                }
                const EditorCommand& command = panels.commands[index];
                panels.chosen =
                    ImGui::MenuItem(command.label, command.keyName) ? &command : panels.chosen;
            }
            ImGui::EndTable();
        }
        ImGui::EndPopup();
    }
    for (const EditorCommand& command : panels.commands) {
        if (command.onToolbar) {
            ImGui::SameLine();
            panels.showButton(command.label);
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
}

std::string hintForJoining(const Editor& editor, const JointDraft& joint) {
    const FieldSpec& a = *LevelObject(*editor.placing.schema).spec("a");
    if (!joint.first() || (!joint.first()->body && a.required)) {
        return fmt::format("Click the first body, where the joint should be. {}", a.help);
    }
    return "Click what it is joined to, or empty space for the world.";
}

std::string hintFor(const Editor& editor, const Pointer& pointer) {
    switch (editor.tool) {
    case Editor::Tool::Place:
        return "Click to place it. With Shift, go on placing. Esc cancels.";
    case Editor::Tool::DrawGround:
        if (editor.placing.schema->role == EntityRole::Picture) {
            return "Click its corners, then press Enter.";
        }
        return "Click along the ground's top, then press Enter. Or end on the first point, for a "
               "closed shape.";
    case Editor::Tool::DrawPath:
        return "Click the places that it should visit, then press Enter.";
    case Editor::Tool::Connect:
        return editor.selected() ? "Click what it should act on. Esc leaves that for later."
                                 : "Drag from a Switch or a Lever to what it should work.";
    case Editor::Tool::Join:
        return hintForJoining(editor, pointer.joint());
    case Editor::Tool::Paint:
        return "Choose a tile on the right, and drag to paint. Esc puts the brush down.";
    case Editor::Tool::Select:
        break;
    }
    const LevelObject* object = editor.selectedObject();
    if (editor.selection.empty()) {
        return "Pick from the palette, or click or drag to select. The wheel zooms, and a right "
               "drag pans.";
    }
    if (object != nullptr && isJoint(object->schema()) && object->spec("limits") != nullptr) {
        return "Drag a pink knob for its limits, and the orange one for a motor. A right click "
               "takes them off.";
    }
    if (object != nullptr && object->spec("target") != nullptr) {
        return "Drag its blue plug to what it should work. The same again takes that wire off.";
    }
    return "Drag it, or its handles. A green dot adds a point, and a right click removes one.";
}

void showLeftTabs(PanelContext& panels) {
    const auto tab = [](const char* label, bool comesForward, const std::function<void()>& show) {
        if (ImGui::BeginTabItem(label, nullptr, comesForward ? ImGuiTabItemFlags_SetSelected : 0)) {
            ImGui::BeginChild(label);
            show();
            ImGui::EndChild();
            ImGui::EndTabItem();
        }
    };
    showPaletteSearch(panels);
    if (ImGui::BeginTabBar("tabs")) {
        tab("Add", panels.focusesSearch, [&] { showPalette(panels, PalettePage::Types); });
        tab("Prefabs", false, [&] { showPalette(panels, PalettePage::Prefabs); });
        tab("List", false, [&] { showObjectList(panels); });
        ImGui::EndTabBar();
    }
    panels.focusesSearch = false;
}

std::optional<std::size_t> showProblems(const Editor& editor, const Pointer& pointer) {
    std::optional<std::size_t> clicked;
    ImGui::PushTextWrapPos();
    ImGui::PushStyleColor(
        ImGuiCol_Text,
        ImGui::GetStyleColorVec4(editor.status.empty() ? ImGuiCol_Text : ImGuiCol_CheckMark));
    showText("({:.1f}, {:.1f})   {}", pointer.place().x, pointer.place().y,
             editor.status.empty() ? hintFor(editor, pointer) : printable(editor.status));
    ImGui::PopStyleColor();
    ImGui::PopTextWrapPos();
    ImGui::Separator();
    ImGui::BeginChild("problems");
    ImGui::PushTextWrapPos();
    std::vector<Diagnostic> problems = editor.preview().diagnostics;
    std::ranges::copy(editor.preview().flaws, std::back_inserter(problems));
    if (problems.empty()) {
        ImGui::TextDisabled("No problems.");
    }
    for (const Diagnostic& diagnostic : problems) {
        ImGui::PushID(static_cast<int>(&diagnostic - problems.data()));
        clicked = ImGui::Selectable("##problem") ? objectAtFault(diagnostic) : clicked;
        ImGui::PopID();
        ImGui::SameLine();
        const bool isError = diagnostic.severity == Severity::Error;
        ImGui::PushStyleColor(ImGuiCol_Text, isError ? IM_COL32(255, 120, 140, 255)
                                                     : IM_COL32(255, 220, 150, 255));
        showText("{}", printable(fmt::format("{}: {}{}", isError ? "error" : "warning",
                                             diagnostic.path.empty() ? "" : diagnostic.path + ": ",
                                             diagnostic.cause)));
        ImGui::PopStyleColor();
    }
    ImGui::PopTextWrapPos();
    ImGui::EndChild();
    return clicked;
}

} // namespace

void PanelContext::showButton(std::string_view label, const char* shown) {
    const EditorCommand& command = *std::ranges::find(commands, label, &EditorCommand::label);
    chosen = ImGui::Button(shown != nullptr ? shown : command.label) ? &command : chosen;
    explainOnHover(command.keyName);
}

void showPanels(PanelContext& panels, const EditorLayout& layout, const Pointer& pointer) {
    const RectF canvas = layout.canvas();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {7 * layout.scale, 6 * layout.scale});
    fixedPanel("toolbar", {{}, {layout.window.x, canvas.min.y}}, [&] { showToolbar(panels); });
    ImGui::PushStyleColor(ImGuiCol_WindowBg, toGui(style::raisedPanel));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, toGui(style::solidPanel));
    ImGui::PushStyleVar(ImGuiStyleVar_ScrollbarSize, 9 * layout.scale);
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {layout.scale, layout.scale});
    fixedPanel("palette", {{0, canvas.min.y}, {canvas.min.x, layout.window.y}},
               [&] { showLeftTabs(panels); });
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor(2);
    fixedPanel("properties", {{canvas.max.x, canvas.min.y}, layout.window},
               [&] { showProperties(panels); });
    fixedPanel("problems", {{canvas.min.x, canvas.max.y}, {canvas.max.x, layout.window.y}}, [&] {
        if (const std::optional<std::size_t> clicked = showProblems(panels.editor, pointer)) {
            panels.objectToShow = clicked;
        }
    });
    ImGui::PopStyleVar();
    if (const EditorCommand* chosen = std::exchange(panels.chosen, nullptr)) {
        chosen->run();
    }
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
        std::istringstream lines(prompt.question);
        for (std::string line; std::getline(lines, line);) {
            ImGui::TextWrapped("%s", printable(line).c_str());
        }
        if (prompt.typed) {
            if (std::exchange(prompt.isNew, false) || ImGui::IsWindowAppearing()) {
                ImGui::SetKeyboardFocusHere();
            }
            ImGui::SetNextItemWidth(-1);
            answer = ImGui::InputText("##typed", &*prompt.typed,
                                      ImGuiInputTextFlags_EnterReturnsTrue |
                                          ImGuiInputTextFlags_AutoSelectAll)
                         ? std::optional<std::size_t>(0)
                         : answer;
        }
        if (prompt.illustrate) {
            prompt.illustrate(prompt.typed.value_or(""));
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
