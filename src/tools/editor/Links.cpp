#include "tools/editor/Links.h"

#include "core/PlainText.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick::edits {
namespace {

void putNames(LevelDocument& document, std::size_t index, std::string_view key,
              const std::vector<std::string>& names) {
    put(document, index, key,
        names.empty()
            ? std::nullopt
            : std::optional(names.size() == 1 ? FieldValue(names.front()) : FieldValue(names)));
}

/// "cart.wheel" follows the prefab "cart".
std::string newNameOf(const std::string& name, const Renamed& renamed) {
    const std::size_t end =
        renamed.contains(name) ? name.size() : std::min(name.find('.'), name.size());
    const auto found = renamed.find(name.substr(0, end));
    return found != renamed.end() ? found->second + name.substr(end) : name;
}

void renameInRoute(LevelDocument& document, const Renamed& renamed) {
    Json head = document.head();
    Json* route = memberOf(head, "route");
    if (route == nullptr) {
        return;
    }
    for (Json& step : *route) {
        Json* until = memberOf(step, "until");
        for (Json* name :
             {memberOf(step, "of"), until != nullptr ? memberOf(*until, "object") : nullptr}) {
            if (name != nullptr && name->is_string()) {
                *name = newNameOf(name->get<std::string>(), renamed);
            }
        }
    }
    document.setHead(std::move(head));
}

} // namespace

std::string nameOf(const LevelDocument& document, std::size_t index) {
    return document.at(index).read ? std::string(document.at(index).read->name()) : "";
}

std::string freeName(const LevelDocument& document, std::string stem) {
    stem.erase(stem.find_last_not_of("0123456789") + 1);
    std::string name = stem;
    for (int number = 2; name.empty() || document.find(name) != nullptr; ++number) {
        name = fmt::format("{}{}", stem, number);
    }
    return name;
}

std::string nameFor(LevelDocument& document, const Target& target) {
    if (nameOf(document, target.index).empty()) {
        const LevelObject& entry = document.at(target.index).read.value();
        std::string stem = target.isPart
                               ? std::filesystem::path(entry.text("prefab")).stem().string()
                               : std::string(entry.type());
        stem[0] = lowerCase(stem[0]);
        put(document, target.index, "name", freeName(document, stem));
    }
    const std::string name = nameOf(document, target.index);
    return target.isPart ? fmt::format("{}.{}", name, target.object.name()) : name;
}

void relink(LevelDocument& document, std::size_t index, const Renamed& renamed) {
    const std::optional<LevelObject> object = document.at(index).read;
    for (const FieldSpec& field : object ? object->table() : std::span<const FieldSpec>()) {
        if (field.kind != FieldKind::Reference) {
            continue;
        }
        const std::span<const std::string> before = object->names(field.key);
        std::vector<std::string> after;
        for (const std::string& name : before) {
            after.push_back(newNameOf(name, renamed));
        }
        if (!std::ranges::equal(before, after)) {
            putNames(document, index, field.key, after);
        }
    }
}

void followRenaming(LevelDocument& document, const Renamed& renamed) {
    for (std::size_t index = 0; index < document.size(); ++index) {
        relink(document, index, renamed);
    }
    if (document.openPrefab().empty()) {
        renameInRoute(document, renamed);
    }
}

const FieldSpec* linkFieldOf(const LevelDocument& document, std::size_t index) {
    const std::optional<LevelObject>& object = document.at(index).read;
    const std::span<const FieldSpec> table =
        object ? object->table() : std::span<const FieldSpec>();
    const FieldSpec* chosen = nullptr;
    for (const FieldSpec& field : table) {
        if (field.kind != FieldKind::Reference || field.key == "mount") {
            continue;
        }
        if (field.key == "target" || (!field.takesList && !object->has(field.key))) {
            return &field;
        }
        chosen = &field;
    }
    return chosen;
}

std::string whyNotLinked(const LevelDocument& document, std::size_t from, const Target& to) {
    const FieldSpec* field = linkFieldOf(document, from);
    if (field == nullptr || from == to.index || to.object.role() == EntityRole::Prefab) {
        return "type a name in the panel, or click something else";
    }
    if (to.isPart && to.object.name().empty()) {
        return "that part of the prefab has no name";
    }
    if (!field->choices.empty() && std::ranges::count(field->choices, to.object.type()) == 0) {
        return "it must be a " + std::string(field->choices.front());
    }
    const auto find = [&](const std::string& name) { return document.find(name); };
    // A check may tell two objects apart by their addresses.
    const LevelObject& named = to.isPart ? to.object : *document.at(to.index).read;
    std::string cause =
        field->whyNot != nullptr ? field->whyNot(*document.at(from).read, named, find) : "";
    constexpr std::string_view noName = R"("")";
    return cause.starts_with(noName) ? cause.replace(0, noName.size(), "it") : cause;
}

void link(LevelDocument& document, std::size_t from, const Target& to) {
    const std::string name = nameFor(document, to);
    const FieldSpec& field = *linkFieldOf(document, from);
    const std::span<const std::string> kept =
        field.takesList ? document.at(from).read->names(field.key) : std::span<const std::string>();
    std::vector<std::string> names(kept.begin(), kept.end());
    if (std::erase(names, name) == 0) {
        names.push_back(name);
    }
    putNames(document, from, field.key, names);
}

} // namespace cogwick::edits
