#pragma once

#include "tools/inspector/LiveEdits.h"

namespace cogwick {

// The sections about the simulation as a whole.

void showRunStatus(Session& session);
void showOverlayLayers(Session& session, Vec2 pixels);
/// Gravity and the player's tuning. Edits are posted as commands.
void showWorldSettings(LiveEdits& edits);

} // namespace cogwick
