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
    for (std::size_t end = name.size(); end != 0 && end != std::string::npos;
         end = name.rfind('.', end - 1)) {
        if (const auto found = renamed.find(name.substr(0, end)); found != renamed.end()) {
            return found->second + name.substr(end);
        }
    }
    return name;
}

/// Rewrites the `overrides` of each instance of that prefab. Returns how their parts are now known
/// from outside.
Renamed followInInstances(LevelDocument& document, const std::string& prefab,
                          const Renamed& renamed) {
    Renamed outside;
    for (std::size_t index = 0; index < document.size(); ++index) {
        const LevelDocument::Entry entry = document.at(index);
        if (!entry.read || entry.read->role() != EntityRole::Prefab || !entry.read->has("prefab") ||
            entry.read->text("prefab") != prefab) {
            continue;
        }
        for (const auto& [before, after] : entry.read->name().empty() ? Renamed() : renamed) {
            outside[fmt::format("{}.{}", entry.read->name(), before)] =
                fmt::format("{}.{}", entry.read->name(), after);
        }
        if (const Json* overrides = memberOf(entry.json, "overrides");
            overrides != nullptr && overrides->is_object()) {
            Json followed = Json::object();
            for (const auto& [part, changes] : overrides->items()) {
                followed[newNameOf(part, renamed)] = changes;
            }
            Json instance = entry.json;
            setMember(instance, "overrides", std::move(followed));
            document.set(index, std::move(instance));
        }
    }
    return outside;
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
    const std::string opened = document.openPrefab();
    std::vector<std::string> holders{""}; // The level, and each prefab.
    if (!opened.empty()) {
        for (const auto& [name, definition] : memberOf(document.head(), "prefabs")->items()) {
            holders.push_back(name);
        }
    }
    // Outward from what is open. The bound is for prefabs that hold each other.
    std::vector<std::pair<std::string, Renamed>> due{{opened, renamed}};
    for (std::size_t next = 0; next < due.size() && next <= 2 * holders.size(); ++next) {
        const auto [prefab, names] = due[next];
        document.open(prefab);
        for (std::size_t index = 0; index < document.size(); ++index) {
            relink(document, index, names);
        }
        if (prefab.empty()) {
            renameInRoute(document, names);
            continue;
        }
        for (const std::string& holder : holders) {
            document.open(holder);
            if (document.openPrefab() != holder) { // It is in a file.
                continue;
            }
            if (Renamed outside = followInInstances(document, prefab, names); !outside.empty()) {
                due.emplace_back(holder, std::move(outside));
            }
        }
    }
    document.open(opened);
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
