#include "level/PrefabLibrary.h"

#include "core/PlainText.h"
#include "io/Encoding.h"
#include "io/TextFile.h"
#include "level/Suggestions.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

std::string prefixOf(const LevelObject& instance, std::size_t entryIndex) {
    return instance.name().empty() && instance.has("prefab")
               ? fmt::format("{}#{}.",
                             std::filesystem::path(instance.text("prefab")).stem().string(),
                             entryIndex)
               : fmt::format("{}.", instance.name());
}

} // namespace

PrefabLibrary::PrefabLibrary(LevelBuilder& builder) : _builder(builder) {
    _scopes.push_back({&builder.problems(), {}});
}

void PrefabLibrary::define(const JsonValue& prefabs) {
    Scope& level = _scopes.front();
    declare(prefabs, level);
    for (const auto& [name, definition] : level.definitions) {
        resolve(*definition, definition->json.place(), level);
    }
}

void PrefabLibrary::declare(const JsonValue& prefabs, Scope& scope) {
    constexpr std::size_t mostPrefabs = 10'000;
    if (!ValueReader(*scope.problems).expect(prefabs, JsonKind::Object)) {
        return;
    }
    if (_definitions.size() + prefabs.size() > mostPrefabs) {
        scope.problems->error(prefabs.place(), "passes the limit of 10,000 prefabs");
        return;
    }
    prefabs.forEachMember([&](const JsonValue& key, const JsonValue& json) {
        Definition& definition =
            _definitions.emplace_back(Definition{std::string(key.text()), json, &scope});
        if (!scope.definitions.insert_or_assign(definition.name, &definition).second) {
            scope.problems->warning(key.place(), "repeated key; the last one wins");
        }
    });
}

const Prefab* PrefabLibrary::named(const std::string& name, const Place& place, Scope& scope) {
    for (const Scope* around = &scope; around != nullptr; around = around->outer) {
        if (const auto found = around->definitions.find(name); found != around->definitions.end()) {
            return resolve(*found->second, place, scope);
        }
    }
    if (isPrefabPath(name)) {
        return inFile(name, place, scope);
    }
    std::vector<std::string_view> known;
    for (const Scope* around = &scope;
         around != nullptr && !scope.problems->isFull(Severity::Error); around = around->outer) {
        for (const auto& [each, definition] : around->definitions) {
            known.emplace_back(each);
        }
    }
    scope.problems->error(
        place,
        fmt::format("no prefab is named {}{}", inQuotes(name),
                    known.empty() ? R"(; add it to "prefabs", or give the path of its .json file)"
                                  : adviceOnName(name, known)));
    return nullptr;
}

const Prefab* PrefabLibrary::inFile(const std::string& path, const Place& place, Scope& scope) {
    constexpr std::size_t mostFiles = 1000;
    const std::filesystem::path fromLevel = pathFromLevel(path, scope.folder);
    if (_files.size() == mostFiles || _fileBytes > maxFileMebibytes << 20U) {
        scope.problems->error(place,
                              "passes the limit for prefabs' files: 1,000, and 64 MiB in all");
        return nullptr;
    }
    const auto [entry, isNew] =
        _files.try_emplace((_builder.folder() / fromLevel).lexically_normal());
    File& file = entry->second;
    if (isNew) {
        try {
            file.text = toUtf8(_builder.source().read(entry->first));
        } catch (const FileError& error) {
            scope.problems->error(place, fmt::format("the prefab's file {}: {}", inQuotes(path),
                                                     error.diagnostic().cause));
            return nullptr;
        }
        _fileBytes += file.text.size();
        file.document = JsonDocument::parse(file.text, file.problems);
        if (file.document) {
            Scope& own = _scopes.emplace_back(
                Scope{&file.problems, fromLevel.parent_path(), &_scopes.front()});
            file.root = &_definitions.emplace_back(Definition{path, file.document->root(), &own});
        }
    }
    const Prefab* prefab = file.root != nullptr ? resolve(*file.root, place, scope) : nullptr;
    if (isNew && file.problems.errorCount() > 0) {
        scope.problems->error(place,
                              fmt::format("the prefab's file {} has errors", inQuotes(path)));
    }
    return prefab;
}

const Prefab* PrefabLibrary::resolve(Definition& definition, const Place& place, Scope& scope) {
    constexpr std::size_t deepest = 64;
    if (definition.isRead) {
        return definition.prefab;
    }
    if (const auto start = std::ranges::find(_beingRead, &definition); start != _beingRead.end()) {
        std::string cycle;
        std::for_each(start, _beingRead.end(),
                      [&](const Definition* each) { cycle += inQuotes(each->name) + " → "; });
        scope.problems->error(place, fmt::format("a prefab can't hold itself; the cycle is {}{}",
                                                 cycle, inQuotes(definition.name)));
        return nullptr;
    }
    if (_beingRead.size() == deepest) {
        scope.problems->error(place, "passes the limit of prefabs nested 64 deep");
        return nullptr;
    }
    _beingRead.push_back(&definition);
    definition.prefab = read(definition);
    definition.isRead = true;
    _beingRead.pop_back();
    return definition.prefab;
}

const Prefab* PrefabLibrary::read(const Definition& definition) {
    Problems& problems = *definition.scope->problems;
    ValueReader read(problems);
    constexpr std::array<std::string_view, 6> keys{"$schema", "format",  "name",
                                                   "file",    "prefabs", "objects"};
    const std::optional<Members> members =
        EntryReader(_builder.schemas(), problems).checkFormat(definition.json)
            ? read.members(definition.json, keys)
            : std::nullopt;
    if (!members) {
        return nullptr;
    }
    if (const JsonValue* file = find(*members, "file")) {
        if (members->contains("objects")) {
            problems.error(file->place(), R"(a prefab has "objects" or a "file", and not both)");
        }
        const std::optional<FieldValue> path = read.field(*file, {.kind = FieldKind::Text});
        return path ? inFile(std::get<std::string>(*path), file->place(), *definition.scope)
                    : nullptr;
    }
    Scope& inner =
        _scopes.emplace_back(Scope{&problems, definition.scope->folder, definition.scope});
    if (const JsonValue* prefabs = find(*members, "prefabs")) {
        declare(*prefabs, inner);
    }
    const JsonValue* objects = read.required(*members, "objects", definition.json);
    return objects != nullptr && read.expect(*objects, JsonKind::List)
               ? readObjects(*objects, inner)
               : nullptr;
}

const Prefab* PrefabLibrary::readObjects(const JsonValue& list, Scope& scope) {
    if (list.size() > LevelBuilder::maxObjects) {
        scope.problems->error(list.place(), "passes the limit of 200,000 objects");
        return nullptr;
    }
    Prefab& prefab = _prefabs.emplace_back();
    EntryReader entries(_builder.schemas(), *scope.problems);
    std::size_t index = 0;
    list.forEachElement([&](const JsonValue& json) {
        std::optional<ObjectEntry> entry = entries.read(json);
        if (entry && entry->object.role() == EntityRole::Prefab) {
            for (LevelObject& object : expand(*entry, prefixOf(entry->object, index), scope)) {
                prefab.add(std::move(object));
            }
        } else if (entry && entry->isSound) {
            rebaseImages(entry->object, scope.folder);
            prefab.add(std::move(entry->object));
        } else {
            _builder.noteMissingObjects();
        }
        ++index;
    });
    return &prefab;
}

std::vector<LevelObject> PrefabLibrary::expand(const ObjectEntry& instance,
                                               std::size_t entryIndex) {
    return expand(instance, prefixOf(instance.object, entryIndex), _scopes.front());
}

std::vector<LevelObject> PrefabLibrary::expandUnnamed(const ObjectEntry& instance) {
    return expand(instance, "", _scopes.front());
}

std::vector<LevelObject> PrefabLibrary::expand(const ObjectEntry& instance,
                                               const std::string& prefix, Scope& scope) {
    if (!instance.isSound) {
        return {};
    }
    const std::string& name = instance.object.text("prefab");
    const Prefab* prefab = named(name, instance.placeOf("prefab"), scope);
    if (prefab == nullptr || !canAfford(*prefab, prefix, instance.place, scope)) {
        _builder.noteMissingObjects();
        return {};
    }
    return prefab->copyFor(instance, prefix, scope.folder, *scope.problems);
}

// Before the copy is made, since a short file can stand for more than any machine holds.
bool PrefabLibrary::canAfford(const Prefab& prefab, const std::string& prefix, const Place& place,
                              Scope& scope) {
    constexpr std::size_t mostCopied =
        3 * LevelBuilder::maxObjects; // Nesting copies an object again.
    constexpr std::size_t mostBytes = std::size_t{256} << 20U;
    if (_isOverLimit) {
        return false;
    }
    _copiedObjects += prefab.size();
    _copiedBytes += prefab.bytesWith(prefix);
    const std::size_t inLevel = _beingRead.empty() ? _builder.level().objects.size() : 0;
    if (inLevel + prefab.size() > LevelBuilder::maxObjects) {
        scope.problems->error(place, "its prefab passes the limit of 200,000 objects");
    } else if (_copiedObjects > mostCopied || _copiedBytes > mostBytes) {
        scope.problems->error(place, "passes the limit for what prefabs expand to: 600,000 objects "
                                     "and 256 MiB, counted at each depth");
    } else {
        return true;
    }
    _isOverLimit = true;
    return false;
}

void PrefabLibrary::report(ReadResult& result) {
    for (auto& [path, file] : _files) {
        result.files.push_back(path);
        for (Diagnostic& diagnostic : file.problems.locate(path.string(), file.text)) {
            result.diagnostics.push_back(std::move(diagnostic));
        }
    }
}

} // namespace cogwick
