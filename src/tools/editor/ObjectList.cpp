#include "tools/editor/ObjectList.h"

#include "core/PlainText.h"
#include "tools/Gui.h"

namespace cogwick {
namespace {

std::string labelOf(const LevelDocument::Entry& entry) {
    if (!entry.read) {
        return "(unknown)";
    }
    const LevelObject& object = *entry.read;
    const auto* kind = std::get_if<std::string>(
        object.find(object.role() == EntityRole::Prefab ? "prefab" : "sprite"));
    const std::string what = kind != nullptr ? *kind : std::string(object.type());
    return printable(object.name().empty() ? what
                                           : fmt::format("{} {}", what, inQuotes(object.name())));
}

/// A click changes all that are selected, if this is one of them.
void showMark(Editor& editor, std::size_t index, bool LevelDocument::Marks::*mark, const char* id,
              const char* help) {
    bool isSet = editor.document.at(index).marks.*mark;
    if (ImGui::Checkbox(id, &isSet)) {
        for (const std::size_t each :
             editor.selection.contains(index) ? editor.selection : edits::Selection{index}) {
            LevelDocument::Marks marks = editor.document.at(each).marks;
            marks.*mark = isSet;
            editor.document.setMarks(each, marks);
        }
        std::erase_if(editor.selection,
                      [&](std::size_t each) { return !editor.shapes.canBeSelected(each); });
    }
    explainOnHover(help);
    ImGui::SameLine();
}

void showRow(PanelContext& panels, std::size_t index) {
    Editor& editor = panels.editor;
    ImGui::PushID(static_cast<int>(index));
    showMark(editor, index, &LevelDocument::Marks::isHidden, "##hide", "Hide it in the editor");
    showMark(editor, index, &LevelDocument::Marks::isLocked, "##lock",
             "Lock it, so that clicks pass through it");
    const float left = ImGui::GetCursorPosX();
    const bool isFree = editor.shapes.canBeSelected(index);
    if (ImGui::Selectable("##row", editor.selection.contains(index),
                          isFree ? 0 : ImGuiSelectableFlags_Disabled)) {
        if (!ImGui::GetIO().KeyShift && !ImGui::GetIO().KeyCtrl) {
            panels.objectToShow = index;
        } else if (editor.selection.erase(index) == 0) {
            editor.selection.insert(index);
        }
    }
    ImGui::SameLine(left);
    ImGui::BeginDisabled(!isFree);
    showOnOneLine(labelOf(editor.document.at(index)));
    ImGui::EndDisabled();
    ImGui::PopID();
}

} // namespace

void showObjectList(PanelContext& panels) {
    const LevelDocument& document = panels.editor.document;
    std::vector<std::size_t> listed;
    for (std::size_t index = 0; index < document.size(); ++index) {
        if (panels.search.empty() || hasAllWords(labelOf(document.at(index)), panels.search)) {
            listed.push_back(index);
        }
    }
    showHint("hide, lock");
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(listed.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            showRow(panels, listed[static_cast<std::size_t>(row)]);
        }
    }
}

} // namespace cogwick
