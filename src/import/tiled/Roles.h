#pragma once

#include "import/tiled/Words.h"

#include <set>

namespace cogwick::tiled {

/// What something in another game's map is for. Where several fit, the first wins.
enum class Role : std::uint8_t {
    Hazard,
    OneWay,
    Ladder,
    Checkpoint,
    Exit,
    Coin,
    Flyer,
    Enemy,
    Crate,
    Player,
    Solid,
    None
};

/// Guesses roles from the plain English in a map, unless the map's own properties say better.
class Roles {
public:
    /// The map must outlive it.
    explicit Roles(const Map& map);

    /// A tile that is no part of its layer's role, such as grass on a solid layer, has None.
    Role of(std::uint32_t tile, const Layer& layer);
    Role of(const Object& object, const Layer& layer);
    /// For objects with the role Player: the lower, the likelier to be the start.
    static int rankAsStart(const Object& object);
    /// Whether it would give some role, were that not overruled.
    static bool isRoleWord(std::string_view text);
    bool isSolid(const Layer& layer) const { return _solidLayers.contains(&layer); }

    bool isOverruled(Role role) const { return _overruled.contains(role); }
    /// If nothing solid lies below that pixel, makes solid a tile layer that would give a floor.
    void requireFloorUnder(Vec2 start);

    /// A warning for each name in an overruling property that nothing in the map has.
    std::vector<std::string> unknownNames() const;
    /// What was guessed, and how to overrule it.
    std::vector<std::string> notes() const;
    /// The map properties that overrule a role.
    static std::vector<std::string_view> overrulingKeys();

private:
    /// Which of a solid layer's tiles or objects count.
    enum class Filter : std::uint8_t { All, Flagged, NotLoneOrnaments };

    void chooseSolidLayers();
    void choose(const Layer& layer);
    bool usesTile(const Layer& layer, bool (*holds)(const Tile&)) const;
    Role ownRole(const Labels& labels, std::string_view noun);
    Role layerRole(const Layer& layer);
    bool isNamed(Role role, const Labels& labels) const;

    const Map& _map;
    std::map<Role, std::vector<std::string>> _overruled;
    std::map<const Layer*, std::set<std::uint32_t>> _usedTiles;
    std::set<std::uint32_t> _laidInRows; ///< Tiles that stand beside another of their tileset.
    std::map<const Layer*, Role> _layerRoles;
    std::map<const Layer*, Filter> _solidLayers;
    std::set<const Tileset*> _tilesetsWithShapes;
    std::map<Role, std::set<std::string>> _reasons;
};

} // namespace cogwick::tiled
