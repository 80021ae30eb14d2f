#pragma once

#include "tools/editor/PanelContext.h"

namespace cogwick {

/// One field of the scene, or of the selected objects.
struct FieldRow {
    const FieldSpec& field;
    std::optional<FieldValue> value; ///< What is in force, given or not.
    bool isGiven = false;
    bool isMixed = false; ///< The selected objects differ in it, and `value` is the first's.
    const EntitySchema* owner = nullptr; ///< Null for the scene.
    /// No value removes it. It may be called later, by a picker.
    std::function<void(const std::optional<FieldValue>&)> set;
};

/// Pictures and music are chosen by sight, and all else with a widget that suits its kind.
void showFieldRow(PanelContext& panels, const FieldRow& row);

} // namespace cogwick
