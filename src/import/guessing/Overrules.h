#pragma once

#include "import/guessing/Role.h"
#include "import/map/Map.h"

#include <map>
#include <string>
#include <vector>

namespace cogwick::maps {

/// The roles that a map gives outright, with a property such as `cogwick.hazards = Thorns, Pit`.
/// Such a role is never guessed.
class Overrules {
public:
    /// The map must outlive it.
    explicit Overrules(const Map& map);

    bool has(Role role) const { return _lists.contains(role); }
    /// The role whose list has its name or its class, or else None.
    Role roleListedFor(const Labels& labels) const;
    /// A warning for each listed name that nothing in the map has.
    std::vector<std::string> unknownNames() const;

private:
    const Map& _map;
    std::map<Role, std::vector<std::string>> _lists;
};

} // namespace cogwick::maps
