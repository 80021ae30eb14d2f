#include "import/tiled/Importer.h"

#include "core/PlainText.h"
#include "import/tiled/Emitter.h"
#include "import/tiled/MapSettings.h"
#include "import/tiled/OwnEntities.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

namespace cogwick::tiled {
namespace {

constexpr float playerHeight = 1.6F; // m

/// Decides what a map's parts are for and where it starts, and has the Emitter make them.
class Importer {
public:
    Importer(const Map& map, LevelBuilder& builder)
        : _map(map), _builder(builder), _problems(builder.problems()), _roles(map),
          _own(map, _frame, builder.schemas(), _problems), _emit(map, _frame, builder),
          _player(builder.schema("Player")) {}

    std::vector<std::string> run() {
        findStart();
        if (_start) {
            const Object& marker = _start->object; // A tile's anchor is at its foot.
            _roles.requireFloorUnder(
                _start->layer->offset + marker.position +
                scaled(marker.size, {0.5F, marker.tile.id != 0 ? -0.5F : 0.5F}) - Vec2{0, 1});
        }
        _frame = _settings.chooseScale(_start && !_start->isDoor ? _start->object.size.y : 0);
        _settings.chooseBackground();
        bool inFront = false;
        for (const Layer& layer : _map.layers) {
            inFront = inFront || startsTheForeground(layer);
            const auto index = static_cast<int>(&layer - _map.layers.data());
            // Clear of the layers that entities with our own art use.
            _depth = inFront ? 100 + index : index - static_cast<int>(_map.layers.size()) - 100;
            _emit.beginLayer(layer, _depth);
            addLayer(layer);
        }
        for (const std::string& warning : _roles.unknownNames()) {
            _problems.warning(_map.place, warning);
        }
        if (!_idleLayers.empty() && !_roles.isOverruled(Role::Solid)) {
            _notes.push_back(
                fmt::format("found no role for anything in {}; to give one, name it in a map "
                            "property such as cogwick.solid",
                            shortened(fmt::to_string(fmt::join(_idleLayers, ", ")), 200)));
        }
        addPlayerAndBounds();
        _builder.finishObjects(_map.place);
        std::vector<std::string> notes = _roles.notes();
        notes.insert(notes.end(), _notes.begin(), _notes.end());
        return notes;
    }

private:
    struct Start {
        Object object;
        const Layer* layer;
        bool isDoor = false;
    };
    /// A guessed exit or enemy, which must wait until it is known where the player starts.
    struct Waiting {
        Object object;
        Role role;
        const Layer* layer;
        int depth;
    };

    Role roleOf(const Object& object, const Layer& layer) {
        const EntitySchema* type = _own.typeOf(object);
        const bool isOurs =
            type != nullptr && type->type == object.type && _map.find("cogwick.player") == nullptr;
        return isOurs && type->type == "Player" ? Role::Player : _roles.of(object, layer);
    }

    /// Our own types come first. One that is only near, such as "coin", is still a guess to
    /// overrule.
    bool isOwnEntity(const Object& object, Role role) const {
        const EntitySchema* type = _own.typeOf(object);
        return type != nullptr && type->type != "Player" &&
               (type->type == object.type ||
                (role == Role::None && !Roles::isRoleWord(object.type)));
    }

    void offerStart(const Object& object, const Layer& layer) {
        if (!_start || _start->isDoor ||
            Roles::rankAsStart(object) < Roles::rankAsStart(_start->object)) {
            _start = {object, &layer};
        }
    }

    void findStart() {
        for (const Layer& layer : _map.layers) {
            for (const Object& object : layer.objects) {
                if (object.points.empty() &&
                    (_own.typeOf(object) == nullptr || sameWord(object.type, "Player")) &&
                    roleOf(object, layer) == Role::Player) {
                    offerStart(object, layer);
                } else if (!_start && mentions(object, {"door"}) &&
                           mentions({object.name}, {"entrance", "entry", "main", "start"})) {
                    _start = {object, &layer, true};
                }
            }
        }
    }

    bool startsTheForeground(const Layer& layer) const {
        const bool hasGroundAbove =
            std::any_of(&layer, _map.layers.data() + _map.layers.size(), [&](const Layer& other) {
                return other.visible && other.kind == Layer::Kind::Tiles && _roles.isSolid(other);
            });
        const bool followsStart =
            _start && _start->layer < &layer && layer.kind != Layer::Kind::Image;
        return !hasGroundAbove && !mentions({layer.name}, {"background", "back", "bg"}) &&
               (followsStart ||
                mentions({layer.name}, {"foreground", "front", "fg", "above", "overlay"}));
    }

    void addObject(const Object& object, const Layer& layer, Role role) {
        if (isOwnEntity(object, role)) {
            if (std::optional<LevelObject> entity = _own.make(object, layer)) {
                return _emit.addEntity(std::move(*entity), object);
            }
            role = Role::None;
        }
        const bool isTheHero =
            role == Role::Player && _start && _start->object.position == object.position;
        if ((role == Role::Exit || role == Role::Enemy || role == Role::Flyer) &&
            !_roles.isOverruled(role)) {
            _waiting.push_back({object, role, &layer, _depth});
        } else if (!isTheHero) { // Who takes the place of the start's own picture.
            _emit.addObject(object, role);
        }
    }

    /// A wrong guess must neither win the level nor kill the player before a key is pressed.
    void addWaiting(Vec2 start) {
        constexpr float berth = 3; // m
        const auto isPlainExit = [](const Waiting& each) {
            return each.role == Role::Exit &&
                   (!mentions(each.object, {"door"}) || mentions(each.object, {"exit", "goal"}));
        };
        const bool hasPlainExit = std::ranges::any_of(_waiting, isPlainExit);
        int dropped = 0;
        for (const Waiting& each : _waiting) {
            const bool isNear =
                _frame.rect(each.object, *each.layer, _map).bounds().grown(berth).contains(start);
            const bool isMereDoor = hasPlainExit && each.role == Role::Exit && !isPlainExit(each);
            dropped += isNear ? 1 : 0;
            _emit.beginLayer(*each.layer, each.depth);
            _emit.addObject(each.object, isNear || isMereDoor ? Role::None : each.role);
        }
        if (dropped > 0) {
            _notes.push_back(
                fmt::format("took no exit or enemy within {} m of the start for one (there are "
                            "{}); to overrule it, name them in cogwick.exit or cogwick.enemies",
                            berth, dropped));
        }
    }

    void addLayer(const Layer& layer) {
        if (layer.kind == Layer::Kind::Image) {
            _emit.addImageLayer();
        } else if (layer.kind == Layer::Kind::Tiles) {
            addTiles(layer);
        }
        bool isIdle = !layer.objects.empty();
        for (const Object& object : layer.objects) {
            const bool isExactlyOurs = _own.typeOf(object) != nullptr &&
                                       _own.typeOf(object)->type == object.type &&
                                       object.type != "Player";
            const Role role = isExactlyOurs ? Role::None : roleOf(object, layer);
            isIdle =
                isIdle && role == Role::None && !isOwnEntity(object, role) && object.tile.id == 0;
            addObject(object, layer, role);
        }
        if (isIdle) {
            _idleLayers.push_back(inQuotes(layer.name));
        }
    }

    /// A tile that moves or can be taken leaves the grid, and goes on as an object would.
    void addTiles(const Layer& layer) {
        std::map<std::uint32_t, Role> roles;
        std::map<std::uint32_t, Object> loose;
        TileGrid grid = layer.grid;
        std::deque<std::pair<Object, Role>> objects;
        for (std::size_t i = 0; i < grid.cells.size(); ++i) {
            const Cell cell = grid.cells[i];
            if (cell.id != 0 && !roles.contains(cell.id)) {
                classify(cell.id, layer, roles, loose);
            }
            if (const auto found = loose.find(cell.id); found != loose.end()) {
                if (objects.size() > 200'000) {
                    return _problems.error(
                        layer.place,
                        "its coins, enemies and the like pass the limit of 200,000 objects");
                }
                const std::size_t row = i / grid.columns;
                Object& object = objects.emplace_back(found->second, roles.at(cell.id)).first;
                object.tile = cell;
                object.position += scaled(
                    {static_cast<float>(i % grid.columns), static_cast<float>(row + 1)}, _map.cell);
                grid.cells[i] = {};
            }
        }
        _emit.addTileLayer(std::move(grid), roles);
        for (const auto& [object, role] : objects) {
            if (role == Role::Player) {
                offerStart(object, layer);
            }
            addObject(object, layer, role);
        }
    }

    void classify(std::uint32_t id, const Layer& layer, std::map<std::uint32_t, Role>& roles,
                  std::map<std::uint32_t, Object>& loose) {
        Object object{.size = _map.sizeOfTile(id), .place = layer.place};
        if (const Tile* tile = _map.tile(id)) {
            object.inherit(*tile);
        }
        if (const Tileset* tileset = _map.tilesetOf(id)) {
            object.position = scaled(tileset->anchor - Vec2{0, 1}, object.size);
        }
        // These of ours stay in the grid, where they merge with their neighbours.
        const bool isPlainGround = (object.type == "Block" || object.type == "Terrain") &&
                                   object.find("material") == nullptr;
        const bool merges = isPlainGround || object.type == "Ladder" || object.type == "Spikes";
        Role& role = roles[id] = _roles.of(id, layer);
        role = isPlainGround && role != Role::OneWay ? Role::Solid : role;
        if ((role >= Role::Checkpoint && role <= Role::Player) ||
            (!merges && isOwnEntity(object, role))) {
            loose.emplace(id, std::move(object));
        }
    }

    RectF mapArea() const {
        const RectF stated = RectF::covering(std::array{_frame.point({}), _frame.point(_map.size)});
        if (_map.size.x > 0 && _map.size.y > 0) {
            // Ground may lie below the map's edge, and the bottom must not kill on it.
            const float lowest =
                _emit.playfield() ? std::min(_emit.playfield()->min.y, stated.min.y) : stated.min.y;
            return {{stated.min.x, lowest}, stated.max};
        }
        return _builder.extent().grown(2);
    }

    Vec2 startingFeet(const RectF& area) {
        const RotatedRectF marker =
            _start ? _frame.rect(_start->object, *_start->layer, _map) : RotatedRectF{};
        const Vec2 marked = marker.center - Vec2{0, marker.size.y / 2};
        if (_start && _settings.isScaleGiven() && _start->object.type == "Player") {
            return marked;
        }
        std::optional<Vec2> feet = _start ? _emit.footholds().near(marked, area) : std::nullopt;
        if (const Vec2 moved = feet.value_or(marked) - marked;
            std::max(std::abs(moved.x), moved.y) > 2) {
            _notes.push_back(
                fmt::format("moved the start {:.0f} m from its marker, to the nearest safe ground; "
                            "if some is missing, set the map property cogwick.solid",
                            length(moved)));
        }
        if (!feet) {
            feet = _emit.footholds().anywhere(area);
            _notes.push_back(fmt::format(
                "{}; to overrule it, add an object of the class Player, or set the map property "
                "cogwick.player to an object's name",
                _start ? "found no ground near the player's marker, so it starts elsewhere"
                       : "found no player's start, and chose a spot to stand on"));
        }
        if (!feet) {
            _problems.warning(_map.place, "found no ground to stand on; set the map property "
                                          "cogwick.solid to the names of the solid layers");
        }
        return feet.value_or(_start ? marked : area.center());
    }

    void addPlayerAndBounds() {
        constexpr float clearance = 0.03F; // m
        RectF area = mapArea();
        if (_start && sameWord(_start->object.type, "Player")) {
            for (const LevelObject own = _own.make(_start->object, *_start->layer).value();
                 const FieldSpec& field : own.table()) {
                if (own.isSet(field.key) && field.key != "name") {
                    _player.set(field.key, *own.find(field.key));
                }
            }
        }
        _player.set("position", tidy(startingFeet(area) + Vec2{0, playerHeight / 2 + clearance}));
        _settings.applyProperties();
        addWaiting(_player.pair("position"));
        _emit.add(_player, _start ? _start->object.place : _map.place);

        // Or a converted map would warn.
        for (const LevelObject& object : _builder.level().objects) {
            const RectF extent = object.extent();
            const Vec2 nearest{std::clamp(area.center().x, extent.min.x, extent.max.x),
                               std::clamp(area.center().y, extent.min.y, extent.max.y)};
            area = extent.overlaps(area.grown(-0.001F))
                       ? area
                       : area.united(RectF::around(nearest, {0.01F, 0.01F}));
        }
        const auto inRange = [](Vec2 point) {
            constexpr auto limit = static_cast<float>(maxCoordinate);
            return tidy({std::clamp(point.x, -limit, limit), std::clamp(point.y, -limit, limit)});
        };
        _builder.setBounds({inRange(area.min), inRange({std::max(area.max.x, area.min.x + 1),
                                                        std::max(area.max.y, area.min.y + 1)})});
    }

    const Map& _map;
    LevelBuilder& _builder;
    Problems& _problems;
    Frame _frame;
    Roles _roles;
    OwnEntities _own;
    Emitter _emit;
    LevelObject _player;
    std::optional<Start> _start;
    std::vector<Waiting> _waiting;
    int _depth = 0; ///< Of the layer being added.
    std::vector<std::string> _idleLayers;
    std::vector<std::string> _notes;
    MapSettings _settings{_map, _builder, _player, _notes};
};

} // namespace

std::vector<std::string> importMap(const Map& map, LevelBuilder& builder) {
    return Importer(map, builder).run();
}

} // namespace cogwick::tiled
