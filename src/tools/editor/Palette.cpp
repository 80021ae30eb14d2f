#include "tools/editor/Palette.h"

#include "core/PlainText.h"
#include "tools/editor/CanvasPen.h"
#include "tools/editor/Thumbnail.h"

#include <imgui_stdlib.h>

#include <algorithm>

namespace cogwick {
namespace {

bool isInHand(const Editor& editor, const PaletteItem& item) {
    using enum Editor::Tool;
    return editor.placing == item && editor.tool != Select && editor.tool != Connect &&
           editor.tool != DrawPath;
}

/// Those whose label starts with it come first.
std::vector<PaletteItem> itemsFound(const Editor& editor, std::string_view search) {
    std::vector<PaletteItem> found;
    std::ranges::copy_if(editor.palette(), std::back_inserter(found),
                         [&](const PaletteItem& item) { return item.matches(search); });
    std::ranges::stable_sort(found, {}, [&](const PaletteItem& item) {
        return sameWord(item.label, search)                            ? 0
               : sameWord(item.label.substr(0, search.size()), search) ? 1
                                                                       : 2;
    });
    for (PaletteItem& item : found) {
        item.group = "Found";
    }
    return found;
}

/// A width of zero fills the column, and leaves room for the label.
void showEntry(Editor& editor, const PaletteItem& item, float side, float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float room =
        ImGui::GetContentRegionAvail().x - side - ImGui::GetStyle().ItemInnerSpacing.x;
    ImGui::PushID(item.label.c_str());
    if (ImGui::Selectable("##item", isInHand(editor, item), 0, {width, side})) {
        editor.choose(item);
    }
    ImGui::PopID();
    if (ImGui::IsItemHovered()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(24 * ImGui::GetFontSize());
        showText("{}: {}", printable(item.label),
                 item.isPrefab() ? "a prefab." : item.schema->help);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
    if (!ImGui::IsItemVisible()) {
        return;
    }
    showPictureOf(editor, item, corner, side);
    if (width == 0) {
        ImGui::GetWindowDrawList()->AddText(
            {corner.x + side + ImGui::GetStyle().ItemInnerSpacing.x,
             corner.y + std::round((side - ImGui::GetFontSize()) / 2)},
            ImGui::GetColorU32(ImGuiCol_Text), fitted(printable(item.label), room + 4).c_str());
    }
}

void showGroup(Editor& editor, std::span<const PaletteItem> items) {
    constexpr float columnWidth = 6.5F; // font sizes
    const float letter = ImGui::GetFontSize();
    const bool isLarge = items.front().isPrefab() && items.front().group != "Found";
    const int columns =
        isLarge ? 1
                : std::max(static_cast<int>(ImGui::GetWindowWidth() / (columnWidth * letter)), 1);
    const std::string name = withLettersInFont(items.front().group);
    ImGui::TextColored(ImGui::GetStyleColorVec4(ImGuiCol_CheckMark), "%s", name.c_str());
    if (ImGui::BeginTable(name.c_str(), columns)) {
        for (const PaletteItem& item : items) {
            ImGui::TableNextColumn();
            showEntry(editor, item, std::round((isLarge ? 4 : 1.9F) * letter), 0);
        }
        ImGui::EndTable();
    }
}

void highlighted(const std::function<void()>& show) {
    constexpr ImU32 highlight = IM_COL32(255, 194, 71, 70);
    const std::array parts{ImGuiCol_Header, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive};
    for (const ImGuiCol part : parts) {
        ImGui::PushStyleColor(part, highlight);
    }
    show();
    ImGui::PopStyleColor(parts.size());
}

} // namespace

void showPictureOf(Editor& editor, const PaletteItem& item, ImVec2 topLeft, float side) {
    const std::string_view picture = editor.hintsFor(*item.schema).picture;
    const Samples::Sample* sample =
        picture.empty() || item.isPrefab() ? &editor.samples.of(item) : nullptr;
    Gui::showPicture(
        topLeft, {side, side},
        [&](DrawList& list, const RectF& area) {
            if (sample != nullptr) {
                drawThumbnail(list, sample->picture, area);
            }
            if (list.commands().empty() && !picture.empty()) {
                list.add(Sprite{picture, {area.center(), area.size()}});
            }
        },
        sample != nullptr ? sample->level : nullptr);
}

void showPaletteSearch(PanelContext& panels) {
    Editor& editor = panels.editor;
    if (panels.focusesSearch) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    if (ImGui::InputTextWithHint("##search", "Search (Ctrl+F)", &panels.search,
                                 ImGuiInputTextFlags_EnterReturnsTrue |
                                     ImGuiInputTextFlags_AutoSelectAll)) {
        if (const std::vector<PaletteItem> found = itemsFound(editor, trimmed(panels.search));
            !found.empty() && !panels.search.empty()) {
            editor.choose(found.front());
            panels.search.clear();
        }
    }
    if (ImGui::IsItemActive()) { // The keys are now letters, and no commands.
        const ImVec2 corner = ImGui::GetItemRectMax();
        ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, corner.y},
                                                  {corner.x, corner.y + 2},
                                                  toGui(canvasColors::link));
    }
    const float side = std::round(1.9F * ImGui::GetFontSize());
    ImGui::BeginChild("recent", {0, side + 2}, false, ImGuiWindowFlags_NoScrollbar);
    if (editor.recent.empty()) {
        ImGui::AlignTextToFramePadding();
        showHint("Recent: none yet");
    }
    highlighted([&] {
        for (const PaletteItem& item : std::vector(editor.recent)) { // Choosing one reorders them.
            showEntry(editor, item, side, side);
            ImGui::SameLine();
        }
    });
    ImGui::EndChild();
}

void showPalette(PanelContext& panels, PalettePage page) {
    const std::string_view search = trimmed(panels.search);
    const std::vector<PaletteItem> found =
        search.empty() ? std::vector<PaletteItem>() : itemsFound(panels.editor, search);
    const std::vector<PaletteItem>& items = search.empty() ? panels.editor.palette() : found;
    if (items.empty()) {
        showHint("Nothing is called that.");
    }
    highlighted([&] {
        for (auto first = items.begin(), end = first; first != items.end(); first = end) {
            end = std::find_if(first, items.end(),
                               [&](const PaletteItem& item) { return item.group != first->group; });
            if (!search.empty() || first->isPrefab() == (page == PalettePage::Prefabs)) {
                showGroup(panels.editor, {first, end});
            }
        }
    });
}

} // namespace cogwick
