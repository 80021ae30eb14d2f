#include "import/tiled/ReadMap.h"

#include "core/PlainText.h"
#include "import/reading/Allowance.h"
#include "import/tiled/ReadParts.h"
#include "import/tiled/TileData.h"
#include "level/Artwork.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace cogwick::tiled {
namespace {

constexpr std::size_t maxLayers = 2000;
constexpr std::size_t maxNesting = 64;
constexpr std::size_t maxFiles = 5000;

/// A rectangle of cells. An infinite map keeps a layer in many, and any other map in one.
struct Chunk {
    std::int64_t left, top, width, height;
    Node holder; ///< Of its encoded cells.
};

/// Qt draws in thirteen ways, and we in four.
Blend readBlend(const Node& layer, Blend ofGroup) {
    const std::string mode = layer.text("mode", "normal");
    if (const auto known = std::ranges::find(blendNames, mode); known != blendNames.end()) {
        return mode == "normal" ? ofGroup : static_cast<Blend>(known - blendNames.begin());
    }
    const bool lightens = mode == "lighten" || mode == "color-dodge";
    layer.warn(fmt::format("the blend mode {} is drawn as {}", inQuotes(mode),
                           lightens ? "screen" : "multiply"));
    return lightens ? Blend::Screen : Blend::Multiply;
}

class MapReader {
public:
    explicit MapReader(const File& file) : _folder(file.path().parent_path()), _log(file.log()) {}

    Map read(const Node& root) {
        if (root.tag() == "tileset" || root.tag() == "template") {
            root.fail(fmt::format("this is a Tiled {}; open a map that uses it", root.tag()));
        }
        if (root.json() == nullptr && root.tag() != "map") {
            root.fail("this XML is not a Tiled map");
        }
        if (const std::string orientation = root.text("orientation", "orthogonal");
            !sameWord(orientation, "orthogonal")) {
            root.fail(fmt::format("the map is {}, and only orthogonal maps can be played",
                                  inQuotes(orientation)));
        }
        readLabels(root, _map);
        _map.place = root.place();
        _map.cell = {root.real("tilewidth"), root.real("tileheight")};
        if (std::min(_map.cell.x, _map.cell.y) < 1) {
            root.fail("a map needs a tilewidth and a tileheight of 1 or more");
        }
        _map.size = root.flag("infinite")
                        ? Vec2{}
                        : scaled({root.real("width"), root.real("height")}, _map.cell);
        _log.attempt([&] { _map.background = readColor(root, "backgroundcolor"); });
        root.forEach("tileset", "tilesets", [&](const Node& entry) {
            _log.attempt([&] { addTileset(entry, entry.whole("firstgid", 1), entry.place()); });
        });
        readLayers(root,
                   {.parallaxOrigin = {root.real("parallaxoriginx"), root.real("parallaxoriginy")},
                    .cell = _map.cell});
        if (root.text("renderorder", "right-down") != "right-down" && hasOverlappingTiles()) {
            root.warn("its renderorder is ignored, so large tiles overlap as with right-down");
        }
        return std::move(_map);
    }

private:
    bool hasOverlappingTiles() const {
        const auto isLarge = [&](Cell cell) {
            const Vec2 size = cell.id != 0 ? _map.areaOfTile(cell.id, _map.cell).size() : Vec2{};
            return size.x > _map.cell.x || size.y > _map.cell.y;
        };
        return std::ranges::any_of(_map.layers, [&](const Layer& layer) {
            return std::ranges::any_of(layer.grid.cells, isLarge);
        });
    }

    std::unique_ptr<File> open(const Node& reference, const char* key, std::string_view noun) {
        if (++_opened > maxFiles) {
            reference.giveUp(
                fmt::format("passes the limit of {} tilesets and templates", maxFiles));
        }
        return reference.open(key, noun);
    }

    void addTileset(const Node& entry, std::uint32_t first, const Place& place) {
        const std::unique_ptr<File> file =
            entry.has("source") ? open(entry, "source", "tileset") : nullptr;
        const Node node = file ? Node(*file) : entry;
        if (file && (node.json() != nullptr ? !node.has("tilewidth") || node.has("layers")
                                            : node.tag() != "tileset")) {
            node.fail("this is not a Tiled tileset");
        }
        Tileset tileset = readTileset(node, _folder);
        if (first == 0 || first > Cell::maxId || tileset.count > Cell::maxId - first) {
            entry.fail(fmt::format("its tile ids must lie from 1 to {}", Cell::maxId));
        }
        tileset.first = first;
        tileset.file = file ? file->path() : "";
        tileset.place = place;
        _map.tilesets.insert_or_assign(first, std::move(tileset));
    }

    /// A template's tile ids belong to its own tileset, which the map may not even list.
    Cell tileOfTemplate(Cell tile, const Node& entry, const Place& place) {
        const std::filesystem::path file = entry.path("source");
        const auto isIt = [&](const auto& known) {
            std::error_code error;
            const FileSource& source = _log.source();
            return known.second.file == file || (source.isOnDisk() && source.allows(file) &&
                                                 equivalent(known.second.file, file, error));
        };
        if (std::ranges::none_of(_map.tilesets, isIt)) {
            const Tileset* last = _map.tilesetOf(Cell::maxId);
            addTileset(entry, last != nullptr ? last->first + std::max(last->count, 1U) : 1, place);
        }
        const auto found = std::ranges::find_if(_map.tilesets, isIt);
        return found == _map.tilesets.end()
                   ? Cell{}
                   : Cell::of(tile.id - entry.whole("firstgid", 1) + found->first, tile.flips);
    }

    /// One that can't be read is a fault only the first time, and is empty from then on.
    const Object& templateOf(const Node& instance, const Place& place) {
        const std::filesystem::path path = instance.path("template");
        if (!_templates.contains(path)) {
            const std::set<std::filesystem::path> outer = _opening;
            Object object;
            _log.attempt([&] { object = readTemplate(instance, path, place); });
            _opening = outer;
            _templates[path] = std::move(object);
        }
        return _templates.at(path);
    }

    Object readTemplate(const Node& instance, const std::filesystem::path& path,
                        const Place& place) {
        std::error_code error;
        const std::unique_ptr<File> file = open(instance, "template", "template");
        const std::filesystem::path identity = weakly_canonical(path, error);
        if (!_opening.insert(identity).second || _opening.size() > maxNesting) {
            instance.fail(fmt::format("the template {} is part of a cycle of templates",
                                      inQuotes(instance.text("template"))));
        }
        const Node root(*file);
        const std::optional<Node> node = root.child("object");
        if (!node) {
            root.fail("this is not a Tiled template, since it has no object");
        }
        Object object = node->has("template") ? templateOf(*node, place) : Object{};
        readObject(*node, object);
        if (const std::optional<Node> tileset = root.child("tileset");
            tileset && node->has("gid")) {
            object.tile = tileOfTemplate(object.tile, *tileset, place);
        }
        return object;
    }

    Object objectOf(const Node& entry) {
        Object object = entry.has("template") ? templateOf(entry, entry.place()) : Object{};
        readObject(entry, object);
        if (const Tile* tile = _map.tile(object.tile.id)) {
            object.inherit(*tile);
        }
        if (object.tile.id != 0 && object.size.x * object.size.y == 0) {
            object.size = _map.sizeOfTile(object.tile.id);
        }
        if (const Tileset* tileset = _map.tilesetOf(object.tile.id);
            tileset != nullptr && tileset->keepsProportions) {
            object.picture =
                maps::fitInside(object.size, _map.sizeOfTile(object.tile.id), {0.5F, 0.5F});
        }
        if (object.shape == Object::Shape::Text) {
            entry.warn("text objects are not shown");
        }
        return object;
    }

    void readObjects(const Node& node, Layer& layer) {
        node.forEach("object", "objects", [&](const Node& entry) {
            _allowance.takeObject(entry);
            _log.attempt([&] { layer.objects.push_back(objectOf(entry)); });
        });
        if (node.text("draworder") != "index") {
            std::ranges::stable_sort(layer.objects, {},
                                     [](const Object& object) { return object.position.y; });
        }
    }

    void readGrid(const Node& node, Layer& layer) {
        const std::optional<Node> data = node.child("data");
        const Node& format = node.json() != nullptr || !data ? node : *data;
        std::vector<Chunk> chunks;
        format.forEach("chunk", "chunks", [&](const Node& chunk) {
            chunks.push_back({std::llround(chunk.number("x")), std::llround(chunk.number("y")),
                              chunk.whole("width"), chunk.whole("height"),
                              chunk.child("data").value_or(chunk)});
        });
        if (chunks.empty() && data && _map.size != Vec2{}) {
            chunks.push_back({0, 0, node.whole("width"), node.whole("height"), *data});
        }
        if (chunks.empty()) {
            return;
        }
        const std::int64_t left = std::ranges::min(chunks, {}, &Chunk::left).left;
        const std::int64_t top = std::ranges::min(chunks, {}, &Chunk::top).top;
        TileGrid& grid = layer.grid;
        double inChunks = 0;
        for (const Chunk& chunk : chunks) {
            grid.columns =
                std::max(grid.columns, static_cast<std::size_t>(chunk.left + chunk.width - left));
            grid.rows =
                std::max(grid.rows, static_cast<std::size_t>(chunk.top + chunk.height - top));
            inChunks += static_cast<double>(chunk.width) * static_cast<double>(chunk.height);
        }
        const auto columns = static_cast<double>(grid.columns);
        // Chunks that overlap hold more than the grid does.
        _allowance.takeCells(
            node, columns,
            std::max(static_cast<double>(grid.rows), std::ceil(inChunks / std::max(columns, 1.0))));
        grid.cells.resize(grid.columns * grid.rows);
        for (const Chunk& chunk : chunks) {
            const std::vector<Cell> cells = readCells(
                chunk.holder, format, static_cast<std::size_t>(chunk.width * chunk.height));
            for (std::int64_t row = 0; row < chunk.height; ++row) {
                const std::int64_t start =
                    (chunk.top - top + row) * static_cast<std::int64_t>(grid.columns) + chunk.left -
                    left;
                std::copy_n(cells.data() + row * chunk.width, chunk.width,
                            grid.cells.data() + start);
            }
        }
        layer.offset += scaled({static_cast<float>(left), static_cast<float>(top)}, _map.cell);
    }

    void readImageLayer(const Node& node, Layer& layer) {
        layer.image = readImage(node, _folder);
        layer.repeatsInX = node.flag("repeatx");
        layer.repeatsInY = node.flag("repeaty");
        if (!node.has("offsetx") && !node.has("offsety")) { // Tiled before 0.15.
            layer.offset += {node.real("x"), node.real("y")};
        }
    }

    /// Flattens groups: `passedDown` has the offset, parallax, tint and visibility of those round
    /// it.
    void readLayers(const Node& parent, const Layer& passedDown) {
        parent.forEach(nullptr, "layers", [&](const Node& node) {
            _log.attempt([&] { readLayer(node, passedDown); });
        });
    }

    void readLayer(const Node& node, const Layer& passedDown) {
        const std::string tag = node.tag();
        const bool hasTiles = tag == "layer" || tag == "tilelayer";
        if (!hasTiles && tag != "objectgroup" && tag != "imagelayer" && tag != "group") {
            return;
        }
        if (++_layers > maxLayers || passedDown.groups.size() == maxNesting) {
            node.giveUp(fmt::format("passes the limit of {} layers, or of {} levels of nesting",
                                    maxLayers, maxNesting));
        }
        Layer layer = passedDown;
        readLabels(node, layer);
        layer.type = node.text("class");
        layer.place = node.place();
        layer.offset += {node.real("offsetx"), node.real("offsety")};
        const Vec2 parallax =
            scaled(layer.parallax, {node.real("parallaxx", 1), node.real("parallaxy", 1)});
        layer.parallax = {std::clamp(parallax.x, -10.0F, 10.0F),
                          std::clamp(parallax.y, -10.0F, 10.0F)};
        layer.tint = layer.tint.times(readColor(node, "tintcolor").value_or(Color{}))
                         .faded(node.real("opacity", 1));
        layer.blend = readBlend(node, layer.blend);
        layer.visible = layer.visible && node.flag("visible", true);
        if (tag == "group") {
            layer.groups.insert(layer.groups.begin(),
                                std::exchange(static_cast<Labels&>(layer), {}));
            return readLayers(node, layer);
        }
        if (hasTiles) {
            readGrid(node, layer);
        } else if (tag == "objectgroup") {
            layer.kind = Layer::Kind::Objects;
            readObjects(node, layer);
        } else {
            layer.kind = Layer::Kind::Image;
            readImageLayer(node, layer);
        }
        _map.layers.push_back(std::move(layer));
    }

    std::filesystem::path _folder;
    maps::ReadLog& _log;
    Map _map;
    std::map<std::filesystem::path, Object> _templates;
    std::set<std::filesystem::path> _opening; ///< Templates being read, to notice a cycle.
    maps::Allowance _allowance;
    std::size_t _opened = 0;
    std::size_t _layers = 0;
};

} // namespace

Map readMap(const File& file) {
    return MapReader(file).read(Node(file));
}

} // namespace cogwick::tiled
