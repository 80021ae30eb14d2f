#include "tools/inspector/TouchPanel.h"

#include "core/PlainText.h"
#include "game/queries/Verdict.h"

#include <algorithm>

namespace cogwick {
namespace {

void showVerdict(const Verdict& verdict) {
    ImGui::TextColored(verdict.isTouching ? ImVec4{0.49F, 0.94F, 0.63F, 1}
                                          : ImVec4{1, 0.62F, 0.37F, 1},
                       "%s", verdict.isTouching ? "Touching." : "Not touching.");
    for (const std::string& reason : verdict.reasons) {
        showText("{}", printable(reason));
    }
}

/// Also what is frozen or on another layer, which no query of Box2D's would find.
std::vector<const RenderableObject*> bodiesNear(const PlatformerGameScene& scene,
                                                const RenderableObject& object) {
    constexpr float reach = 0.5F; // m
    constexpr std::size_t most = 8;
    const RectF area = object.rect().bounds().grown(reach);
    std::vector<const RenderableObject*> found = scene.visibleIn(area);
    std::erase_if(found, [&](const RenderableObject* each) {
        return each == &object || dynamic_cast<const RigidObject*>(each) == nullptr ||
               !each->rect().bounds().overlaps(area);
    });
    std::ranges::stable_sort(found, {}, [&](const RenderableObject* each) {
        return length(each->rect().center - object.rect().center);
    });
    found.resize(std::min(found.size(), most));
    std::ranges::sort(found, {}, &Object::id); // So that the list stands still.
    return found;
}

} // namespace

void TouchPanel::show(const PlatformerGameScene& scene, const RenderableObject& object) {
    const RenderableObject* chosen = other.in(scene);
    if (const RenderableObject* picked = showObjectPicker(
            "##other",
            chosen != nullptr ? "and " + titleOf(*chosen) : "Shift+click another, or pick one",
            scene, _search)) {
        other.set(*picked);
    }
    if (chosen != nullptr) {
        showVerdict(verdictOn(scene, object, *chosen));
    }
    for (const RenderableObject* neighbour : bodiesNear(scene, object)) {
        if (neighbour != chosen) {
            ImGui::Separator();
            showHint("and " + titleOf(*neighbour));
            showVerdict(verdictOn(scene, object, *neighbour));
        }
    }
}

} // namespace cogwick
