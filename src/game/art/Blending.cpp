#include "game/art/Blending.h"

#include "cogwick/game/CommonFields.h"
#include "level/Artwork.h"

#include <algorithm>

namespace cogwick {

FieldSpec fields::blend() {
    return choice("blend", {blendNames.begin(), blendNames.end()},
                  "How its colours combine with those behind it.");
}

Blend blendOf(const LevelObject& object) {
    return static_cast<Blend>(std::ranges::find(blendNames, object.text("blend")) -
                              blendNames.begin());
}

} // namespace cogwick
