#pragma once

#include "import/ldtk/Definitions.h"

namespace cogwick::ldtk {

/// Turns entities into objects. One serves a whole map, since they refer to each other by iid.
class EntityReader {
public:
    explicit EntityReader(Definitions& defs) : _defs(defs) {}

    /// `grid` is the size of its layer's cells, in which its points are given.
    Object read(const Node& entity, float grid);
    /// Those of an entity or a level.
    void readFields(const Node& owner, float grid, maps::Labels& labels);

private:
    std::uint32_t idOf(const std::string& iid);
    void readPicture(const Node& tile, const Definitions::EntityDef& def, Object& object);

    Definitions& _defs;
    std::map<std::string, std::uint32_t> _ids;
};

} // namespace cogwick::ldtk
