#pragma once

#include "import/tiled/Footholds.h"
#include "import/tiled/Frame.h"
#include "import/tiled/Roles.h"
#include "import/tiled/UsedTiles.h"
#include "level/LevelBuilder.h"

namespace cogwick::tiled {

/// Turns the parts of one layer after another into entities, once their roles are known.
class Emitter {
public:
    Emitter(const Map& map, const Frame& frame, LevelBuilder& builder)
        : _map(map), _frame(frame), _builder(builder), _art(map, builder) {}

    /// Must come before the layer's parts. `depth` is its place in the drawing order.
    void beginLayer(const Layer& layer, int depth);
    void addImageLayer();
    /// Runs of ladders, hazards and one-way tiles each become one entity.
    void addTileLayer(TileGrid grid, const std::map<std::uint32_t, Role>& roles);
    void addObject(const Object& object, Role role);
    /// With the look of the object's tile, if it has one.
    void addEntity(LevelObject entity, const Object& object);
    /// Holds it to the rules of a native level.
    void add(LevelObject entity, const Place& place);

    const Footholds& footholds() const { return _footholds; }
    /// Covers all that takes part in the game, if anything does.
    const std::optional<RectF>& playfield() const { return _playfield; }

private:
    LevelObject blank(std::string_view type) const { return LevelObject(_builder.schema(type)); }
    void setLook(LevelObject& entity, bool visible) const;
    void setParallax(LevelObject& entity) const;
    void addGrid(const TileGrid& grid, bool solid, bool visible);
    void addRuns(const TileGrid& grid, const std::map<std::uint32_t, Role>& roles, Role role);
    RectF areaOfTile(const TileGrid& grid, const std::map<std::uint32_t, Role>& roles,
                     std::size_t column, std::size_t row) const;
    void addArea(Role role, const RotatedRectF& rect, const Place& place);
    void addGround(const Object& object, Role role);
    void addPicture(const Object& object);

    const Map& _map;
    const Frame& _frame;
    LevelBuilder& _builder;
    const Layer* _layer = nullptr;
    int _depth = 0;
    UsedTiles _art;
    Footholds _footholds;
    std::optional<RectF> _playfield;
};

} // namespace cogwick::tiled
