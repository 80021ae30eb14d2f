#pragma once

#include "import/guessing/Role.h"
#include "import/guessing/TileForm.h"
#include "import/map/Map.h"
#include "io/FileSource.h"

#include <map>

namespace cogwick::maps {

/// The shape of each tile: the one that its author gave it, or else in another game's map, the one
/// that its picture has. Each image is decoded once, when it is first asked about.
class TileShapes {
public:
    /// Images are found in `source`, from `folder`.
    TileShapes(const Map& map, bool isForeign, const FileSource& source,
               std::filesystem::path folder)
        : _map(map), _isForeign(isForeign), _source(source), _folder(std::move(folder)) {}

    const TileForm& formOf(std::uint32_t id);
    /// In that role, as Map::unitShapesOf() gives them. None if nothing tells.
    std::vector<Polygon> shapesOf(std::uint32_t id, Role role);
    /// Whether only its name says that it is a slope. Its shape then rises to the right.
    bool isSlopeByName(std::uint32_t id) const;

private:
    /// Null if it can't be decoded, or if too much has been.
    const Bitmap* bitmapOf(const Image& image);

    const Map& _map;
    bool _isForeign;
    const FileSource& _source;
    std::filesystem::path _folder;
    std::map<std::string, std::optional<Bitmap>> _bitmaps;
    float _pixels = 0;
    std::map<std::uint32_t, TileForm> _forms;
};

} // namespace cogwick::maps
