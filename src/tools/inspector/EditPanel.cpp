#include "tools/inspector/EditPanel.h"

#include "cogwick/game/DynamicObject.h"
#include "core/PlainText.h"
#include "game/joints/Joint.h"
#include "game/scene/Layers.h"
#include "tools/Gui.h"
#include "tools/inspector/Selection.h"

#include <imgui_stdlib.h>

#include <algorithm>
#include <sstream>

namespace cogwick {
namespace {

Command flagOf(Command::Kind kind, const Object& object, bool isOn, std::string_view text = "") {
    return {.kind = kind,
            .object = object.id(),
            .number = isOn ? 1.0F : 0.0F,
            .text = std::string(text)};
}

Command propertyOf(const Object& object, std::string_view key, float value) {
    return {.kind = Command::Kind::SetProperty,
            .object = object.id(),
            .number = value,
            .text = std::string(key)};
}

/// One text for both numbers, so that nothing moves until Enter.
void showTeleport(PlatformerGameScene& scene, const RigidObject& object) {
    std::string typed = fmt::format("{:.2f}, {:.2f}", object.position().x, object.position().y);
    if (ImGui::InputText("teleport", &typed,
                         ImGuiInputTextFlags_EnterReturnsTrue |
                             ImGuiInputTextFlags_AutoSelectAll)) {
        std::ranges::replace(typed, ',', ' ');
        if (Vec2 place; std::istringstream(typed) >> place.x >> place.y) {
            scene.post({Command::Kind::Teleport, object.id(), place});
        }
    }
}

void showMaterial(const RigidObject& object, LiveEdits& edits) {
    const Material& material = object.def().material;
    if (object.isDynamic()) {
        const Command mass = propertyOf(object, "mass", object.mass());
        edits.showNumber("mass, kg", mass, RigidObject::leastMass, RigidObject::mostMass,
                         std::max(edits.pending(mass).number / 100, 0.01F));
    }
    edits.showNumber("friction", propertyOf(object, "friction", material.friction), 0,
                     RigidObject::mostFriction, 0.005F);
    explainOnHover("A contact has the square root of its two frictions' product.");
    edits.showNumber("restitution", propertyOf(object, "restitution", material.restitution), 0, 1,
                     0.005F);
    explainOnHover("A contact has the larger of its two.");
}

// A layer's name is the user's text, so it stands beside its widget and is no label.
void showFilter(const RigidObject& object, LiveEdits& edits) {
    const Layers layers(edits.session().scene().level());
    const CollisionFilter& filter = object.def().filter;
    const std::string own =
        edits.pending(flagOf(Command::Kind::SetLayer, object, false, layers.layerOf(filter))).text;
    if (!ImGui::BeginTable("layers", 3, ImGuiTableFlags_RowBg)) {
        return;
    }
    ImGui::TableSetupColumn("layer", ImGuiTableColumnFlags_WidthStretch, 3);
    ImGui::TableSetupColumn("is on", ImGuiTableColumnFlags_WidthStretch, 1);
    ImGui::TableSetupColumn("meets", ImGuiTableColumnFlags_WidthStretch, 1);
    ImGui::TableHeadersRow();
    for (const std::string_view layer : layers.names()) {
        ImGui::PushID(static_cast<const void*>(layer.data()));
        ImGui::TableNextColumn();
        showOnOneLine(printable(layer));
        ImGui::TableNextColumn();
        if (ImGui::RadioButton("##on", layer == own)) {
            edits.post(flagOf(Command::Kind::SetLayer, object, false, layer));
        }
        ImGui::TableNextColumn();
        edits.showSwitch(
            "##meets", flagOf(Command::Kind::SetMask, object, layers.meets(filter, layer), layer));
        ImGui::PopID();
    }
    ImGui::EndTable();
}

/// Of a joint, or of the joints on a body.
void showMotors(const RenderableObject& object, LiveEdits& edits) {
    for (const Joint* joint : jointsOf(edits.session().scene(), object)) {
        if (!joint->hasMotor()) {
            continue;
        }
        ImGui::PushID(static_cast<int>(joint->id()));
        ImGui::Separator();
        showOnOneLine("The motor of " + titleOf(*joint));
        for (const auto& [field, value] : joint->motorFields()) {
            const Command current = propertyOf(*joint, field->key, value);
            edits.showNumber(current.text.c_str(), current, static_cast<float>(field->range.min),
                             static_cast<float>(field->range.max),
                             std::max(std::abs(edits.pending(current).number) / 100, 0.05F));
            explainOnHover(field->help);
        }
        ImGui::PopID();
    }
}

} // namespace

void showEditsOf(const RenderableObject& object, LiveEdits& edits) {
    Session& session = edits.session();
    const auto* rigid = dynamic_cast<const RigidObject*>(&object);
    ImGui::BeginDisabled(!session.acceptsCommands());
    ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x / 2);
    edits.showSwitch("frozen", flagOf(Command::Kind::SetFreezed, object, object.freezed()));
    if (dynamic_cast<const DynamicObject*>(rigid) != nullptr) {
        ImGui::SameLine();
        edits.showSwitch("kinematic",
                         flagOf(Command::Kind::SetKinematic, object, !rigid->isDynamic()));
    }
    if (rigid != nullptr) {
        showTeleport(session.scene(), *rigid);
        showMaterial(*rigid, edits);
    }
    showMotors(object, edits);
    if (rigid != nullptr) {
        showFilter(*rigid, edits);
    }
    ImGui::PopItemWidth();
    ImGui::EndDisabled();
    showHint(session.history().replayer() != nullptr
                 ? "A replay takes no edits."
                 : "Drag a number, or Ctrl+click to type it. An edit takes effect in the next "
                   "step, and lasts until a death.");
}

} // namespace cogwick
