#include "import/guessing/Overrules.h"

#include "core/PlainText.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

namespace cogwick::maps {
namespace {

std::vector<std::string> namesInList(const std::string& commaSeparated) {
    std::vector<std::string> names;
    std::istringstream list(commaSeparated);
    for (std::string name; std::getline(list, name, ',');) {
        if (!trimmed(name).empty()) {
            names.emplace_back(trimmed(name));
        }
    }
    return names;
}

std::vector<std::string_view> namesAndClassesIn(const Map& map) {
    std::set<std::string_view> names;
    const auto learn = [&](const Labels& labels) { names.insert({labels.name, labels.type}); };
    for (const Layer& layer : map.layers) {
        learn(layer);
        std::ranges::for_each(layer.groups, learn);
        std::ranges::for_each(layer.objects, learn);
    }
    for (const auto& [first, tileset] : map.tilesets) {
        for (const auto& [id, tile] : tileset.tiles) {
            learn(tile);
        }
    }
    return {names.begin(), names.end()};
}

} // namespace

Overrules::Overrules(const Map& map) : _map(map) {
    for (const Meaning& meaning : meanings()) {
        if (const Property* given = map.find(meaning.overrulingKey)) {
            _lists[meaning.role] = namesInList(given->value);
        }
    }
}

Role Overrules::roleListedFor(const Labels& labels) const {
    for (const auto& [role, names] : _lists) {
        for (const std::string& name : names) {
            if (sameWord(name, labels.name) || sameWord(name, labels.type)) {
                return role;
            }
        }
    }
    return Role::None;
}

std::vector<std::string> Overrules::unknownNames() const {
    const std::vector<std::string_view> known = namesAndClassesIn(_map);
    std::vector<std::string> warnings;
    for (const auto& [role, names] : _lists) {
        for (const std::string& name : names) {
            const auto isIt = [&](std::string_view other) { return sameWord(name, other); };
            if (!isIt("none") && std::ranges::none_of(known, isIt)) {
                warnings.push_back(fmt::format("{}: no layer, class or object is named {}{}",
                                               meaningOf(role).overrulingKey, inQuotes(name),
                                               suggestion(name, known)));
            }
        }
    }
    return warnings;
}

} // namespace cogwick::maps
