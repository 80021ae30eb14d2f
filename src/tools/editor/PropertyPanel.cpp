#include "tools/editor/PropertyPanel.h"

#include "core/PlainText.h"
#include "level/Artwork.h"
#include "tools/Gui.h"

#include <imgui_stdlib.h>

#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace cogwick {
namespace {

using Words = std::vector<std::string>;
using Setter = std::function<void(std::string_view key, const std::optional<FieldValue>& value)>;

template <class T>
T valueOr(const FieldValue* value, T fallback = {}) {
    return value != nullptr ? std::get<T>(*value) : fallback;
}

// Each of these shows a widget, and returns the new value if it was changed.

std::optional<FieldValue> editNumber(const FieldSpec& field, const FieldValue* now) {
    const bool isWhole = field.kind != FieldKind::Number;
    double number = valueOr(now, std::clamp(0.0, field.range.min, field.range.max));
    const float pace =
        isWhole ? 0.1F
        : field.key == "angle"
            ? 1
            : static_cast<float>(std::clamp((field.range.max - field.range.min) / 500, 1e-4, 0.02));
    if (!ImGui::DragScalar("##", ImGuiDataType_Double, &number, pace, &field.range.min,
                           &field.range.max,
                           now == nullptr ? "unset"
                           : isWhole      ? "%.0f"
                                          : "%g",
                           ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat) ||
        !std::isfinite(number)) {
        return std::nullopt;
    }
    return isWhole ? std::round(number) : std::round(number * 1e4) / 1e4;
}

std::optional<FieldValue> editPair(const Range& range, Vec2 pair) {
    std::array numbers{pair.x, pair.y};
    const bool changed = ImGui::DragFloat2(
        "##", numbers.data(), 0.05F, static_cast<float>(range.min), static_cast<float>(range.max),
        "%g", ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
    return changed && isFinite({numbers[0], numbers[1]})
               ? std::optional(Vec2{numbers[0], numbers[1]})
               : std::nullopt;
}

std::optional<FieldValue> editChoices(const FieldSpec& field, const FieldValue* now) {
    const bool isSingle = field.kind == FieldKind::Choice;
    Words chosen = !isSingle        ? valueOr<Words>(now)
                   : now != nullptr ? Words{std::get<std::string>(*now)}
                                    : Words{};
    std::optional<FieldValue> result;
    if (ImGui::BeginCombo("##", fmt::to_string(fmt::join(chosen, ", ")).c_str())) {
        Words offered(field.choices.begin(), field.choices.end());
        std::ranges::copy_if(chosen, std::back_inserter(offered), [&](const std::string& word) {
            return std::ranges::count(field.choices, word) == 0;
        });
        if (std::string own; field.namesLayers &&
                             ImGui::InputTextWithHint("##own", "another, and Enter", &own,
                                                      ImGuiInputTextFlags_EnterReturnsTrue) &&
                             !own.empty()) {
            chosen.push_back(own);
            result = isSingle ? FieldValue(own) : FieldValue(chosen);
        }
        for (const std::string& word : offered) {
            if (ImGui::Selectable(word.c_str(), std::ranges::count(chosen, word) > 0,
                                  isSingle ? 0 : ImGuiSelectableFlags_DontClosePopups)) {
                if (std::erase(chosen, word) == 0) {
                    chosen.push_back(word);
                }
                result = isSingle ? FieldValue(word) : FieldValue(chosen);
            }
        }
        ImGui::EndCombo();
    }
    return result;
}

std::optional<FieldValue> editColor(const FieldValue* now) {
    const Color color = parseColor(valueOr<std::string>(now)).value_or(Color{});
    const ImVec4 shares =
        ImGui::ColorConvertU32ToFloat4(IM_COL32(color.r, color.g, color.b, color.a));
    std::array parts{shares.x, shares.y, shares.z, shares.w};
    const auto byte = [&](std::size_t part) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(parts.at(part), 0.0F, 1.0F) * 255));
    };
    return ImGui::ColorEdit4("##", parts.data(), ImGuiColorEditFlags_DisplayHex)
               ? std::optional(toText(Color{byte(0), byte(1), byte(2), byte(3)}))
               : std::nullopt;
}

std::optional<FieldValue> editLines(std::string text) {
    return ImGui::InputTextMultiline("##", &text, {-1, 4 * ImGui::GetTextLineHeightWithSpacing()})
               ? std::optional(text)
               : std::nullopt;
}

std::optional<FieldValue> editRows(const FieldValue* now) {
    const std::optional<FieldValue> text =
        editLines(fmt::to_string(fmt::join(valueOr<Words>(now), "\n")));
    std::istringstream lines(text ? std::get<std::string>(*text) : "");
    Words rows;
    for (std::string line; std::getline(lines, line);) {
        rows.push_back(line);
    }
    return text ? std::optional(rows) : std::nullopt;
}

std::optional<FieldValue> editValue(const FieldSpec& field, const FieldValue* now, Vec2 usualSize) {
    using enum FieldKind;
    switch (field.kind) {
    case Flag: {
        bool flag = valueOr<bool>(now);
        return ImGui::Checkbox("##", &flag) ? std::optional<FieldValue>(flag) : std::nullopt;
    }
    case Number:
    case Integer:
    case Count:
        return editNumber(field, now);
    case Point:
    case Size:
    case Vector:
        return editPair(field.range, valueOr(now, field.kind == Size ? usualSize : Vec2{}));
    case Points:
        showText("{}, on the canvas", valueOr<Polygon>(now).size());
        return std::nullopt;
    case Choice:
    case Choices:
        return editChoices(field, now);
    case Color:
        return editColor(now);
    case TileRows:
        return editRows(now);
    case Reference:
        if (now != nullptr ? std::holds_alternative<Words>(*now) : field.key == "order") {
            return editRows(now); // A name to a line.
        }
        break;
    case Text:
    case Image:
        break;
    }
    auto text = valueOr<std::string>(now);
    if (field.key == "text" || field.key == "message") {
        return editLines(text);
    }
    return ImGui::InputText("##", &text) ? std::optional(text) : std::nullopt;
}

/// The name, bright if the level gives a value, and then room for a widget. True if the value is to
/// be removed.
bool beginRow(std::string_view key, std::string_view help, bool isGiven, bool isRemovable) {
    ImGui::AlignTextToFramePadding();
    ImGui::PushStyleColor(
        ImGuiCol_Text, ImGui::GetStyleColorVec4(isGiven ? ImGuiCol_Text : ImGuiCol_TextDisabled));
    showText("{}", key);
    ImGui::PopStyleColor();
    if (ImGui::IsItemHovered() && !help.empty()) {
        ImGui::BeginTooltip();
        showText("{}", help);
        ImGui::EndTooltip();
    }
    const float column = 10.8F * ImGui::GetFontSize();
    bool removes = false;
    if (isGiven && isRemovable) {
        ImGui::SameLine(column - 1.4F * ImGui::GetFontSize());
        removes = ImGui::SmallButton("×");
    }
    ImGui::SameLine(column);
    ImGui::SetNextItemWidth(-1);
    return removes;
}

void showFields(const FieldValues& values, const Json& json, Vec2 usualSize, const Setter& set) {
    for (const FieldSpec& field : values.table()) {
        ImGui::PushID(field.key.data(), field.key.data() + field.key.size());
        const bool removes =
            beginRow(field.key, field.help, memberOf(json, field.key) != nullptr, !field.required);
        std::optional<FieldValue> value = editValue(field, values.find(field.key), usualSize);
        const auto* text = value ? std::get_if<std::string>(&*value) : nullptr;
        if (removes || (text != nullptr && text->empty() && !field.fallback)) {
            set(field.key, std::nullopt);
        } else if (value) {
            set(field.key, value);
        }
        if (const Json* given = memberOf(json, field.key);
            given != nullptr && !given->is_null() && !values.isSet(field.key)) {
            const std::string written = given->dump(-1, ' ', false, Json::error_handler_t::replace);
            ImGui::TextColored({1, 0.45F, 0.4F, 1}, "  refused: %s",
                               printable(shortened(written, 40)).c_str());
        }
        ImGui::PopID();
    }
}

void showObject(Editor& editor, std::size_t index) {
    const LevelDocument::Entry entry = editor.document.at(index); // A copy, since edits replace it.
    if (!entry.read) {
        ImGui::TextWrapped("This is no known type of entity. It can only be deleted.");
        return;
    }
    showText("{}  ·  objects[{}]", entry.read->type(), index);
    ImGui::TextWrapped("%.*s", static_cast<int>(entry.read->schema().help.size()),
                       entry.read->schema().help.data());
    if (edits::linkFieldOf(editor.document, index) != nullptr &&
        ImGui::Button("Link by clicking (L)")) {
        editor.tool = Editor::Tool::Connect;
    }
    if (entry.read->spec("path") != nullptr && ImGui::Button("Add to the path")) {
        editor.tool = Editor::Tool::DrawPath;
    }
    ImGui::Separator();
    ImGui::PushID(static_cast<int>(index));
    showFields(*entry.read, entry.json,
               editor.shapes.rectOf(*entry.read).value_or(RotatedRectF{{}, {1, 1}}).size,
               [&](std::string_view key, const std::optional<FieldValue>& value) {
                   editor.document.rollBack(); // Half-typed names must not drag links along.
                   edits::setField(editor.document, index, key, value);
               });
    ImGui::PopID();
}

void showBounds(Editor& editor, const Json& scene) {
    const PlatformerGameScene* shown = editor.preview().scene.get();
    RectF bounds = shown != nullptr ? shown->level().bounds : RectF{};
    for (Vec2* corner : {&bounds.min, &bounds.max}) {
        ImGui::PushID(corner == &bounds.min ? 0 : 1);
        if (beginRow(corner == &bounds.min ? "bounds min" : "bounds max",
                     "Falling below them kills. By default 10 m round everything.",
                     memberOf(scene, "bounds") != nullptr, true)) {
            edits::setBounds(editor.document, std::nullopt);
        }
        if (const std::optional<FieldValue> value = editPair({}, *corner)) {
            *corner = std::get<Vec2>(*value);
            edits::setBounds(editor.document, bounds);
            editor.refresh(); // The widget reads them back from the preview.
        }
        ImGui::PopID();
    }
}

void showLevel(Editor& editor) {
    const Json head = editor.document.head();
    const Json* given = memberOf(head, "name");
    std::string name = given != nullptr && given->is_string() ? given->get<std::string>() : "";
    showText("The level  ·  {} objects", editor.document.size());
    ImGui::Separator();
    beginRow("name", "Shown as the level starts.", given != nullptr, false);
    if (ImGui::InputText("##name", &name)) {
        edits::setName(editor.document, name);
    }
    const Json scene = memberOf(head, "scene") != nullptr ? *memberOf(head, "scene") : Json();
    showFields(editor.document.scene(), scene, {},
               [&](std::string_view key, const std::optional<FieldValue>& value) {
                   edits::setSceneField(editor.document, key, value);
               });
    showBounds(editor, scene);
}

} // namespace

void showProperties(Editor& editor) {
    if (const std::optional<std::size_t> index = editor.selected()) {
        showObject(editor, *index);
    } else if (editor.selection.empty()) {
        showLevel(editor);
    } else {
        showText("{} objects are selected.", editor.selection.size());
    }
}

} // namespace cogwick
