#include "level/LayerNames.h"

#include "core/PlainText.h"
#include "core/Spelling.h"
#include "level/Suggestions.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {

bool LayerNames::has(std::string_view name) const {
    return std::ranges::any_of(*_own, [&](const std::string& own) { return sameWord(own, name); });
}

void LayerNames::note(LevelObject& object, const FieldSpec& field, const Place& place,
                      Problems& problems) {
    constexpr std::size_t mostLayers = 32;
    object.setOwnLayers(_own);
    for (const std::string& name : object.names(field.key)) {
        if (std::ranges::count(field.choices, name) > 0 || has(name)) {
            continue;
        }
        if (field.kind == FieldKind::Choices) {
            _unmet.push_back({name, &field, place});
        } else if (field.choices.size() + _own->size() == mostLayers) {
            problems.error(
                place,
                fmt::format("{} passes the limit of {} collision layers, of which {} are built in",
                            inQuotes(name), mostLayers, field.choices.size()));
        } else {
            _own->push_back(name);
            if (const std::string hint = suggestion(name, field.choices); !hint.empty()) {
                problems.warning(place,
                                 fmt::format("{} makes a new layer{}", inQuotes(name), hint));
            }
        }
    }
}

OwnLayers LayerNames::finish(Problems& problems) const {
    for (const auto& [name, field, place] : _unmet) {
        if (!has(name) && !problems.isFull(Severity::Warning)) {
            std::vector<std::string_view> known = field->choices;
            known.insert(known.end(), _own->begin(), _own->end());
            problems.warning(place, fmt::format("no object is on the layer {}{}", inQuotes(name),
                                                adviceOnWord(name, known, "layers")));
        }
    }
    return *_own;
}

} // namespace cogwick
