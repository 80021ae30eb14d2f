#pragma once

#include "cogwick/core/DrawList.h"

// The pieces from which joints are drawn.
namespace cogwick {

class RigidObject;

/// A square sprite.
void drawPart(DrawList& list, std::string_view name, Vec2 center, float size, float angle = 0);
/// The plate behind whatever is fixed to the world.
void drawWallPlate(DrawList& list, Vec2 center);
/// Nothing if the two all but coincide.
void drawBar(DrawList& list, Vec2 from, Vec2 to);
/// `restLength` decides how many turns it has.
void drawCoil(DrawList& list, Vec2 from, Vec2 to, float restLength);

/// From a point to the nearest part of a body, in that body's frame. Zero if the point is on it,
/// or for the world. A joint draws a bar there, so that it never hangs in the air.
Vec2 armTo(const RigidObject* body, Vec2 point);

} // namespace cogwick
