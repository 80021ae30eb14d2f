#pragma once

#include "import/emitting/TileArea.h"
#include "import/emitting/UsedTiles.h"
#include "import/guessing/Footholds.h"
#include "import/guessing/Role.h"
#include "import/map/MapToWorld.h"
#include "level/LevelBuilder.h"

namespace cogwick::maps {

/// Turns the parts of one layer after another into entities, once their roles are known.
class Emitter {
public:
    Emitter(const Map& map, const MapToWorld& toWorld, LevelBuilder& builder)
        : _map(map), _toWorld(toWorld), _builder(builder), _usedTiles(map, builder) {}

    /// Must come before the layer's parts. `depth` is its place in the drawing order.
    void beginLayer(const Layer& layer, int depth);
    void addImageLayer();
    /// Runs of ladders, hazards and one-way tiles each become one entity.
    void addTileLayer(TileGrid grid, const TileRoles& roles);
    void addObject(const Object& object, Role role);
    /// Adds an entity made from the object, which looks like the object's tile if it has one that
    /// is no mere stand-in.
    void addEntity(LevelObject entity, const Object& object);
    /// Adds it as it is, unless it breaks a rule that a native level must keep.
    void add(LevelObject entity, const Place& place);

    const Footholds& footholds() const { return _footholds; }
    /// Covers all that takes part in the game, if anything does.
    const std::optional<RectF>& playfield() const { return _playfield; }

private:
    LevelObject blank(std::string_view type) const { return LevelObject(_builder.schema(type)); }
    void noteFootholds(const LevelObject& entity);
    void setLook(LevelObject& entity, bool visible) const;
    void setParallax(LevelObject& entity) const;
    void addGrid(const TileGrid& grid, bool solid, bool visible);
    void addRuns(const TileGrid& grid, const TileRoles& roles, Role role);
    void fitGuess(LevelObject& entity, const RotatedRectF& rect) const;
    void addArea(Role role, const RotatedRectF& rect, const Place& place);
    void addGround(const Object& object, Role role);
    void addPicture(const Object& object);

    const Map& _map;
    const MapToWorld& _toWorld;
    LevelBuilder& _builder;
    const Layer* _layer = nullptr;
    int _depth = 0;
    UsedTiles _usedTiles;
    Footholds _footholds;
    std::optional<RectF> _playfield;
};

} // namespace cogwick::maps
