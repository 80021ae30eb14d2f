#pragma once

#include "cogwick/core/DrawList.h"
#include "io/Problems.h"
#include "level/TileGrid.h"

#include <filesystem>
#include <map>

/// A Tiled map as plain data, whatever its spelling and age. Lengths are in pixels, with y down.
namespace cogwick::tiled {

class File;

struct Property {
    std::string name;
    std::string value;
    bool isLink = false; ///< The value is an object's id.
};

/// What the author called something and said of it.
struct Labels {
    std::string name{};
    std::string type{}; ///< Or class, as 1.9 has it.
    std::vector<Property> properties{};

    /// In any letter case. Null if there is none.
    const Property* find(std::string_view property) const;
    /// Takes the other's class and properties, where it has none of its own.
    void inherit(const Labels& other);
};

struct Object : Labels {
    enum class Shape : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline, Text };

    std::uint32_t id = 0;
    Shape shape = Shape::Rectangle;
    Vec2 position{}; ///< Of its anchor.
    Vec2 size{};
    float rotation = 0; ///< Degrees, clockwise about the anchor.
    Polygon points{};   ///< From the anchor.
    Cell tile{};
    bool visible = true;
    Place place{};

    /// From a point in its own frame.
    Vec2 placed(Vec2 local) const { return position + rotated(local, toRadians(rotation)); }
    /// Its polygon, line, rectangle or ellipse, placed. A point and a tile have none.
    Polygon outline() const;
};

struct Image {
    std::string path{}; ///< From the map's folder. Empty if there is none.
    Vec2 size{};
    std::optional<Color> transparent{};
};

struct Tile : Labels {
    Image image{}; ///< In a collection.
    RectF part{};  ///< Of that image.
    std::vector<Object> shapes{};
    std::vector<Vec2> frames{}; ///< The id in its tileset, and seconds.
};

struct Tileset {
    std::uint32_t first = 1;
    std::uint32_t count = 0;      ///< Up to and with its highest id.
    std::filesystem::path file{}; ///< Empty if it is embedded.
    Image image{};
    Vec2 tileSize{};
    float margin = 0;
    float spacing = 0;
    std::uint32_t columns = 1;
    Vec2 offset{};
    Vec2 anchor{0, 1}; ///< Of its tiles as objects, in shares of their size.
    bool fitsGrid = false;
    std::map<std::uint32_t, Tile> tiles{}; ///< By their id within it.
    Place place{};
};

/// With all that its groups pass down to it.
struct Layer : Labels {
    enum class Kind : std::uint8_t { Tiles, Objects, Image };

    Kind kind = Kind::Tiles;
    std::vector<Labels> groups{}; ///< From the innermost out.
    Vec2 offset{};                ///< For tiles, of the grid's top left.
    Vec2 parallax{1, 1};
    Color tint{};
    bool visible = true;
    TileGrid grid{};
    std::vector<Object> objects{}; ///< From back to front.
    Image image{};
    bool repeatsInX = false;
    bool repeatsInY = false;
    Place place{};
};

struct Map : Labels {
    Vec2 cell{};
    Vec2 size{}; ///< Zero if it is infinite.
    std::optional<Color> background{};
    Vec2 parallaxOrigin{};
    std::map<std::uint32_t, Tileset> tilesets{}; ///< By first id.
    std::vector<Layer> layers{};                 ///< From back to front.
    Place place{};

    /// These take a global id, and are null if nothing is known of it.
    const Tileset* tilesetOf(std::uint32_t id) const;
    const Tile* tile(std::uint32_t id) const;
    Vec2 sizeOfTile(std::uint32_t id) const;
    /// Its collision shapes, from (0, 0) at the tile's lower left to (1, 1), with y up.
    std::vector<Polygon> unitShapesOf(std::uint32_t id) const;
};

/// Throws FileError. Appends every other file that it refers to.
Map readMap(const File& file, std::vector<std::filesystem::path>& files);

} // namespace cogwick::tiled
