#pragma once

#include "cogwick/game/StaticObject.h"
#include "cogwick/level/Level.h"
#include "game/art/GroundPicture.h"

namespace cogwick {

/// Ground of any outline. It also stands for Blocks that were welded, and for solid Tiles, under
/// their type's name.
class Terrain : public StaticObject, public AppliesOwnLook {
public:
    /// A part of the ground that has one look.
    struct Patch {
        Region region;
        Look look;
    };

    /// With no `art` it draws nothing. With no `patches`, all of it looks as `object` says.
    Terrain(PlatformerGameScene& scene, const LevelObject& object, const Region& region,
            std::optional<GroundArt::Origin> art, std::span<const Patch> patches = {});

    std::string_view type() const override { return _type; }
    bool isStill() const override { return true; }
    /// Box2D can't say, since it has only the outline.
    bool covers(Vec2 point) const {
        return contains(_region, point - (position() - def().rect.center));
    }
    /// Calls visit(from, to).
    template <class Visit>
    void forEachEdge(Visit visit) const {
        const Vec2 moved = position() - def().rect.center;
        for (const Polygon& ring : _region) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                visit(ring[i] + moved, ring[(i + 1) % ring.size()] + moved);
            }
        }
    }
    void draw(DrawList& list, const RotatedRectF& pose) const override;

private:
    std::string_view _type;
    Region _region; ///< Where it was first placed.
    std::vector<GroundPicture> _pictures;
};

/// The area that a level's Terrain fills. It is never empty if the level was valid.
Region terrainRegion(const LevelObject& object, const RectF& levelBounds);

} // namespace cogwick
