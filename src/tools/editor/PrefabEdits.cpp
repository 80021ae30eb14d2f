#include "tools/editor/PrefabEdits.h"

#include "io/Encoding.h"
#include "io/TextFile.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick::edits {
namespace {

void setPrefab(LevelDocument& document, const std::string& name, Json definition) {
    Json head = document.head();
    Json prefabs = prefabsOf(head);
    prefabs[name] = std::move(definition);
    setMember(head, "prefabs", std::move(prefabs));
    document.setHead(std::move(head));
}

/// A joint with no place of its own can't be caught in a box, yet belongs with its bodies.
Selection withTheirJoints(const LevelDocument& document, Selection selection) {
    std::set<std::string> names;
    for (const std::size_t index : selection) {
        names.insert(nameOf(document, index));
    }
    for (std::size_t index = 0; index < document.size(); ++index) {
        const std::optional<LevelObject>& object = document.at(index).read;
        if (object && isJoint(object->schema()) && object->has("a") &&
            names.contains(object->text("a")) && object->has("b") &&
            names.contains(object->text("b"))) {
            selection.insert(index);
        }
    }
    return selection;
}

} // namespace

const EntitySchema* schemaOfInstances(const Schemas& schemas) {
    const auto found = std::ranges::find(schemas, EntityRole::Prefab, &EntitySchema::role);
    return found != schemas.end() ? *found : nullptr;
}

Json prefabFromFile(const std::filesystem::path& file, const std::string& levelFile) {
    Json definition = parseJson(toUtf8(readFileBytes(file)), file.string());
    setMember(definition, "$schema", nullptr);
    setMember(definition, "format", nullptr);
    moveToFolder(definition, file.parent_path(), std::filesystem::path(levelFile).parent_path());
    return definition;
}

std::string definePrefab(LevelDocument& document, const std::string& name, Json definition) {
    std::string free = name;
    for (int number = 2; prefabIn(document.head(), free) != nullptr; ++number) {
        free = fmt::format("{}{}", name, number);
    }
    setPrefab(document, free, std::move(definition));
    return free;
}

std::optional<std::size_t> makePrefab(LevelDocument& document, const Shapes& shapes,
                                      Selection selection, const std::string& name) {
    std::erase_if(selection, [&](std::size_t index) {
        return !document.at(index).read || document.at(index).read->role() == EntityRole::Player;
    });
    if (selection.empty()) {
        return std::nullopt;
    }
    selection = withTheirJoints(document, selection);
    // Under its middle, so that it stands where it is put; and on the grid, so that its parts stay
    // so.
    const RectF bounds = shapes.boundsOf(selection);
    const Vec2 origin{std::round(2 * bounds.center().x) / 2, bounds.min.y};
    move(document, selection, -origin);
    Json objects = Json::array();
    Renamed renamed;
    for (const std::size_t index : selection) {
        objects.push_back(document.at(index).json);
        renamed[nameOf(document, index)] = "";
    }
    renamed.erase("");
    erase(document, selection);
    std::string stem = name;
    std::ranges::replace(stem, '.', '-'); // A dot parts an instance's name from its part's.
    const std::string instanceName = freeName(document, stem);
    for (auto& [before, after] : renamed) {
        after = fmt::format("{}.{}", instanceName, before);
    }
    followRenaming(document, renamed);
    const std::string prefab = definePrefab(document, stem, {{"objects", objects}});
    return add(document, *schemaOfInstances(document.schemas()), origin,
               {{"name", instanceName}, {"prefab", prefab}});
}

Selection unpack(LevelDocument& document, const Shapes& shapes, std::size_t index) {
    const std::string instanceName = nameOf(document, index);
    const std::vector<LevelObject> parts = shapes.partsOf(index);
    Selection added;
    Renamed inside;
    Renamed outside;
    document.erase(index);
    for (LevelObject part : parts) {
        if (const std::string name(part.name()); !name.empty()) {
            inside[name] = document.find(name) == nullptr ? name : freeName(document, name);
            outside[fmt::format("{}.{}", instanceName, name)] = inside[name];
            part.set("name", inside[name]);
        }
        Json json = toJson(part);
        for (const FieldSpec& field : part.table()) { // Turning it has set some to what they were.
            if (field.frame != FieldFrame::None && field.kind == FieldKind::Vector &&
                field.fallback == FieldValue(Vec2{}) && part.pair(field.key) == Vec2{}) {
                setMember(json, field.key, nullptr);
            }
        }
        added.insert(document.append(std::move(json)));
    }
    for (const std::size_t part : added) {
        relink(document, part, inside);
    }
    followRenaming(document, outside);
    return added;
}

std::string takeInPrefab(LevelDocument& document, std::size_t index, const std::string& levelFile) {
    const LevelObject& instance = document.at(index).read.value();
    std::string name = instance.has("prefab") ? instance.text("prefab") : "";
    const std::filesystem::path folder = std::filesystem::path(levelFile).parent_path();
    if (const Json* known = prefabIn(document.head(), name)) {
        if (const Json* file = memberOf(*known, "file"); file != nullptr && file->is_string()) {
            setPrefab(document, name, prefabFromFile(folder / file->get<std::string>(), levelFile));
        }
        return name;
    }
    std::string inLevel = definePrefab(document, std::filesystem::path(name).stem().string(),
                                       prefabFromFile(folder / name, levelFile));
    for (std::size_t other = 0; other < document.size(); ++other) {
        if (const std::optional<LevelObject>& object = document.at(other).read;
            object && object->role() == EntityRole::Prefab && object->has("prefab") &&
            object->text("prefab") == name) {
            put(document, other, "prefab", inLevel);
        }
    }
    return inLevel;
}

} // namespace cogwick::edits
