#include "level/Prefab.h"

#include "core/PlainText.h"
#include "level/Placement.h"
#include "level/Suggestions.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

std::size_t bytesOf(const FieldValue& value) {
    std::size_t bytes = sizeof(FieldValue);
    if (const auto* text = std::get_if<std::string>(&value)) {
        bytes += text->size();
    } else if (const auto* points = std::get_if<Polygon>(&value)) {
        bytes += points->size() * sizeof(Vec2);
    } else if (const auto* texts = std::get_if<std::vector<std::string>>(&value)) {
        for (const std::string& each : *texts) {
            bytes += sizeof(std::string) + each.size();
        }
    }
    return bytes;
}

} // namespace

bool isPrefabPath(std::string_view prefab) {
    return sameWord(std::filesystem::path(prefab).extension().string(), ".json");
}

std::string pathFromLevel(std::string path, const std::filesystem::path& folder) {
    std::ranges::replace(path, '\\', '/');
    return (folder / path).lexically_normal().generic_string();
}

void rebaseImages(LevelObject& object, const std::filesystem::path& folder) {
    for (const FieldSpec& field : object.table()) {
        if (field.kind == FieldKind::Image && object.has(field.key) && !folder.empty()) {
            object.set(field.key, pathFromLevel(object.text(field.key), folder));
        }
    }
}

void Prefab::add(LevelObject object) {
    if (!object.name().empty()) {
        _indexByName.emplace(object.name(), _objects.size());
        ++_nameCount;
    }
    _bytes += sizeof(LevelObject);
    for (const FieldSpec& field : object.table()) {
        if (object.isSet(field.key)) {
            _bytes += bytesOf(*object.find(field.key));
            _nameCount += field.kind == FieldKind::Reference ? object.names(field.key).size() : 0;
        }
    }
    _objects.push_back(std::move(object));
}

std::vector<LevelObject> Prefab::copyFor(const ObjectEntry& instance, const std::string& prefix,
                                         const std::filesystem::path& folder,
                                         Problems& problems) const {
    std::vector<LevelObject> objects = _objects;
    if (const JsonValue* overrides = find(instance.members, "overrides")) {
        applyOverrides(objects, *overrides, folder, problems);
    }
    const Placement placement(instance.object);
    for (LevelObject& object : objects) {
        rename(object, prefix);
        placement.apply(object);
    }
    return objects;
}

void Prefab::applyOverrides(std::vector<LevelObject>& objects, const JsonValue& overrides,
                            const std::filesystem::path& folder, Problems& problems) const {
    constexpr std::size_t mostSuggested = 1000;
    ValueReader read(problems);
    if (!read.expect(overrides, JsonKind::Object)) {
        return;
    }
    overrides.forEachMember([&](const JsonValue& name, const JsonValue& changes) {
        const auto named = _indexByName.find(std::string(name.text()));
        if (named == _indexByName.end()) {
            std::vector<std::string_view> names;
            for (const LevelObject& object :
                 std::span(_objects).first(std::min(size(), mostSuggested))) {
                if (!object.name().empty() && !problems.isFull(Severity::Error)) {
                    names.push_back(object.name());
                }
            }
            problems.error(name.place(),
                           fmt::format("the prefab has no object named {}{}", inQuotes(name.text()),
                                       adviceOnName(name.text(), names)));
            return;
        }
        LevelObject& object = objects[named->second];
        std::vector<std::string_view> keys(object.table().size());
        std::ranges::transform(object.table(), keys.begin(), &FieldSpec::key);
        std::erase(keys, "name");
        for (const auto& [key, given] : read.members(changes, keys).value_or(Members{})) {
            const FieldSpec& field = *object.spec(key);
            if (std::optional<FieldValue> value = read.field(given, field)) {
                object.set(key, field.kind == FieldKind::Image
                                    ? pathFromLevel(std::get<std::string>(*value), folder)
                                    : std::move(*value));
            }
        }
    });
}

// A name that isn't one of its own is left for whatever holds the instance.
void Prefab::rename(LevelObject& object, const std::string& prefix) const {
    const auto renamed = [&](const std::string& name) {
        return _indexByName.contains(name) ? prefix + name : name;
    };
    if (!object.name().empty()) {
        object.set("name", renamed(object.text("name")));
    }
    for (const FieldSpec& field : object.table()) {
        if (field.kind != FieldKind::Reference || !object.has(field.key)) {
            continue;
        }
        if (const auto* one = std::get_if<std::string>(object.find(field.key))) {
            object.set(field.key, renamed(*one));
        } else {
            auto names = object.get<std::vector<std::string>>(field.key);
            std::ranges::transform(names, names.begin(), renamed);
            object.set(field.key, std::move(names));
        }
    }
}

} // namespace cogwick
