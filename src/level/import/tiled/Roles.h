#pragma once

#include "level/import/tiled/TiledMap.h"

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
    bool isOverruled(Role role) const { return _overruled.contains(role); }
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

/// Whether one of the words of its name or class, or of a property that is set, is one of these.
/// "isSpike", "Spikes 2" and "SPIKE" all have the word "spike".
bool mentions(const Labels& labels, std::initializer_list<std::string_view> words);

} // namespace cogwick::tiled
