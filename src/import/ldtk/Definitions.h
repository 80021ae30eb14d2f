#pragma once

#include "import/map/Map.h"
#include "import/reading/Node.h"

#include <array>
#include <map>

namespace cogwick::ldtk {

using maps::Layer;
using maps::Node;
using maps::Object;

/// From "#rrggbb". Nothing if the node has none.
std::optional<Color> readColor(const Node& node, const char* key);

/// What a project's `defs` say of its layers, entities and tilesets. It gives the map its tilesets,
/// and one more of single tiles: entities' pictures, IntGrid values, backgrounds and plain colours.
class Definitions {
public:
    struct Sheet {
        const maps::Tileset* tileset = nullptr; ///< Null for one with no image of its own.
        bool canBeShown = false;
    };
    struct LayerDef {
        std::size_t order = 0; ///< From the front.
        Vec2 parallaxFactor{}; ///< 0 moves with the level, and 1 with the camera.
        float scale = 1;
        std::map<std::uint32_t, std::uint32_t> valueTiles{}; ///< By IntGrid value.
    };
    struct EntityDef {
        Vec2 size{};
        Vec2 pivot{};
        std::string tileRenderMode{};
        float tileOpacity = 1;
        std::vector<std::string> tags{};
    };

    /// The map must outlive it.
    Definitions(const Node& defs, maps::Map& map);

    // These take a uid, and give a plain one if they don't know it.
    Sheet sheet(std::uint32_t uid) const;
    const LayerDef& layer(std::uint32_t uid) { return _layers[uid]; }
    const EntityDef& entity(std::uint32_t uid) { return _entities[uid]; }

    /// The image that a node names, as the map knows it.
    maps::Image imageAt(const Node& node, const char* key) const;
    // Each gives the id of a single tile.
    std::uint32_t tileOf(const maps::Image& image, const RectF& part);
    std::uint32_t tileOf(Color color);
    std::uint32_t tileOfValue(std::uint32_t layerUid, std::uint32_t value);

private:
    void readTileset(const Node& node);
    void readLayer(const Node& node);
    void readEntity(const Node& node);
    std::uint32_t addSingle(maps::Tile tile);

    maps::Map& _map;
    const maps::File& _project;
    std::uint32_t _nextId = 1;
    maps::Tileset* _singles = nullptr;
    std::map<std::uint32_t, Sheet> _sheets;
    std::map<std::uint32_t, LayerDef> _layers;
    std::map<std::uint32_t, EntityDef> _entities;
    std::map<std::pair<std::string, std::array<float, 4>>, std::uint32_t> _known; ///< Singles.
};

} // namespace cogwick::ldtk
