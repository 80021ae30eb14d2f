#pragma once

#include "tools/inspector/Selection.h"

namespace cogwick {

/// Whether an object touches another, and if not, why not: for one that the user chose, and for all
/// that are near it.
class TouchPanel {
public:
    Selection other;

    void show(const PlatformerGameScene& scene, const RenderableObject& object);

private:
    ImGuiTextFilter _search;
};

} // namespace cogwick
