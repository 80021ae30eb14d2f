#include "tools/inspector/WirePanel.h"

#include "core/PlainText.h"
#include "game/wiring/Circuit.h"
#include "tools/Gui.h"

namespace cogwick {
namespace {

void showWireList(const PlatformerGameScene& scene,
                  const std::vector<const Circuit::Wire*>& wires) {
    if (wires.empty() || !section("Wires")) {
        return;
    }
    const auto labelOf = [&](ObjectId id) {
        const Object* object = scene.find(id);
        return object != nullptr ? printable(shortened(object->label(), 40)) : "(gone)";
    };
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(wires.size())); clipper.Step();) {
        for (const Circuit::Wire* wire :
             std::span(wires.begin() + clipper.DisplayStart, wires.begin() + clipper.DisplayEnd)) {
            const WireInput* input =
                scene.find(wire->to) != nullptr ? &wire->target->inputs()[wire->input] : nullptr;
            const bool isOn = input != nullptr && input->isOn;
            ImGui::PushStyleColor(ImGuiCol_Text,
                                  isOn ? ImVec4{0.49F, 1, 0.85F, 1}
                                       : ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
            showOnOneLine(fmt::format("{} {} > {}{}", isOn ? "on " : "off", labelOf(wire->from),
                                      labelOf(wire->to),
                                      input != nullptr && input->reverses ? ", reversed" : ""));
            ImGui::PopStyleColor();
        }
    }
}

} // namespace

void showAllWires(const PlatformerGameScene& scene) {
    std::vector<const Circuit::Wire*> wires;
    for (const Circuit::Wire& wire : scene.circuit().wires()) {
        wires.push_back(&wire);
    }
    showWireList(scene, wires);
}

void showWiresOf(const PlatformerGameScene& scene, const Object& object) {
    std::vector<const Circuit::Wire*> wires;
    for (const Circuit::Wire& wire : scene.circuit().wires()) {
        if (wire.from == object.id() || wire.to == object.id()) {
            wires.push_back(&wire);
        }
    }
    showWireList(scene, wires);
}

} // namespace cogwick
