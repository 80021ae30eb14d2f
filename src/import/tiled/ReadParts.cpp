#include "import/tiled/ReadParts.h"

#include "core/PlainText.h"
#include "import/reading/ParseNumber.h"
#include "import/tiled/TileData.h"
#include "level/Artwork.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace cogwick::tiled {
namespace {

/// Tiled puts a colour's alpha first, and may leave out the "#".
std::string withAlphaLast(std::string digits) {
    digits.erase(0, digits.starts_with('#') ? 1 : 0);
    std::rotate(digits.begin(), digits.begin() + (digits.size() == 8 ? 2 : 0), digits.end());
    return digits.empty() ? "" : '#' + digits;
}

void setProperty(const Node& node, Labels& labels, Property property) {
    constexpr std::size_t maxProperties = 500;
    std::erase_if(labels.properties,
                  [&](const Property& old) { return old.name == property.name; });
    labels.properties.push_back(std::move(property));
    if (labels.properties.size() > maxProperties) {
        node.giveUp(fmt::format("passes the limit of {} properties on one thing", maxProperties));
    }
}

/// Before 1.2, Tiled wrote properties in JSON as the members of one object.
void readOldProperties(const Node& object, Labels& labels, const std::string& prefix) {
    object.forEachMember([&](std::string_view name, const Node& value) {
        setProperty(value, labels, {prefix + std::string(name), value.asText()});
    });
}

/// The items of a list, with commas between, which is how our own lists are written.
std::string itemsOf(const Node& list) {
    std::string items;
    list.forEach("item", "value", [&](const Node& item) {
        items += (items.empty() ? "" : ", ") + item.text("value", std::string(item.content()));
    });
    return items;
}

/// The members of a property that is a class follow it, as "door.locked" follows "door".
void readProperties(const Node& node, Labels& labels, const std::string& prefix) {
    constexpr std::size_t longestPrefix = 200; // bytes, which bounds the nesting
    const std::optional<Node> list = node.child("properties");
    if (!list || prefix.size() > longestPrefix) {
        return;
    }
    if (list->json() != nullptr && list->json()->kind() == JsonKind::Object) {
        readOldProperties(*list, labels, prefix);
        return;
    }
    (list->json() != nullptr ? node : *list)
        .forEach("property", "properties", [&](const Node& property) {
            const std::string name = prefix + property.text("name");
            const std::string kind = property.text("type");
            const std::string value = kind == "class" ? "true"
                                      : kind == "list"
                                          ? itemsOf(property)
                                          : property.text("value", std::string(property.content()));
            setProperty(property, labels,
                        {name, kind == "color" ? withAlphaLast(value) : value, kind == "object"});
            if (const std::optional<Node> members = property.child("value");
                members && kind == "class") {
                readOldProperties(*members, labels, name + '.');
            } else if (kind == "class") {
                readProperties(property, labels, name + '.');
            }
        });
}

Polygon readPoints(const Node& object, const char* key) {
    Polygon points;
    if (object.json() != nullptr) {
        object.forEach(nullptr, key, [&](const Node& point) {
            points.push_back({point.real("x"), point.real("y")});
        });
        return points;
    }
    constexpr double largest = 1e10;
    std::istringstream words(object.child(key)->text("points"));
    for (std::string word; words >> word;) {
        const std::size_t comma = std::min(word.find(','), word.size() - 1);
        const std::optional<double> x = parseNumber(word.substr(0, comma));
        const std::optional<double> y = parseNumber(word.substr(comma + 1));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > largest) {
            object.fail("expected a point such as 3,4, found " + inQuotes(word));
        }
        points.push_back({static_cast<float>(*x), static_cast<float>(*y)});
    }
    return points;
}

/// From a word such as "topleft" or "center", as a share of the size from the top left.
Vec2 anchorOf(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") {
        return {0, 1};
    }
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5F,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5F};
}

void readTile(const Node& node, Tile& tile, const std::filesystem::path& mapFolder) {
    readLabels(node, tile);
    tile.image = readImage(node, mapFolder);
    const Vec2 corner{node.real("x"), node.real("y")};
    tile.part = {corner, corner + Vec2{node.real("width", tile.image.size.x),
                                       node.real("height", tile.image.size.y)}};
    if (const std::optional<Node> group = node.child("objectgroup")) {
        group->forEach("object", "objects",
                       [&](const Node& shape) { readObject(shape, tile.shapes.emplace_back()); });
    }
    const std::optional<Node> animation = node.json() != nullptr ? node : node.child("animation");
    if (animation) {
        animation->forEach("frame", "animation", [&](const Node& frame) {
            tile.frames.push_back({static_cast<float>(frame.whole("tileid")),
                                   std::clamp(frame.real("duration") / 1000, 0.0F, 1e6F)});
        });
    }
}

void readTiles(const Node& node, Tileset& tileset, const std::filesystem::path& mapFolder) {
    const auto tileWith = [&](const Node& at, std::optional<double> id) -> Tile& {
        if (!id || *id < 0 || *id > Cell::maxId) {
            at.fail("expected a tile's id");
        }
        return tileset.tiles[static_cast<std::uint32_t>(*id)];
    };
    const std::optional<Node> tiles = node.child("tiles");
    if (tiles && tiles->json() != nullptr && tiles->json()->kind() == JsonKind::Object) {
        tiles->forEachMember([&](std::string_view id, const Node& tile) {
            readTile(tile, tileWith(tile, parseNumber(id)), mapFolder);
        });
    } else {
        node.forEach("tile", "tiles", [&](const Node& tile) {
            node.file().log().attempt(
                [&] { readTile(tile, tileWith(tile, tile.number("id")), mapFolder); });
        });
    }
    if (const std::optional<Node> old = node.child("tileproperties")) {
        old->forEachMember([&](std::string_view id, const Node& properties) {
            readOldProperties(properties, tileWith(properties, parseNumber(id)), "");
        });
    }
}

} // namespace

void readLabels(const Node& node, Labels& labels) {
    labels.name = node.text("name", labels.name);
    for (const char* key : {"type", "class"}) {
        labels.type = node.text(key).empty() ? labels.type : node.text(key);
    }
    readProperties(node, labels, "");
}

void readObject(const Node& node, Object& object) {
    readLabels(node, object);
    object.id = node.whole("id");
    object.position = {node.real("x"), node.real("y")};
    object.size = {std::abs(node.real("width", object.size.x)),
                   std::abs(node.real("height", object.size.y))};
    object.rotation = std::remainder(node.real("rotation", object.rotation), 360.0F);
    object.opacity = node.real("opacity", object.opacity);
    object.visible = node.flag("visible", object.visible);
    object.tile = node.has("gid") ? cellOf(node.whole("gid")) : object.tile;
    object.place = node.place();
    using enum Object::Shape;
    for (const auto& [key, shape] :
         {std::pair("ellipse", Ellipse), std::pair("capsule", Capsule), std::pair("point", Point),
          std::pair("text", Text), std::pair("polygon", Polygon),
          std::pair("polyline", Polyline)}) {
        if (node.child(key) && node.flag(key, true)) {
            object.shape = shape;
            object.points =
                shape == Polygon || shape == Polyline ? readPoints(node, key) : cogwick::Polygon();
        }
    }
}

std::optional<Color> readColor(const Node& node, const char* key) {
    const std::string text = withAlphaLast(node.text(key));
    const std::optional<Color> color = parseColor(text);
    if (!color && !text.empty()) {
        node.fail(fmt::format("\"{}\" must be a colour, found {}", key, inQuotes(node.text(key))));
    }
    return color;
}

Image readImage(const Node& owner, const std::filesystem::path& mapFolder) {
    const bool isJson = owner.json() != nullptr;
    const std::optional<Node> node = isJson ? owner : owner.child("image");
    const char* source = isJson ? "image" : "source";
    if (!node || (isJson && node->text(source).empty())) {
        return {};
    }
    if (!node->has(source) && node->child("data")) {
        node->warn("an image inside the file is not shown; save it as a file of its own");
    }
    const std::filesystem::path path = node->path(source);
    const Vec2 stated{node->real(isJson ? "imagewidth" : "width"),
                      node->real(isJson ? "imageheight" : "height")};
    // As in Tiled, the file has the last word on its size.
    return {path.lexically_proximate(mapFolder.lexically_normal()).generic_string(),
            measureImage(owner.file().log().source().image(path)).value_or(stated),
            readColor(*node, isJson ? "transparentcolor" : "trans")};
}

Tileset readTileset(const Node& node, const std::filesystem::path& mapFolder) {
    Tileset tileset{.image = readImage(node, mapFolder),
                    .tileSize = {node.real("tilewidth"), node.real("tileheight")},
                    .margin = node.real("margin"),
                    .spacing = node.real("spacing"),
                    .anchor = anchorOf(node.text("objectalignment")),
                    .fitsGrid = node.text("tilerendersize") == "grid",
                    .keepsProportions = node.text("fillmode") == "preserve-aspect-fit"};
    if (const std::optional<Node> offset = node.child("tileoffset")) {
        tileset.offset = {offset->real("x"), offset->real("y")};
    }
    readTiles(node, tileset, mapFolder);
    if (tileset.image.path.empty()) { // A collection, in which each tile has its own image.
        tileset.count = tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first + 1;
        return tileset;
    }
    if (std::min(tileset.tileSize.x, tileset.tileSize.y) < 1 ||
        std::min(tileset.margin, tileset.spacing) < 0) {
        node.fail("a tileset needs a tilewidth and a tileheight of 1 or more, and no negative "
                  "margin or spacing");
    }
    const auto tilesAcross = [&](float image, float tile) {
        return static_cast<std::uint32_t>(
            std::clamp((image - tileset.margin + tileset.spacing) / (tile + tileset.spacing), 1.0F,
                       16'000.0F));
    };
    tileset.columns = tilesAcross(tileset.image.size.x, tileset.tileSize.x);
    tileset.count = tileset.columns * tilesAcross(tileset.image.size.y, tileset.tileSize.y);
    if (tileset.image.size == Vec2{}) {
        tileset.count = std::clamp(node.whole("tilecount"), 1U, Cell::maxId);
    }
    return tileset;
}

} // namespace cogwick::tiled
