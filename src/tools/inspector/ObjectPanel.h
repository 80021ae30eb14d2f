#pragma once

#include "ui/play/Session.h"

namespace cogwick {

/// An object's poses, body, contacts, wires and state.
void showObject(Session& session, const RenderableObject& object);

} // namespace cogwick
