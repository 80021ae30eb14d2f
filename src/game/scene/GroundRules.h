#pragma once

#include "cogwick/game/Catalogue.h"
#include "game/art/GroundArt.h"

#include <functional>
#include <optional>

namespace cogwick {

/// What is worked out once for a piece of ground, and used in every life.
struct TracedGround {
    Region region;
    /// Only for ground whose picture is an object apart from its body.
    std::function<void(PlatformerGameScene& scene)> addPicture{};
};

/// What a type of entity tells the LevelLoader so that it can be welded. Welded ground is made as
/// one Terrain object, and its type's create() isn't called.
struct GroundRules {
    /// The create() that welding stands in for. A copy of the type with another isn't welded.
    decltype(EntityType::create) create;
    /// Whether this one is solid from all sides.
    bool (*isSolid)(const LevelObject& object);
    TracedGround (*trace)(const LevelObject& object, const Level& level);
    /// How it is painted from its outline. Nothing if it has a picture of its own.
    std::optional<GroundArt::Origin> art{};
    /// Whether create() too makes a Terrain of the region, so that one that touches no other can be
    /// made with no second tracing.
    bool isTerrainWhenAlone = true;
};

} // namespace cogwick
