#pragma once

#include "ui/play/Session.h"

namespace cogwick {

// The sections about the simulation as a whole.

void showTimeControls(Session& session);
void showOverlayLayers(Session& session, Vec2 pixels);
/// Gravity and the player's tuning. Edits are posted as commands.
void showWorldSettings(Session& session);

} // namespace cogwick
