#include "tools/editor/FieldWidgets.h"

#include "level/Artwork.h"
#include "tools/Gui.h"

#include <fmt/ranges.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <sstream>

namespace cogwick {
namespace {

using Words = std::vector<std::string>;

template <class T>
T valueOr(const FieldValue* value, T fallback = {}) {
    return value != nullptr ? std::get<T>(*value) : fallback;
}

Vec2 firstPairFor(const FieldSpec& field) {
    const auto allowed = static_cast<float>(
        std::clamp(field.kind == FieldKind::Size ? 1.0 : 0.0, field.range.min, field.range.max));
    return {allowed, allowed};
}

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
                           now == nullptr ? "none"
                           : isWhole      ? "%.0f"
                                          : "%.5g",
                           ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat) ||
        !std::isfinite(number)) {
        return std::nullopt;
    }
    return isWhole ? std::round(number) : std::round(number * 1e4) / 1e4;
}

std::optional<FieldValue> editChoices(const FieldSpec& field, const FieldValue* now) {
    const bool isSingle = field.kind == FieldKind::Choice;
    Words chosen = !isSingle        ? valueOr<Words>(now)
                   : now != nullptr ? Words{std::get<std::string>(*now)}
                                    : Words{};
    std::optional<FieldValue> result;
    if (ImGui::BeginCombo("##", now == nullptr ? "the usual"
                                               : fmt::to_string(fmt::join(chosen, ", ")).c_str())) {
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

} // namespace

std::optional<FieldValue> editPair(const Range& range, Vec2 pair) {
    std::array numbers{pair.x, pair.y};
    const bool changed = ImGui::DragFloat2(
        "##", numbers.data(), 0.05F, static_cast<float>(range.min), static_cast<float>(range.max),
        "%.5g", ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
    return changed && isFinite({numbers[0], numbers[1]})
               ? std::optional(Vec2{numbers[0], numbers[1]})
               : std::nullopt;
}

std::optional<FieldValue> editValue(const FieldSpec& field, const FieldValue* now) {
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
        if (now != nullptr) {
            return editPair(field.range, std::get<Vec2>(*now));
        }
        return ImGui::Button("none", {-1, 0}) ? std::optional(firstPairFor(field)) : std::nullopt;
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

} // namespace cogwick
