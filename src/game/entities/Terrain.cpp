#include "game/entities/Terrain.h"

#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/scene/GroundRules.h"
#include "physics/Crossings.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

/// A band under a line that runs from left to right.
Region strip(const Polygon& line, float thickness) {
    std::vector<Region> pieces;
    Vec2 previousDown;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        const Vec2 down = normalized(turnedRight(line[i + 1] - line[i])) * thickness;
        if (down != Vec2{}) {
            pieces.push_back(
                regionInside({line[i], line[i + 1], line[i + 1] + down, line[i] + down}));
            pieces.push_back(regionInside({line[i], line[i] + previousDown, line[i] + down}));
            previousDown = down;
        }
    }
    return welded(pieces);
}

bool enclosesArea(const LevelObject& object) {
    // A strip is slow to trace, and is sure to have an area under an edge that isn't tiny.
    const std::vector<Vec2>& points = object.points("points");
    const auto isLong = [](Vec2 from, Vec2 to) {
        return length(to - from) >= static_cast<float>(fields::minSize);
    };
    const bool isStrip = object.has("thickness") && !object.flag("closed");
    return (isStrip && std::ranges::adjacent_find(points, isLong) != points.end()) ||
           !asChainLoops(terrainRegion(object, object.extent())).empty();
}

std::optional<FieldFault> checkTerrain(const LevelObject& object) {
    const std::vector<Vec2>& points = object.points("points");
    const bool closed = object.flag("closed");
    if (const std::size_t needed = closed ? 3 : 2; points.size() < needed) {
        return FieldFault{"points",
                          fmt::format("needs at least {} points, found {}", needed, points.size())};
    }
    if (constexpr std::size_t mostJagged = 200'000'000; jaggednessOf(points) > mostJagged) {
        return FieldFault{"points", "is too jagged: its edges pass the heights of its points more "
                                    "than the limit of 200 million times"};
    }
    if (const auto crossing = findCrossing(points, closed)) {
        return FieldFault{"points", fmt::format("the line crosses itself, after points {} and {}",
                                                crossing->first, crossing->second)};
    }
    if (!enclosesArea(object)) {
        return FieldFault{"points", "the points enclose no area"};
    }
    return std::nullopt;
}

RigidDef terrainDef(const LevelObject& object, const Region& region) {
    RigidDef def = fields::rigidDef(object, CollisionCategory::Static);
    const RectF bounds = boundsOf(region);
    def.rect = {bounds.center(), bounds.size()};
    return def;
}

/// Copies of an image are counted from the world's origin, so that neighbours match. But one that
/// is sized to span the ground is a picture of it, and is centred on it.
Look terrainLook(const LevelObject& object, const Level& level, const RotatedRectF& rect) {
    Look look = Look::of(object, level);
    if (look.imageSize.x >= rect.size.x) {
        look.imageOffset += rect.center + Vec2{-look.imageSize.x, look.imageSize.y} / 2;
    }
    return look;
}

RenderableObject& createTerrain(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Terrain>(object, terrainRegion(object, scene.level().bounds),
                              GroundArt::Origin::Grown);
}

constexpr GroundRules terrainRules{
    .create = createTerrain,
    .isSolid = [](const LevelObject& /*object*/) { return true; },
    .trace = [](const LevelObject& object,
                const Level& level) { return TracedGround{terrainRegion(object, level.bounds)}; },
    .art = GroundArt::Origin::Grown};

} // namespace

const EntityType& terrainType() {
    static const EntityType type{
        {.type = "Terrain",
         .help = "Ground of any outline. An open line is the top of ground that reaches down out "
                 "of view.",
         .fields =
             fields::table({{{.key = "points",
                              .kind = FieldKind::Points,
                              .required = true,
                              .help = "The line, in either direction. It may not cross itself."},
                             fields::flag("closed", false, "Makes the line a polygon."),
                             {.key = "thickness",
                              .range = {fields::minSize, 100},
                              .help = "Makes an open line the top of a strip this thick."}},
                            fields::solid(Substance::Stone)}),
         .check = checkTerrain,
         .synonyms = "ground floor land hill slope ramp",
         .body = EntityBody::Fixed},
        createTerrain,
        {.group = "Ground",
         .picture = "editor/terrain",
         .tool = EditorHints::Tool::DrawGround,
         .isBackground = true},
        &terrainRules};
    return type;
}

Region terrainRegion(const LevelObject& object, const RectF& levelBounds) {
    constexpr float depthBelowLevel = 20; // m
    Polygon line = object.points("points");
    if (object.flag("closed")) {
        return regionInside(line);
    }
    if (line.front().x > line.back().x) {
        std::ranges::reverse(line);
    }
    if (object.has("thickness")) {
        return strip(line, object.number("thickness"));
    }
    const float bottom = std::min(levelBounds.min.y, RectF::covering(line).min.y) - depthBelowLevel;
    line.push_back({line.back().x, bottom});
    line.push_back({line.front().x, bottom});
    return regionInside(line);
}

Terrain::Terrain(PlatformerGameScene& scene, const LevelObject& object, const Region& region,
                 std::optional<GroundArt::Origin> art, std::span<const Patch> patches)
    : StaticObject(scene, terrainDef(object, region), asChainLoops(region)), _type(object.type()),
      _region(region) {
    const auto addPicture = [&](const Region& part, const Look& look) {
        _pictures.emplace_back(part, look, def().material.substance, art.value(), scene.level());
    };
    for (const Patch& patch : patches) {
        addPicture(patch.region, patch.look);
    }
    if (patches.empty() && art && !object.flag("hidden")) {
        addPicture(region, terrainLook(object, scene.level(), def().rect));
    }
    if (object.has("layer")) {
        setLayer(object.integer("layer"));
    }
}

void Terrain::draw(DrawList& list, const RotatedRectF& pose) const {
    for (const GroundPicture& picture : _pictures) {
        picture.draw(list, pose.center - def().rect.center, age());
    }
}

} // namespace cogwick
