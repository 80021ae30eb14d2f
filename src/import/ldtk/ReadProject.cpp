#include "import/ldtk/ReadProject.h"

#include "core/PlainText.h"
#include "import/guessing/Paint.h"
#include "import/ldtk/ReadEntities.h"
#include "import/ldtk/ReadTiles.h"
#include "import/ldtk/Rooms.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick::ldtk {
namespace {

class ProjectReader {
public:
    ProjectReader(const Node& project, const Node& defs)
        : _project(project), _defs(defs, _map), _entities(_defs) {}

    maps::Map read(std::string_view level) {
        std::vector<Room> rooms = chooseRooms(_project, level, _map.remarks);
        RectF whole = rooms.front().area;
        for (const Room& room : rooms) {
            whole = whole.united(room.area);
        }
        _map.size = whole.size();
        _map.place = rooms.front().entry().place();
        _map.name = rooms.front().name;
        std::ranges::replace(_map.name, '_', ' ');
        for (Room& room : rooms) {
            room.area = {room.area.min - whole.min, room.area.max - whole.min};
            _map.rooms.push_back(room.area);
            _project.file().log().attempt([&] { readRoom(room, &room == &rooms.front()); });
        }
        for (auto& [order, layers] : _layers) {
            std::ranges::move(layers, std::back_inserter(_map.layers));
        }
        _map.cell = mainCell();
        return std::move(_map);
    }

private:
    static constexpr std::size_t behindAll = SIZE_MAX;

    /// Messages about a part of a separate file point at that file's entry in the project.
    Place placeOf(const Node& node, const Room& room) const {
        return &node.file() == &_project.file()
                   ? node.place()
                   : Place{room.entry().place().offset,
                           shortened(node.file().path().filename().string(), 100) + ": " +
                               node.place().path};
    }

    void readRoom(Room& room, bool isHome) {
        const Node level = room.contents();
        if (isHome) {
            _entities.readFields(level, 1, _map);
            _homeColor = readColor(level, "__bgColor");
            // Every level has a colour, so one that asks for a theme gets that theme's backdrop.
            _map.background = _map.find("cogwick.theme") != nullptr ? std::nullopt : _homeColor;
        }
        readBackground(level, room);
        std::vector<std::pair<std::size_t, Layer>> layers;
        level.forEach("layerInstances", [&](const Node& instance) {
            level.file().log().attempt([&] {
                for (Layer& layer : layersOf(instance, room)) {
                    layers.emplace_back(_defs.layer(instance.whole("layerDefUid")).order,
                                        std::move(layer));
                }
            });
        });
        hideMarksThatArePainted(layers);
        if (constexpr std::size_t maxLayers = 10'000; (_layerCount += layers.size()) > maxLayers) {
            level.giveUp(
                "passes the limit of 10,000 layers, with each height of stacked tiles as one");
        }
        for (auto& [order, layer] : layers) {
            _layers[order].push_back(std::move(layer));
        }
    }

    /// A game draws an IntGrid's colours only for want of tiles.
    void hideMarksThatArePainted(std::vector<std::pair<std::size_t, Layer>>& layers) const {
        std::vector<const Layer*> art;
        for (const auto& [order, layer] : layers) {
            if (layer.use != Layer::Use::Marks && maps::canPaint(layer, _map)) {
                art.push_back(&layer);
            }
        }
        for (auto& [order, layer] : layers) {
            if (layer.use == Layer::Use::Marks && layer.visible) {
                layer.visible = maps::sharePainted(layer, art) < 0.5F;
            }
        }
    }

    void readBackground(const Node& level, const Room& room) {
        Layer layer{.kind = Layer::Kind::Objects,
                    .use = Layer::Use::Art,
                    .offset = room.area.min,
                    .place = placeOf(level, room)};
        layer.name = "background";
        if (const std::optional<Color> color = readColor(level, "__bgColor");
            color && color != _homeColor) {
            layer.objects.push_back({.size = room.area.size(),
                                     .tile = Cell::of(_defs.tileOf(*color), 0),
                                     .place = layer.place});
        }
        if (const std::optional<Node> pose = level.child("__bgPos");
            pose && level.has("bgRelPath")) {
            const std::vector<float> crop = pose->numbers("cropRect", 4);
            const std::vector<float> scale = pose->numbers("scale", 2);
            const std::vector<float> corner = pose->numbers("topLeftPx", 2);
            const RectF part{{crop[0], crop[1]}, {crop[0] + crop[2], crop[1] + crop[3]}};
            Object picture{.position = {corner[0], corner[1]},
                           .size = scaled(part.size(), {scale[0], scale[1]}),
                           .tile =
                               Cell::of(_defs.tileOf(_defs.imageAt(level, "bgRelPath"), part), 0),
                           .place = layer.place};
            if (level.text("bgPos") == "Repeat" && std::min(picture.size.x, picture.size.y) >= 1) {
                picture.copies = {std::ceil(room.area.size().x / picture.size.x),
                                  std::ceil(room.area.size().y / picture.size.y)};
                picture.size = scaled(picture.size, picture.copies);
                picture.position = {};
            }
            layer.objects.push_back(std::move(picture));
        }
        _layers[behindAll].push_back(std::move(layer));
    }

    std::vector<Layer> layersOf(const Node& instance, const Room& room) {
        const Definitions::LayerDef& def = _defs.layer(instance.whole("layerDefUid"));
        const std::string type = instance.text("__type");
        const float grid = instance.real("__gridSize");
        if (grid < 1) {
            instance.fail("a layer needs a __gridSize of 1 or more");
        }
        const float scale = type == "Entities" ? 1 : def.scale;
        // A layer that parallax shrinks is centred in its level while the camera is.
        const Vec2 centring =
            scale != 1 ? scaled(room.area.size() / 2, def.parallaxFactor) : Vec2{};
        Layer blank{
            .use = type == "Tiles" || type == "Entities" ? Layer::Use::Unsaid : Layer::Use::Art,
            .offset = room.area.min + centring +
                      Vec2{instance.real("__pxTotalOffsetX"), instance.real("__pxTotalOffsetY")},
            .parallax = Vec2{1, 1} - def.parallaxFactor,
            .parallaxOrigin = room.area.center(),
            .tint = Color{}.faded(instance.real("__opacity", 1)),
            .visible = instance.flag("visible", true),
            .cell = Vec2{grid, grid} * scale,
            .place = placeOf(instance, room)};
        blank.name = instance.text("__identifier");
        if (type == "Entities") {
            return {entitiesOf(instance, blank, room)};
        }
        std::vector<Layer> layers =
            readTiles(instance, blank, room.area.size(), scale, _defs, _allowance);
        const bool hasOwnArt =
            !layers.empty() && _defs.sheet(instance.whole("__tilesetDefUid")).canBeShown;
        for (Layer& layer : layers) { // Or a wall of placeholders would hide the game.
            constexpr float faint = 0.2F;
            layer.tint =
                hasOwnArt || layer.use != Layer::Use::Art ? layer.tint : layer.tint.faded(faint);
        }
        if (type == "IntGrid") {
            blank.visible = blank.visible && !hasOwnArt;
            layers.push_back(readValues(instance, blank, _defs, _allowance));
        }
        return layers;
    }

    Layer entitiesOf(const Node& instance, Layer layer, const Room& room) {
        layer.kind = Layer::Kind::Objects;
        instance.forEach("entityInstances", [&](const Node& entity) {
            _allowance.takeObject(entity);
            entity.file().log().attempt([&] {
                layer.objects.push_back(_entities.read(entity, layer.cell.x));
                layer.objects.back().place = placeOf(entity, room);
            });
        });
        return layer;
    }

    /// Each layer has a grid of its own. The one that gives the scale is the fullest IntGrid's, or
    /// failing that, the fullest layer's.
    Vec2 mainCell() const {
        constexpr float usual = 16; // pixels
        Vec2 cell{usual, usual};
        std::pair<bool, std::ptrdiff_t> best{false, 0};
        for (const Layer& layer : _map.layers) {
            const std::ptrdiff_t filled =
                std::ssize(layer.grid.cells) - std::ranges::count(layer.grid.cells, Cell{});
            if (const std::pair merit{layer.use == Layer::Use::Marks, filled};
                filled > 0 && layer.parallax == Vec2{1, 1} && merit > best) {
                best = merit;
                cell = layer.cell;
            }
        }
        return cell;
    }

    const Node& _project;
    maps::Map _map;
    Definitions _defs;
    EntityReader _entities;
    maps::Allowance _allowance;
    std::optional<Color> _homeColor;
    std::size_t _layerCount = 0;
    /// Those of all the rooms, from back to front.
    std::map<std::size_t, std::vector<Layer>, std::greater<>> _layers;
};

} // namespace

std::string inLdtksTerms(std::string note) {
    using Swap = std::pair<std::string_view, std::string_view>;
    for (const auto& [theirs, ours] :
         {Swap{"map properties", "level fields"}, Swap{"map property", "level field"},
          Swap{" cogwick.", " cogwick_"}}) {
        for (std::size_t at = note.find(theirs); at != std::string::npos;
             at = note.find(theirs, at)) {
            note.replace(at, theirs.size(), ours);
        }
    }
    return note;
}

bool isLdtk(const JsonValue& root) {
    return !root.member("objects") && (root.member("jsonVersion") || root.member("__header__") ||
                                       root.member("layerInstances"));
}

maps::Map readProject(const maps::File& file, std::string_view level) {
    const Node project(file);
    const std::optional<Node> defs = project.child("defs");
    if (!defs) {
        project.fail(project.has("layerInstances") ? "this is one level of an LDtk project; open "
                                                     "the .ldtk file, with --level and its name"
                                                   : "an LDtk project needs \"defs\"");
    }
    return ProjectReader(project, *defs).read(level);
}

} // namespace cogwick::ldtk
