#pragma once

#include "cogwick/core/DrawList.h"
#include "cogwick/level/Fields.h"
#include "image/Bitmap.h"
#include "io/FileSource.h"
#include "level/TileGrid.h"

#include <filesystem>
#include <map>

namespace cogwick {

/// The tables of an entry of a level's `tilesets`, and of its `tiles`.
const std::vector<FieldSpec>& tilesetFields();
const std::vector<FieldSpec>& tileFields();

/// The words for each Blend, in its order.
inline constexpr std::array<std::string_view, 4> blendNames{"normal", "add", "multiply", "screen"};

/// From #RRGGBB or #RRGGBBAA.
std::optional<Color> parseColor(std::string_view text);
std::string toText(Color color);

/// Whether the value of a field that `takesFile` is one. It is told by its extension.
bool isFileName(std::string_view value);
/// The scene's `background` or `music`, if that is a file. Otherwise empty.
std::string sceneFile(const FieldValues& scene, std::string_view key);

/// Of its top left pixel, if that is opaque.
std::optional<Color> cornerColorOf(const ImageFile& file);

/// A level's own images, tiles and music. Only the tiles' shapes reach the simulation, so a missing
/// image changes nothing but the picture.
class Artwork {
public:
    Artwork(FileSource source, std::filesystem::path folder)
        : _source(std::move(source)), _folder(std::move(folder)) {}

    // Those that return a text say why the image can't be used, the first time that it is named.
    std::optional<std::string> addImage(const std::string& name,
                                        const std::string& transparent = "");
    std::optional<std::string> addBackground(const std::string& name);
    std::optional<std::string> addMusic(const std::string& name);
    std::optional<std::string> addTileset(FieldValues tileset);
    void addTile(FieldValues tile);

    /// Decodes every image, which reading a level is too hurried to do, and says why each that
    /// fails can't be used. It leaves out those that were refused when they were added.
    std::vector<std::string> decodingFaults() const;

    const FileSource& source() const { return _source; }
    /// Of a file that the level names.
    std::filesystem::path pathOf(std::string name) const;
    /// The proportions of its background image. Zero if they can't be told.
    Vec2 backgroundShape() const { return _backgroundShape; }
    /// Empty if it has none of its own that can be played.
    const std::filesystem::path& music() const { return _music; }
    /// All that were named, found or not.
    const std::vector<std::filesystem::path>& files() const { return _files; }
    /// As they were added.
    const std::vector<FieldValues>& tilesets() const { return _tilesets; }
    const std::vector<FieldValues>& tiles() const { return _tiles; }

    /// These give a placeholder for what they don't know.
    Cutout image(const std::string& name) const;
    Cutout tile(Cell cell, float time) const;
    bool hasTile(std::uint32_t id) const { return sheetOf(id) != nullptr; }
    /// Where a tile is drawn for a cell. One that is larger grows up and to the right.
    RectF areaOf(Cell cell, const RectF& cellArea) const;
    /// The most cells by which any tile reaches out of its own.
    float overhang() const { return _overhang; }
    bool hasShapes(std::uint32_t id) const { return _shapes.contains(id); }
    /// Its collision shapes in the world, or else the whole cell.
    std::vector<Polygon> shapesOf(Cell cell, const RectF& cellArea) const;

private:
    struct Sheet {
        const ImageFile* file;
        std::uint32_t count;
        std::uint32_t columns;
        Vec2 tileSize, margin, spacing; ///< In pixels.
        Vec2 span, offset;              ///< In cells.
    };
    struct Frame {
        std::uint32_t id;
        float end; ///< In seconds from the first's start.
    };

    const std::pair<const std::uint32_t, Sheet>* sheetOf(std::uint32_t id) const;

    FileSource _source;
    std::filesystem::path _folder;
    std::filesystem::path _music;
    std::vector<std::filesystem::path> _files;
    std::vector<FieldValues> _tilesets;
    std::vector<FieldValues> _tiles;
    /// By name and transparent colour. A plain colour has no name.
    std::map<std::pair<std::string, std::string>, ImageFile> _images;
    std::map<std::uint32_t, Sheet> _sheets; ///< By first id.
    std::map<std::uint32_t, std::vector<Frame>> _animations;
    std::map<std::uint32_t, std::vector<Polygon>> _shapes;
    Vec2 _backgroundShape;
    float _overhang = 0;
};

/// A point of the unit square, y up, after a cell's flips.
Vec2 flipped(Vec2 point, unsigned flips);

} // namespace cogwick
