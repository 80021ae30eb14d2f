#include "tools/inspector/ForcePanel.h"

#include "core/PlainText.h"
#include "game/joints/Joint.h"
#include "tools/Gui.h"
#include "tools/inspector/Selection.h"

#include <algorithm>

namespace cogwick {
namespace {

void showCellAtRight(const std::string& text) {
    ImGui::TableNextColumn();
    ImGui::SetCursorPosX(
        ImGui::GetCursorPosX() +
        std::max(ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(text.c_str()).x - 1, 0.0F));
    ImGui::TextUnformatted(text.c_str());
}

void showForceRow(std::string_view label, Color color, Vec2 force, std::optional<float> torque) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    ImGui::PushStyleColor(ImGuiCol_Text, toGui(color));
    showOnOneLine(label);
    showCellAtRight(roundedText(force.x));
    showCellAtRight(roundedText(force.y));
    if (torque) {
        showCellAtRight(roundedText(*torque));
    }
    ImGui::PopStyleColor();
}

void showSumRow(std::string_view label, Vec2 force, std::optional<float> torque) {
    showForceRow(label, {}, force, torque);
    ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, ImGui::GetColorU32(ImGuiCol_TableHeaderBg));
}

} // namespace

std::string roundedText(float value) {
    const float size = std::abs(value);
    if (size >= 1e6F) {
        return fmt::format("{:.3g}M", value / 1e6F);
    }
    return fmt::format("{:.{}f}", size < 0.005F ? 0 : value, size < 10 ? 2 : size < 1000 ? 1 : 0);
}

std::string labelOf(const BodyForce& force) {
    // In the order of the kinds.
    constexpr std::array kinds{"", "normal, ", "friction, ", "", "", "", "buoyancy, ", "drag, "};
    const std::string_view kind =
        force.vector == Vec2{} ? "torque, " : kinds.at(static_cast<std::size_t>(force.kind));
    return fmt::format("{}{}", kind, printable(shortened(force.source, 40)));
}

Color colorOf(const BodyForce& force) {
    // In the order of the kinds.
    constexpr std::array colors{Color::rgb(0x7FC4FF), Color::rgb(0x7DF0A0), Color::rgb(0xFF9E5E),
                                Color::rgb(0x4FF0F0), Color::rgb(0xFF8FD0), Color::rgb(0xC9B8FF),
                                Color::rgb(0xB8F5E0), Color::rgb(0xC9B8FF)};
    return colors.at(static_cast<std::size_t>(force.kind));
}

void showForceTable(const RigidObject& object, const FreeBody& body) {
    constexpr std::size_t mostRows = 40;
    if (!ImGui::BeginTable("forces", 4)) {
        return;
    }
    ImGui::TableSetupColumn("force", ImGuiTableColumnFlags_WidthStretch, 2.4F);
    constexpr std::array headings{"x, N", "y, N", "N·m"};
    for (const char* heading : headings) {
        ImGui::TableSetupColumn(heading, ImGuiTableColumnFlags_WidthStretch, 1);
    }
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    ImGui::TableNextColumn();
    for (const char* heading : headings) {
        showCellAtRight(heading);
    }
    for (const BodyForce& force :
         std::span(body.forces).first(std::min(body.forces.size(), mostRows))) {
        showForceRow(labelOf(force) + (force.isInferred ? " *" : ""), colorOf(force), force.vector,
                     force.torque());
    }
    const bool turns = !object.def().fixedRotation;
    showSumRow("sum", body.sum(), body.torqueSum());
    if (body.isDynamic) {
        showSumRow("mass × accel.", body.massTimesAcceleration,
                   turns ? std::optional(body.inertiaTimesAcceleration) : std::nullopt);
        showSumRow("left over", body.leftOver(),
                   turns ? std::optional(body.torqueLeftOver()) : std::nullopt);
    }
    ImGui::EndTable();

    if (body.forces.size() > mostRows) {
        showHint(fmt::format("The sum has {} more.", body.forces.size() - mostRows));
    }
    if (object.freezed()) {
        showHint("It is frozen, so no force moves it.");
    } else if (!object.isDynamic()) {
        showHint("It is fixed or kinematic, so no force moves it.");
    } else {
        showHint(fmt::format("{} kg{}. Torques are about its centre of mass, counter-clockwise{}.",
                             roundedText(object.mass()),
                             b2Body_IsAwake(object.bodyId()) ? "" : ", asleep",
                             turns ? "" : ", but it is held upright"));
    }
    if (std::ranges::any_of(body.forces, &BodyForce::isInferred)) {
        showHint(
            "* Found from the change in momentum, as Box2D keeps only the last substep's force.");
    }
}

void showJointLoads(const PlatformerGameScene& scene, const Object& object) {
    for (const Joint* joint : jointsOf(scene, object)) {
        const std::optional<float> limit = joint->breakForce();
        const std::string words =
            limit ? fmt::format("{} N of the {} N that break it", roundedText(joint->load()),
                                roundedText(*limit))
                  : fmt::format("{} N, and it has no breakForce", roundedText(joint->load()));
        ImGui::Separator();
        showOnOneLine(titleOf(*joint));
        showText("bears {}", words);
        if (limit) {
            ImGui::ProgressBar(*limit > 0 ? joint->load() / *limit : 1,
                               {-1, ImGui::GetFontSize() / 2}, "");
        }
    }
}

} // namespace cogwick
