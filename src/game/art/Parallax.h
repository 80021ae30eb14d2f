#pragma once

#include "cogwick/core/DrawList.h"
#include "cogwick/level/Level.h"

namespace cogwick {

/// How far a layer seems to be from its place, by its `parallax` fields.
class Parallax {
public:
    explicit Parallax(const LevelObject& object)
        : _lag(Vec2{1, 1} - object.pair("parallax")),
          _origin(object.pair(object.has("parallaxOrigin") ? "parallaxOrigin" : "position")) {}

    static std::vector<FieldSpec> fields();

    bool moves() const { return _lag != Vec2{}; }
    Vec2 shiftIn(const RectF& view) const { return scaled(view.center() - _origin, _lag); }
    Vec2 shiftIn(const DrawList& list) const {
        return list.ignoresParallax() ? Vec2{} : shiftIn(list.view());
    }

private:
    Vec2 _lag;
    Vec2 _origin;
};

/// The draw bounds of something that may be seen from anywhere.
inline constexpr RectF everywhere{{-1e6F, -1e6F}, {1e6F, 1e6F}};

} // namespace cogwick
