#include "tools/inspector/Selection.h"

#include "cogwick/game/Player.h"
#include "core/PlainText.h"

#include <utility>

namespace cogwick {

void Selection::set(const RenderableObject& object) {
    _revision += std::exchange(_id, object.id()) != object.id() ? 1 : 0;
    _levelIndex = object.levelIndex();
    _isPlayer = dynamic_cast<const Player*>(&object) != nullptr;
    _searchedLife.reset();
}

const RenderableObject* Selection::in(const PlatformerGameScene& scene) const {
    if (_isPlayer) {
        _id = scene.player().id();
    } else if (const std::uint32_t life = scene.lifeStart().lastId;
               _levelIndex && std::exchange(_searchedLife, life) != life) {
        for (const auto& object : scene.objects()) {
            _id = object->levelIndex() == _levelIndex ? object->id() : _id;
        }
    }
    return scene.find(_id);
}

std::string titleOf(const Object& object) {
    const auto id = static_cast<std::uint32_t>(object.id());
    return object.name().empty()
               ? fmt::format("{} #{}", object.type(), id)
               : fmt::format("{} ({}) #{}", printable(shortened(object.name(), 40)), object.type(),
                             id);
}

const RenderableObject* showObjectPicker(const char* id, const std::string& shown,
                                         const PlatformerGameScene& scene,
                                         ImGuiTextFilter& search) {
    ImGui::SetNextItemWidth(-1);
    const ImVec2 place = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float room = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - 2 * padding.x;
    // A name is never a label, where ImGui would give ## a meaning.
    ImDrawList& panel = *ImGui::GetWindowDrawList();
    const bool isOpen = ImGui::BeginCombo(id, nullptr, ImGuiComboFlags_HeightLargest);
    panel.AddText({place.x + padding.x, place.y + padding.y}, ImGui::GetColorU32(ImGuiCol_Text),
                  fitted(shown, room).c_str());
    if (!isOpen) {
        return nullptr;
    }
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    search.Draw("search");
    std::vector<const RenderableObject*> listed;
    for (const auto& object : scene.objects()) {
        if (!search.IsActive() || search.PassFilter(titleOf(*object).c_str())) {
            listed.push_back(object.get());
        }
    }
    const RenderableObject* picked = nullptr;
    ImGui::BeginChild("objects", {0, 14 * ImGui::GetTextLineHeightWithSpacing()});
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(listed.size())); clipper.Step();) {
        for (const RenderableObject* object : std::span(listed.begin() + clipper.DisplayStart,
                                                        listed.begin() + clipper.DisplayEnd)) {
            ImGui::PushID(static_cast<int>(object->id()));
            picked = ImGui::Selectable("##object") ? object : picked;
            ImGui::PopID();
            ImGui::SameLine();
            showOnOneLine(titleOf(*object));
        }
    }
    ImGui::EndChild();
    if (picked != nullptr) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndCombo();
    return picked;
}

} // namespace cogwick
