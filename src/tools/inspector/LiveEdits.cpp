#include "tools/inspector/LiveEdits.h"

#include "tools/Gui.h"

#include <algorithm>

namespace cogwick {

// A step takes the commands, and a seek drops them.
LiveEdits::LiveEdits(Session& session)
    : _session(session), _steps(session.history().afterEachStep([this] { _posted.clear(); })) {}

void LiveEdits::post(const Command& command) {

    if (_session.scene().post(command)) {
        _posted.push_back(command);
    }
}

Command LiveEdits::pending(const Command& current) const {
    const auto found = std::find_if(_posted.rbegin(), _posted.rend(), [&](const Command& posted) {
        // For every other kind, the text says what is set, and not what it is set to.
        return posted.kind == current.kind && posted.object == current.object &&
               (posted.text == current.text || posted.kind == Command::Kind::SetLayer);
    });
    return found != _posted.rend() ? *found : current;
}

void LiveEdits::showSwitch(const char* label, const Command& current) {
    Command command = pending(current);
    if (bool isOn = command.number != 0; ImGui::Checkbox(label, &isOn)) {
        command.number = isOn ? 1 : 0;
        post(command);
    }
}

void LiveEdits::showNumber(const char* label, const Command& current, float least, float most,
                           float perPixel) {
    Command command = pending(current);
    const bool hasChanged = ImGui::DragFloat(label, &command.number, perPixel, least, most, "%.2f",
                                             ImGuiSliderFlags_AlwaysClamp);
    // On the way to 25, a typed number is 2 for a while.
    const bool isBeingTyped = ImGui::IsItemActive() && ImGui::GetIO().WantTextInput;
    if (hasChanged && isBeingTyped) {
        _typed = command;
    } else if (hasChanged) {
        post(command);
    } else if (ImGui::IsItemDeactivated() && _typed) {
        post(*_typed);
    }
    if (ImGui::IsItemDeactivated()) {
        _typed.reset();
    }
}

} // namespace cogwick
