#include "game/art/Parallax.h"

namespace cogwick {

std::vector<FieldSpec> Parallax::fields() {
    return {
        {.key = "parallax",
         .kind = FieldKind::Vector,
         .fallback = Vec2{1, 1},
         .range = {-10, 10},
         .help = "How fast it passes by: less than 1 seems far away, and 0 stays with the camera."},
        {.key = "parallaxOrigin",
         .kind = FieldKind::Vector,
         .help = "Where the camera is when it is at `position`. By default there."}};
}

} // namespace cogwick
