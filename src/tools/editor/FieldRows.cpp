#include "tools/editor/FieldRows.h"

#include "core/PlainText.h"
#include "level/Artwork.h"
#include "tools/editor/FieldWidgets.h"
#include "tools/editor/Palette.h"
#include "tools/editor/TilePanel.h"
#include "view/Style.h"

namespace cogwick {
namespace {

/// It shows the value, cut to fit.
bool valueButton(const FieldRow& row, const char* ifNone) {
    const auto* text = row.value ? std::get_if<std::string>(&*row.value) : nullptr;
    const std::string label = text != nullptr ? std::filesystem::path(*text).filename().string()
                              : row.value     ? fmt::to_string(std::get<double>(*row.value))
                                              : ifNone;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const std::string shown =
        fitted(printable(label), ImGui::GetContentRegionAvail().x - 2 * padding.x);
    const bool clicked =
        ImGui::Button("##value", {-1, 0}); // As a label, a user's ## would be markup.
    ImGui::GetWindowDrawList()->AddText({corner.x + padding.x, corner.y + padding.y},
                                        ImGui::GetColorU32(ImGuiCol_Text), shown.c_str());
    return clicked;
}

void chooseFile(PanelContext& panels, const FieldRow& row, FilePicker::Kind kind,
                const char* ifNone) {
    if (valueButton(row, ifNone)) {
        panels.picker.emplace(panels.editor, kind,
                              [set = row.set](const std::string& value) { set(value); });
    }
}

void chooseBackground(PanelContext& panels, const FieldRow& row) {
    const bool isImage = row.value && isFileName(std::get<std::string>(*row.value));
    if (!row.value) {
        if (ImGui::Button("Colour")) {
            row.set(toText(style::raisedPanel));
        }
        ImGui::SameLine(0, 2);
    } else if (!isImage) {
        ImGui::SetNextItemWidth(-3.8F * ImGui::GetFontSize());
        if (const auto color = editValue(row.field, &*row.value)) {
            row.set(color);
        }
        ImGui::SameLine(0, 2);
    }
    chooseFile(panels, isImage ? row : FieldRow{.field = row.field, .set = row.set},
               FilePicker::Kind::Image, "Image...");
}

void chooseSprite(PanelContext& panels, const FieldRow& row) {
    constexpr int columns = 6;
    if (valueButton(row, "")) {
        ImGui::OpenPopup("sprites");
    }
    if (!ImGui::BeginPopup("sprites")) {
        return;
    }
    const float side = 4 * ImGui::GetFontSize();
    int count = 0;
    for (const std::string_view name : row.field.choices) {
        if (count++ % columns != 0) {
            ImGui::SameLine();
        }
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (ImGui::Selectable(fmt::format("##{}", name).c_str(),
                              row.value == FieldValue(std::string(name)), 0, {side, side})) {
            row.set(std::string(name));
        }
        explainOnHover(name);
        showPictureOf(panels.editor, {.schema = row.owner, .given = {{"sprite", name}}}, corner,
                      side);
    }
    ImGui::EndPopup();
}

void chooseTile(PanelContext& panels, const FieldRow& row) {
    if (valueButton(row, "none")) {
        ImGui::OpenPopup("tiles");
    }
    if (ImGui::BeginPopup("tiles")) {
        if (const auto id = showTilesets(
                panels.editor,
                row.value ? static_cast<std::uint32_t>(std::get<double>(*row.value)) : 0)) {
            row.set(static_cast<double>(*id));
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
}

} // namespace

void showFieldRow(PanelContext& panels, const FieldRow& row) {
    const FieldSpec& field = row.field;
    ImGui::PushID(field.key.data(), field.key.data() + field.key.size());
    if (beginRow(fmt::format("{}{}", field.key, row.isMixed ? " *" : ""), field.help, row.isGiven,
                 !field.required)) {
        row.set(std::nullopt);
    }
    if (field.kind == FieldKind::Image) {
        chooseFile(panels, row, FilePicker::Kind::Image, "Choose...");
    } else if (field.takesFile && field.kind == FieldKind::Choice) {
        chooseFile(panels, row, FilePicker::Kind::Music, "the theme's");
    } else if (field.takesFile) {
        chooseBackground(panels, row);
    } else if (field.key == "sprite" && field.kind == FieldKind::Choice) {
        chooseSprite(panels, row);
    } else if (field.key == "tile" && field.kind == FieldKind::Integer) {
        chooseTile(panels, row);
    } else if (const std::optional<FieldValue> value =
                   editValue(field, row.value ? &*row.value : nullptr)) {
        const auto* text = std::get_if<std::string>(&*value);
        row.set(text != nullptr && text->empty() && !field.fallback ? std::nullopt : value);
    }
    ImGui::PopID();
}

} // namespace cogwick
