#pragma once

#include "ui/play/Session.h"

namespace cogwick {

/// Everything about one object. Edits are posted as commands.
void showObject(Session& session, const RenderableObject& object);

/// Such as `crate (Box) #7`, safe to show.
std::string titleOf(const Object& object);

} // namespace cogwick
