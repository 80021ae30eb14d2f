#include "import/guessing/LabelRoles.h"

#include "core/PlainText.h"
#include "import/guessing/Words.h"

#include <fmt/format.h>

namespace cogwick::maps {
namespace {

constexpr std::string_view layerNoun = "layer";

bool canBeGuessedFromWords(Role role, std::string_view noun) {
    // A layer named "player" holds more than the start.
    return role != Role::Solid && !(role == Role::Player && noun == layerNoun);
}

std::string_view nounFor(LabelKind kind) {
    if (kind == LabelKind::Class) {
        return "class";
    }
    return kind == LabelKind::Name ? "name" : "property";
}

} // namespace

Role LabelRoles::ofLayer(const Layer& layer) {
    if (const auto known = _layerRoles.find(&layer); known != _layerRoles.end()) {
        return known->second;
    }
    Role role = of(layer, layerNoun);
    for (const Labels& group : layer.groups) {
        if (role == Role::None) {
            role = of(group, layerNoun);
        }
    }
    _layerRoles[&layer] = role;
    return role;
}

Role LabelRoles::of(const Labels& labels, std::string_view noun) {
    if (const Role listed = _overrules.roleListedFor(labels); listed != Role::None) {
        return listed;
    }
    for (const LabelKind kind : surestLabelsFirst) {
        for (const Meaning& meaning : meanings()) {
            if (_overrules.has(meaning.role) || !canBeGuessedFromWords(meaning.role, noun)) {
                continue;
            }
            const std::string_view label = labelWithWord(labels, kind, meaning.words);
            if (!label.empty()) {
                _notes.addReason(meaning.role,
                                 fmt::format("the {} {} {}", noun, nounFor(kind), inQuotes(label)));
                return meaning.role;
            }
        }
    }
    const Property* body = labels.find("bodyType");
    if (body != nullptr && sameWord(body->value, "dynamic") && !_overrules.has(Role::Crate)) {
        _notes.addReason(Role::Crate, "a dynamic bodyType");
        return Role::Crate;
    }
    return Role::None;
}

} // namespace cogwick::maps
