#include "tools/editor/Palette.h"

#include "tools/Gui.h"
#include "tools/editor/Thumbnail.h"

#include "view/Style.h"
#include <algorithm>

namespace cogwick {
namespace {

struct Group {
    std::string_view name;
    std::vector<const EntityType*> types{};
};

/// The groups come in the catalogue's order, and the types in each in the alphabet's.
std::vector<Group> groupsIn(const Catalogue& catalogue) {
    std::vector<Group> groups;
    for (const EntityType* type : catalogue.types()) {
        const auto found = std::ranges::find(groups, type->editor.group, &Group::name);
        Group& group =
            found != groups.end() ? *found : groups.emplace_back(Group{type->editor.group});
        group.types.push_back(type);
    }
    for (Group& group : groups) {
        std::ranges::sort(group.types, {},
                          [](const EntityType* type) { return type->schema.type; });
    }
    return groups;
}

/// ImGui counts its pixels down from the top, and a DrawList up from the bottom.
RectF areaIn(const DrawList& list, ImVec2 topLeft, ImVec2 size) {
    const float top = list.view().max.y - topLeft.y;
    return {{topLeft.x, top - size.y}, {topLeft.x + size.x, top}};
}

void showHelp(const EntitySchema& schema) {
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(24 * ImGui::GetFontSize());
    showText("{}: {}", schema.type, schema.help);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void showEntry(Editor& editor, const EntityType& type, DrawList& pictures) {
    const float side = std::round(1.7F * ImGui::GetFontSize());
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool isInHand =
        editor.placing == &type.schema &&
        (editor.tool == Editor::Tool::Place || editor.tool == Editor::Tool::DrawGround);
    ImGui::PushID(&type);
    if (ImGui::Selectable("##type", isInHand, 0, {0, side})) {
        editor.choose(type.schema);
    }
    ImGui::PopID();
    if (ImGui::IsItemHovered()) {
        showHelp(type.schema);
    }
    if (!ImGui::IsItemVisible()) {
        return;
    }
    ImGui::GetWindowDrawList()->AddText({corner.x + side + ImGui::GetStyle().ItemInnerSpacing.x,
                                         corner.y + std::round((side - ImGui::GetFontSize()) / 2)},
                                        ImGui::GetColorU32(ImGuiCol_Text),
                                        withLettersInFont(type.schema.type).c_str());
    const RectF area = areaIn(pictures, corner, {side, side});
    if (type.editor.picture.empty()) {
        drawThumbnail(pictures, editor.samples.of(LevelObject(type.schema)).picture, area);
    } else {
        pictures.add(Sprite{type.editor.picture, {area.center(), area.size()}});
    }
}

} // namespace

void showPalette(Editor& editor, Renderer& renderer) {
    constexpr float columnWidth = 7; // font sizes
    const int columns = std::max(
        static_cast<int>(ImGui::GetWindowWidth() / (columnWidth * ImGui::GetFontSize())), 1);
    constexpr ImU32 highlight = IM_COL32(255, 194, 71, 70); // Faint, since it covers a picture.
    DrawList pictures;
    pictures.begin({{}, renderer.size()});
    pictures.add(
        Panel{areaIn(pictures, ImGui::GetWindowPos(), ImGui::GetWindowSize()), style::raisedPanel});
    const std::array highlights{ImGuiCol_Header, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive};
    for (const ImGuiCol part : highlights) {
        ImGui::PushStyleColor(part, highlight);
    }
    for (const Group& group : groupsIn(editor.catalogue)) {
        const std::string name = withLettersInFont(group.name);
        ImGui::TextColored(ImGui::GetStyleColorVec4(ImGuiCol_CheckMark), "%s", name.c_str());
        if (ImGui::BeginTable(name.c_str(), columns)) {
            for (const EntityType* type : group.types) {
                ImGui::TableNextColumn();
                showEntry(editor, *type, pictures);
            }
            ImGui::EndTable();
        }
    }
    ImGui::PopStyleColor(highlights.size());
    renderer.draw(pictures);
}

} // namespace cogwick
