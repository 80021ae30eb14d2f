#include "import/tiled/EntityTileset.h"

#include "import/map/OwnEntities.h"
#include "import/map/StandIns.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <set>
#include <sstream>

namespace cogwick {
namespace {

/// Maps refer to a tile by its id, so that must not change when other types come or go. It is a
/// hash (FNV-1a) of the image's path, or the next that is free.
std::uint32_t takeTileId(std::string_view image, std::set<std::uint32_t>& taken) {
    constexpr std::uint32_t idCount = 100'000;
    std::uint32_t hash = 2'166'136'261U;
    for (const char letter : image) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16'777'619U;
    }
    std::uint32_t id = hash % idCount;
    while (!taken.insert(id).second) {
        ++id;
    }
    return id;
}

void addTileProperty(pugi::xml_node properties, std::string_view name, const std::string& value) {
    pugi::xml_node property = properties.append_child("property");
    property.append_attribute("name") = std::string(name).c_str();
    property.append_attribute("value") = value.c_str();
}

void addEntityTile(pugi::xml_node tileset, const EntityTile& tile, std::uint32_t id) {
    pugi::xml_node node = tileset.append_child("tile");
    node.append_attribute("id") = id;
    node.append_attribute("type") = std::string(tile.object.type()).c_str();
    const pugi::xml_node properties = node.append_child("properties");
    const Vec2 pixels = tile.entitySize * tilePixelsPerMetre;
    addTileProperty(properties, maps::standInKey, fmt::format("{:g}, {:g}", pixels.x, pixels.y));
    if (tile.object.isSet("sprite")) {
        addTileProperty(properties, "sprite", tile.object.text("sprite"));
    }
    pugi::xml_node image = node.append_child("image");
    image.append_attribute("width") = static_cast<int>(tile.imageSize.x);
    image.append_attribute("height") = static_cast<int>(tile.imageSize.y);
    image.append_attribute("source") = tile.image.c_str();
}

} // namespace

std::vector<EntityTile> tilesForType(const EntitySchema& schema) {
    LevelObject object(schema);
    if (!maps::canBeAMapObject(schema) || object.spec("position") == nullptr) {
        return {};
    }
    object.set("position", Vec2{});
    const FieldSpec* sprites = object.spec("sprite");
    if (sprites == nullptr || sprites->kind != FieldKind::Choice) {
        return {{object, fmt::format("entities/{}.png", schema.type)}};
    }
    std::vector<EntityTile> tiles;
    for (const std::string_view sprite : sprites->choices) {
        object.set("sprite", std::string(sprite));
        tiles.push_back({object, fmt::format("entities/{}-{}.png", schema.type, sprite)});
    }
    return tiles;
}

std::string tiledEntityTileset(const std::vector<EntityTile>& tiles) {
    Vec2 largest{1, 1};
    for (const EntityTile& tile : tiles) {
        largest = {std::max(largest.x, tile.imageSize.x), std::max(largest.y, tile.imageSize.y)};
    }
    pugi::xml_document document;
    pugi::xml_node tileset = document.append_child("tileset");
    tileset.append_attribute("version") = "1.8";
    tileset.append_attribute("name") = "entities";
    tileset.append_attribute("tilewidth") = static_cast<int>(largest.x);
    tileset.append_attribute("tileheight") = static_cast<int>(largest.y);
    tileset.append_attribute("tilecount") = static_cast<int>(tiles.size());
    tileset.append_attribute("columns") = 0;
    std::set<std::uint32_t> taken;
    for (const EntityTile& tile : tiles) {
        addEntityTile(tileset, tile, takeTileId(tile.image, taken));
    }
    std::ostringstream text;
    document.save(text, " ");
    return text.str();
}

} // namespace cogwick
