#pragma once

#include "cogwick/game/CommonFields.h"

/// Rows that the joints share.
namespace cogwick::jointFields {

/// `a`, `b`, `collide` and `breakForce`.
fields::Rows ends(std::string_view helpForA = "The object that it holds.", bool needsA = true);
FieldSpec position();
/// `from` and `to`.
fields::Rows span();
FieldSpec axis(Vec2 fallback, std::string_view help);
FieldSpec limits(Range range, std::string_view help, FieldFrame frame = FieldFrame::None);
/// `hertz` and `damping`.
fields::Rows spring(double hertz, double damping, std::string_view help);

/// Of whichever of these rows it has.
std::optional<FieldFault> check(const LevelObject& object);

} // namespace cogwick::jointFields
