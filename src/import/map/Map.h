#pragma once

#include "cogwick/core/DrawList.h"
#include "io/Problems.h"
#include "level/TileGrid.h"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// A tile map as plain data, whichever editor made it. A format's reader fills it in, and the rest
/// of the import sees nothing else. Lengths are in pixels, with y down.
namespace cogwick::maps {

struct Property {
    std::string name;
    std::string value;
    bool isLink = false; ///< The value is an object's id.
    Polygon points{};    ///< Places in its layer, in place of a value.
};

/// What the author called something and said of it.
struct Labels {
    std::string name{};
    std::string type{}; ///< Its class: the kind of thing that it is.
    std::vector<Property> properties{};

    /// In any letter case. Null if there is none.
    const Property* find(std::string_view property) const;
    /// Takes the other's class and properties, where it has none of its own.
    void inherit(const Labels& other);
};

/// A shape or a tile that is placed freely, and not in a grid.
struct Object : Labels {
    enum class Shape : std::uint8_t { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };

    std::uint32_t id = 0;
    Shape shape = Shape::Rectangle;
    Vec2 position{}; ///< Of its anchor: a shape's top left, or for a tile what its tileset says.
    Vec2 size{};
    float rotation = 0; ///< Degrees, clockwise about the anchor.
    Polygon points{};   ///< From the anchor.
    Cell tile{};        ///< Id 0 if it is a plain shape.
    /// Where its tile is drawn, in shares of its size from its top left.
    RectF picture{{0, 0}, {1, 1}};
    Vec2 copies{1, 1}; ///< How many of its tile fill that, each way.
    float opacity = 1;
    bool visible = true;
    Place place{}; ///< In the file, for messages.

    /// Before Tiled had points, a rectangle with no size served as one.
    bool isPoint() const { return size == Vec2{} && points.empty(); }
    /// Where a point that is given from the anchor lies in the layer.
    Vec2 placed(Vec2 local) const { return position + rotated(local, toRadians(rotation)); }
    /// Its polygon, line, rectangle, ellipse or capsule, placed. A point and a tile have none.
    Polygon outline() const;
};

struct Image {
    std::string path{}; ///< From the map's folder. Empty if there is none.
    Vec2 size{};
    std::optional<Color> transparent{};
    std::optional<Color> color{}; ///< A plain one, in place of a file.

    bool exists() const { return !path.empty() || color; }
};

/// The largest part of a rectangle of that `size` that has those `proportions`, in shares of it.
/// `pivot` says toward where it lies: (0.5, 0.5) is the middle.
RectF fitInside(Vec2 size, Vec2 proportions, Vec2 pivot);

/// What a tileset says of one of its tiles. Most have nothing said of them.
struct Tile : Labels {
    Image image{};                ///< Its own, if its tileset is a collection and not one sheet.
    RectF part{};                 ///< Of that image.
    std::vector<Object> shapes{}; ///< For collisions.
    std::vector<Vec2> frames{};   ///< Of its animation: x is an id in its tileset, y is seconds.
};

struct Tileset {
    std::uint32_t first = 1;      ///< The map's id for its tile 0.
    std::uint32_t count = 0;      ///< One more than its highest id.
    std::filesystem::path file{}; ///< Empty if it is embedded.
    Image image{};
    Vec2 tileSize{};
    float margin = 0;  ///< Round the sheet.
    float spacing = 0; ///< Between tiles.
    std::uint32_t columns = 1;
    Vec2 offset{};                         ///< By which its tiles are drawn out of place.
    Vec2 anchor{0, 1};                     ///< Of its tiles as objects, in shares of their size.
    bool fitsGrid = false;                 ///< Its tiles are drawn at the size of the map's cells.
    bool keepsProportions = false;         ///< Of its tiles, where they are drawn at another size.
    std::map<std::uint32_t, Tile> tiles{}; ///< By their id within it.
    Place place{};
};

/// Its offset, parallax, tint and visibility include those of the groups round it.
struct Layer : Labels {
    enum class Kind : std::uint8_t { Tiles, Objects, Image };

    /// Marks are what its editor keeps for meaning, and art what it paints to suit them.
    enum class Use : std::uint8_t { Unsaid, Marks, Art };

    Kind kind = Kind::Tiles;
    Use use = Use::Unsaid;
    std::vector<Labels> groups{}; ///< From the innermost out.
    Vec2 offset{};                ///< For tiles, of the grid's top left.
    Vec2 parallax{1, 1};
    Vec2 parallaxOrigin{};
    Color tint{};
    Blend blend = Blend::Normal;
    bool visible = true;
    Vec2 cell{}; ///< The size of one.
    TileGrid grid{};
    std::vector<Object> objects{}; ///< From back to front.
    Image image{};
    bool repeatsInX = false;
    bool repeatsInY = false;
    Place place{};

    /// In the map.
    Vec2 cornerOfCell(std::size_t column, std::size_t row) const;
    /// At that pixel of the map. Empty outside its grid.
    Cell cellAt(Vec2 pixel) const;
};

struct Map : Labels {
    Vec2 cell{}; ///< The size of one, in the layers that matter.
    Vec2 size{}; ///< Zero if it is infinite.
    std::optional<Color> background{};
    /// If it is several levels side by side, their areas, from the one to start in.
    std::vector<RectF> rooms{};
    std::map<std::uint32_t, Tileset> tilesets{}; ///< By first id.
    std::vector<Layer> layers{};                 ///< From back to front.
    std::vector<std::string> remarks{};          ///< On choices that its reader made.
    Place place{};

    /// What an object fills in its layer, with the angle clockwise. A polygon's is upright.
    RotatedRectF rectOf(const Object& object) const;
    /// Likewise for its tile's picture.
    RotatedRectF pictureOf(const Object& object) const;

    /// These take the id that a Cell has, and are null if nothing is known of it.
    const Tileset* tilesetOf(std::uint32_t id) const;
    const Tile* tile(std::uint32_t id) const;
    Vec2 sizeOfTile(std::uint32_t id) const;
    /// Where it is drawn for a cell of that size, from the cell's lower left, with y up.
    RectF areaOfTile(std::uint32_t id, Vec2 cellSize) const;
    /// Its collision shapes, from (0, 0) at the tile's lower left to (1, 1), with y up.
    std::vector<Polygon> unitShapesOf(std::uint32_t id) const;
};

} // namespace cogwick::maps
