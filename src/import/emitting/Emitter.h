#pragma once

#include "import/emitting/UsedTiles.h"
#include "import/guessing/Paint.h"
#include "import/guessing/Role.h"
#include "import/guessing/Sketch.h"
#include "import/map/MapToWorld.h"
#include "level/LevelBuilder.h"

namespace cogwick::maps {

/// Adds entities to the level, one layer after another, with the look that their layer gives them.
class Emitter {
public:
    Emitter(const Map& ofMap, const MapToWorld& scale, TileShapes& tileShapes, bool isForeign,
            LevelBuilder& builder);

    const Map& map;
    const MapToWorld& toWorld;
    TileShapes& shapes;

    /// Must come before the layer's parts. `depth` is its place in the drawing order.
    void beginLayer(const Layer& layer, int depth);
    const Layer& layer() const { return *_layer; }
    bool isForeign() const { return _isForeign; }
    LevelObject blank(std::string_view type) const { return LevelObject(_builder.schema(type)); }
    /// Names it, so that another can refer to it.
    std::string giveName(LevelObject& entity);

    void addImageLayer();
    /// One Tiles entity, cut down to the rectangle that has tiles in it.
    void addGrid(const TileGrid& grid, bool solid, bool visible);
    /// The object's tile, if it has one that can be seen. It rides on the entity named `mount`.
    void addPicture(const Object& object, const std::string& mount = "");
    /// Adds an entity made from the object, which looks like the object's tile if it has one that
    /// is no mere stand-in.
    void addEntity(LevelObject entity, const Object& object);
    /// Adds it as it is, unless it breaks a rule that a native level must keep.
    void add(LevelObject entity, const Place& place);

    /// Ground, a ledge, a hazard, a ladder or water. It is hidden, since the map's own tiles are
    /// its picture.
    LevelObject area(Role role, const RotatedRectF& rect) const;
    LevelObject area(Role role, const Polygon& outline) const;
    /// Shows it with our art where the map has none, as when its own game drew a sprite there.
    void showIfUnpainted(LevelObject& area) const;

    bool hasArt() const { return _paint.hasAny(); }

    const Sketch& sketch() const { return _sketch; }
    /// Covers all that takes part in the game, if anything does.
    const std::optional<RectF>& playfield() const { return _playfield; }

private:
    void setLook(LevelObject& entity, bool visible, float opacity = 1) const;
    /// For an Image or Tiles.
    void setLayerEffects(LevelObject& entity, bool hasParallax) const;
    void setTile(LevelObject& entity, const Object& object);

    bool _isForeign;
    LevelBuilder& _builder;
    const Layer* _layer = nullptr;
    int _depth = 0;
    int _namesGiven = 0;
    UsedTiles _usedTiles;
    Paint _paint;
    Sketch _sketch;
    std::optional<RectF> _playfield;
};

/// Whether it is an upright rectangle.
bool isBox(const Polygon& outline);

} // namespace cogwick::maps
