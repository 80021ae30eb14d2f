#include "import/ldtk/Definitions.h"

#include "core/PlainText.h"
#include "image/ImageReader.h"
#include "level/Artwork.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace cogwick::ldtk {
namespace {

maps::Tile plainTile(Color color) {
    return {.image = {.size = {1, 1}, .color = color}, .part = {{}, {1, 1}}};
}

/// An enum's value or a line of custom data says of a tile what a property does in Tiled.
void readTileLabels(const Node& node, maps::Tileset& tileset) {
    constexpr std::size_t mostLabels = 50;
    const auto label = [&](double id, std::string name, std::string value) {
        if (id >= 0 && id < tileset.count) {
            auto& properties = tileset.tiles[static_cast<std::uint32_t>(id)].properties;
            if (properties.size() < mostLabels) {
                properties.push_back({std::move(name), std::move(value)});
            }
        }
    };
    node.forEach("enumTags", [&](const Node& tag) {
        const std::string name = shortened(tag.text("enumValueId"), 100);
        tag.forEach("tileIds", [&](const Node& id) {
            label(id.json()->kind() == JsonKind::Number ? id.json()->number() : -1, name, "true");
        });
    });
    node.forEach("customData", [&](const Node& data) {
        label(data.number("tileId"), "kind", data.text("data"));
    });
}

} // namespace

std::optional<Color> readColor(const Node& node, const char* key) {
    const std::optional<Color> color = parseColor(node.text(key));
    if (!color && node.has(key)) {
        node.warn(fmt::format("\"{}\" is ignored: expected a colour such as #40465b", key));
    }
    return color;
}

Definitions::Definitions(const Node& defs, maps::Map& map) : _map(map), _project(defs.file()) {
    const auto readEach = [&](const char* key, void (Definitions::*read)(const Node&)) {
        defs.forEach(
            key, [&](const Node& node) { _project.log().attempt([&] { (this->*read)(node); }); });
    };
    readEach("tilesets", &Definitions::readTileset);
    _singles = &(map.tilesets[_nextId] = {
                     .first = _nextId, .anchor = {0, 0}, .fitsGrid = true, .place = defs.place()});
    readEach("layers", &Definitions::readLayer);
    readEach("entities", &Definitions::readEntity);
}

Definitions::Sheet Definitions::sheet(std::uint32_t uid) const {
    return _sheets.contains(uid) ? _sheets.at(uid) : Sheet{};
}

// Paths are from the project's folder, even in a level's own file.
maps::Image Definitions::imageAt(const Node& node, const char* key) const {
    const std::filesystem::path folder = _project.path().parent_path();
    const std::filesystem::path path = _project.log().refer(folder, node.text(key));
    return {.path = path.lexically_proximate(folder.lexically_normal()).generic_string(),
            .size = measureImage(_project.log().source().image(path)).value_or(Vec2{})};
}

void Definitions::readTileset(const Node& node) {
    if (!node.has("relPath")) { // LDtk's own icons, which aren't ours to show.
        return;
    }
    const float side = node.real("tileGridSize");
    maps::Tileset tileset{.first = _nextId,
                          .image = imageAt(node, "relPath"),
                          .tileSize = {side, side},
                          .margin = node.real("padding"),
                          .spacing = node.real("spacing"),
                          .anchor = {0, 0},
                          .fitsGrid = true,
                          .place = node.place()};
    if (side < 1 || std::min(tileset.margin, tileset.spacing) < 0) {
        node.fail(
            "a tileset needs a tileGridSize of 1 or more, and no negative padding or spacing");
    }
    // LDtk counts a tile that the image's edge cuts short.
    const auto tilesAcross = [&](const char* key) {
        return static_cast<std::uint32_t>(
            std::clamp(std::ceil((node.real(key) - 2 * tileset.margin) / (side + tileset.spacing)),
                       1.0F, 16'000.0F));
    };
    tileset.columns = tilesAcross("pxWid");
    tileset.count = tileset.columns * tilesAcross("pxHei");
    if (tileset.count > Cell::maxId / 2 - _nextId) {
        node.giveUp(fmt::format("passes the limit of {} tiles in all tilesets", Cell::maxId / 2));
    }
    readTileLabels(node, tileset);
    const bool canBeShown = tileset.image.size != Vec2{};
    const std::uint32_t first = std::exchange(_nextId, _nextId + tileset.count);
    _sheets[node.whole("uid")] = {&(_map.tilesets[first] = std::move(tileset)), canBeShown};
}

void Definitions::readLayer(const Node& node) {
    LayerDef& layer = _layers[node.whole("uid")];
    layer.order = _layers.size();
    layer.parallaxFactor = {std::clamp(node.real("parallaxFactorX"), -1.0F, 1.0F),
                            std::clamp(node.real("parallaxFactorY"), -1.0F, 1.0F)};
    layer.scale =
        node.flag("parallaxScaling", true) ? std::max(1 - layer.parallaxFactor.x, 0.01F) : 1;

    std::map<std::uint32_t, std::string> groups;
    node.forEach("intGridValuesGroups",
                 [&](const Node& group) { groups[group.whole("uid")] = group.text("identifier"); });
    std::uint32_t position = 0; // Before LDtk 0.8, that was the value.
    node.forEach("intGridValues", [&](const Node& value) {
        maps::Tile tile = plainTile(readColor(value, "color").value_or(Color{}));
        const std::optional<Node> icon = value.child("tile");
        if (const Sheet from = icon ? sheet(icon->whole("tilesetUid")) : Sheet{}; from.canBeShown) {
            const Vec2 corner{icon->real("x"), icon->real("y")};
            tile = {.image = from.tileset->image,
                    .part = {corner, corner + Vec2{icon->real("w"), icon->real("h")}}};
        }
        tile.type = value.text("identifier");
        tile.name = groups[value.whole("groupUid")];
        layer.valueTiles[value.whole("value", ++position)] = addSingle(std::move(tile));
    });
}

void Definitions::readEntity(const Node& node) {
    EntityDef entity{.size = {node.real("width"), node.real("height")},
                     .pivot = {node.real("pivotX"), node.real("pivotY")},
                     .tileRenderMode = node.text("tileRenderMode"),
                     .tileOpacity = node.real("tileOpacity", 1)};
    constexpr std::size_t mostTags = 20;
    node.forEach("tags", [&](const Node& tag) {
        if (entity.tags.size() < mostTags) {
            entity.tags.push_back(shortened(tag.asText(), 100));
        }
    });
    _entities[node.whole("uid")] = std::move(entity);
}

std::uint32_t Definitions::addSingle(maps::Tile tile) {
    _singles->tiles[_singles->count] = std::move(tile);
    return _singles->first + _singles->count++;
}

std::uint32_t Definitions::tileOf(const maps::Image& image, const RectF& part) {
    std::uint32_t& id = _known[{image.path, {part.min.x, part.min.y, part.max.x, part.max.y}}];
    return id = id != 0 ? id : addSingle({.image = image, .part = part});
}

std::uint32_t Definitions::tileOf(Color color) {
    std::uint32_t& id = _known[{toText(color), {}}];
    return id = id != 0 ? id : addSingle(plainTile(color));
}

std::uint32_t Definitions::tileOfValue(std::uint32_t layerUid, std::uint32_t value) {
    const auto& known = _layers[layerUid].valueTiles;
    return known.contains(value) ? known.at(value) : tileOf(Color::rgb(0x808080));
}

} // namespace cogwick::ldtk
