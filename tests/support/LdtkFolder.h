#pragma once

#include "support/TiledFolder.h"

#include <fmt/ranges.h>

namespace cogwick {

/// Writes LDtk projects round that folder's sheet.png. A level is 20 by 12 cells of 16 pixels,
/// which make a metre each.
class LdtkFolder : public TiledFolder {
protected:
    using Parts = std::vector<std::string>;

    /// The uids of the definitions. Layers are from front to back.
    enum Uid : std::uint8_t { Sheet = 1, Things, Cells, Paint, Far, Standing };

    static std::string field(const std::string& name, const std::string& json) {
        return fmt::format(R"({{"__identifier": "{}", "__value": {}}})", name, json);
    }
    /// It is one cell large, and stands at the bottom of that one.
    static std::string entity(const std::string& name, int column, int row,
                              const Parts& fields = {}, const std::string& more = "") {
        return fmt::format(
            R"({{"__identifier": "{0}", "iid": "{0}", "defUid": {1}, "px": [{2}, {3}], {4} "fieldInstances": [{5}]}})",
            name, int{Standing}, 16 * column + 8, 16 * row + 16, more, fmt::join(fields, ","));
    }
    static std::string instance(const char* name, const char* type, Uid uid,
                                const std::string& more) {
        return fmt::format(
            R"({{"__identifier": "{}", "__type": "{}", "layerDefUid": {}, "__gridSize": 16, "__cWid": 20, "__cHei": 12, {}}})",
            name, type, int{uid}, more);
    }
    static std::string entities(const Parts& list) {
        return instance("Entities", "Entities", Things,
                        fmt::format(R"("entityInstances": [{}])", fmt::join(list, ",")));
    }
    /// From the lowest rows, as digits: 1 is dirt, 2 a ladder, 3 a hazard and 4 a one-way platform.
    static std::string intGrid(Parts rows = {std::string(20, '1'), std::string(20, '1')}) {
        rows.insert(rows.begin(), 12 - rows.size(), "");
        std::string values;
        for (std::string& row : rows) {
            row.resize(20, ' ');
            std::ranges::replace(row, ' ', '0');
            values += row;
        }
        return instance("Cells", "IntGrid", Cells,
                        fmt::format(R"("intGridCsv": [{}])", fmt::join(values, ",")));
    }
    static std::string tiles(const std::string& list, Uid uid = Paint) {
        return instance(
            "Deco", "Tiles", uid,
            fmt::format(R"("__tilesetDefUid": {}, "gridTiles": [{}])", int{Sheet}, list));
    }
    /// `corner` counts whole levels.
    static std::string room(const std::string& name, Vec2 corner, const Parts& layers,
                            const std::string& more = "") {
        return fmt::format(
            R"({{"identifier": "{}", "worldX": {}, "worldY": {}, "pxWid": 320, "pxHei": 192, {} "fieldInstances": [{}], "layerInstances": {}}})",
            name, 320 * corner.x, 192 * corner.y, more, field("cogwick_scale", "16"),
            layers.empty() ? "null" : fmt::format("[{}]", fmt::join(layers, ",")));
    }
    static std::string world(const Parts& rooms, const std::string& layout = "GridVania") {
        return fmt::format(R"("worldLayout": "{}", "levels": [{}])", layout,
                           fmt::join(rooms, ",\n"));
    }
    static std::string project(const std::string& worlds, const std::string& image = "sheet.png") {
        return R"({"jsonVersion": "1.5.3", "defs": {
            "tilesets": [{"uid": 1, "relPath": ")" +
               image + R"(", "pxWid": 32, "pxHei": 16, "tileGridSize": 16}],
            "layers": [{"uid": 2}, {"uid": 3, "intGridValuesGroups": [{"uid": 1, "identifier": "hazards"}], "intGridValues": [
                {"value": 1, "identifier": "dirt", "color": "#00FF00"}, {"value": 2, "identifier": "ladder"},
                {"value": 3, "identifier": "goo", "groupUid": 1}, {"value": 4, "identifier": "one_way"}]},
                {"uid": 4}, {"uid": 5, "parallaxFactorX": 0.5, "parallaxScaling": false}],
            "entities": [{"uid": 6, "width": 16, "height": 16, "pivotX": 0.5, "pivotY": 1, "tileRenderMode": "FitInside"}]},
            )" +
               worlds + "}";
    }

    /// Returns its path.
    std::string writeProject(const std::string& text) const {
        return folder.write("world.ldtk", text);
    }

    const std::string hero = entity("Player", 2, 9);
};

} // namespace cogwick
