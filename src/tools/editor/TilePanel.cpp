#include "tools/editor/TilePanel.h"

#include "level/Artwork.h"
#include "tools/Gui.h"
#include "view/Style.h"

namespace cogwick {
namespace {

float tileSide() {
    return std::round(2.3F * ImGui::GetFontSize());
}

/// One widget for all of it, since a sheet may have thousands of tiles.
std::optional<std::uint32_t> showSheet(const std::shared_ptr<const Artwork>& artwork,
                                       const FieldValues& tileset, std::uint32_t marked) {
    const float side = tileSide();
    const int count = tileset.integer("count");
    const int columns = std::min(tileset.integer("columns"), count);
    const int rows = (count + columns - 1) / columns;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto cellAt = [&](ImVec2 pixel) {
        return std::pair(static_cast<int>(std::clamp((pixel.x - corner.x) / side, 0.0F,
                                                     static_cast<float>(columns - 1))),
                         static_cast<int>(std::clamp((pixel.y - corner.y) / side, 0.0F,
                                                     static_cast<float>(rows - 1))));
    };
    const auto idAt = [&](int column, int row) {
        return static_cast<std::uint32_t>(tileset.integer("first") +
                                          std::min(row * columns + column, count - 1));
    };
    ImGui::PushID(&tileset);
    const bool clicked = ImGui::InvisibleButton(
        "##sheet", {side * static_cast<float>(columns), side * static_cast<float>(rows)});
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) {
        return std::nullopt;
    }
    const auto [left, top] = cellAt(ImGui::GetWindowDrawList()->GetClipRectMin());
    const auto [right, bottom] = cellAt(ImGui::GetWindowDrawList()->GetClipRectMax());
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right && row * columns + column < count; ++column) {
            const std::uint32_t id = idAt(column, row);
            const ImVec2 place{corner.x + side * static_cast<float>(column),
                               corner.y + side * static_cast<float>(row)};
            Gui::showPicture(
                place, {side, side},
                [&](DrawList& list, const RectF& area) {
                    list.add(Panel{id == marked ? area : area.grown(-2),
                                   id == marked ? style::accent : style::raisedPanel});
                    list.add(Sprite{.rect = {area.center(), area.grown(-2).size()},
                                    .cutout = artwork->tile(Cell::of(id, 0), 0)});
                },
                artwork);
        }
    }
    const auto [column, row] = cellAt(ImGui::GetIO().MousePos);
    return clicked ? std::optional(idAt(column, row)) : std::nullopt;
}

} // namespace

std::optional<std::uint32_t> showTilesets(const Editor& editor, std::uint32_t marked) {
    const std::shared_ptr<const Artwork> artwork =
        editor.preview().shown ? editor.preview().shown->artwork : nullptr;
    if (!artwork || artwork->tilesets().empty()) {
        showHint("The level has no tileset yet.");
        return std::nullopt;
    }
    std::optional<std::uint32_t> clicked;
    ImGui::BeginChild("tilesets", {8.6F * tileSide(), 6.5F * tileSide()}, true,
                      ImGuiWindowFlags_HorizontalScrollbar);
    int singles = 0; // Those of one tile each share a row.
    for (const FieldValues& tileset : artwork->tilesets()) {
        singles = tileset.integer("count") == 1 ? singles % 6 + 1 : 0;
        if (singles > 1) {
            ImGui::SameLine();
        }
        if (const std::optional<std::uint32_t> id = showSheet(artwork, tileset, marked)) {
            clicked = id;
        }
    }
    ImGui::EndChild();
    return clicked;
}

void showTilePanel(PanelContext& panels) {
    using enum TileBrush::Mode;
    Editor& editor = panels.editor;
    for (const auto& [mode, command, label] :
         {std::tuple(Brush, "Paint tiles", "Brush"),
          std::tuple(Rectangle, "Paint a rectangle", "Rectangle"),
          std::tuple(Fill, "Fill with tiles", "Fill"), std::tuple(Erase, "Erase tiles", "Erase"),
          std::tuple(Pick, "Pick a tile", "Pick")}) {
        const bool isInHand = editor.tool == Editor::Tool::Paint && editor.brush.mode == mode;
        ImGui::PushStyleColor(ImGuiCol_Button,
                              isInHand ? toGui(style::brass) : ImGui::GetColorU32(ImGuiCol_Button));
        panels.showButton(command, label);
        ImGui::PopStyleColor();
        ImGui::SameLine();
    }
    ImGui::NewLine();
    if (const std::optional<std::uint32_t> id = showTilesets(editor, editor.brush.cell.id)) {
        editor.brush.cell = Cell::of(*id, 0);
        editor.takeBrush(editor.brush.mode < Erase ? editor.brush.mode : Brush);
    }
    panels.showButton("Add a tileset");
    ImGui::Separator();
}

} // namespace cogwick
