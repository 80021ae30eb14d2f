#pragma once

#include "cogwick/level/LevelReader.h"
#include "level/LevelBuilder.h"
#include "level/Prefab.h"

#include <deque>

namespace cogwick {

/// The prefabs of one level, inline and in files. Each is read once, and then only copied.
class PrefabLibrary {
public:
    explicit PrefabLibrary(LevelBuilder& builder);

    /// Takes the level's `prefabs`, and reads them all, so that one not yet in use is checked too.
    void define(const JsonValue& prefabs);
    /// The objects that an entry of the level stands for. None if it is faulty.
    std::vector<LevelObject> expand(const ObjectEntry& instance, std::size_t entryIndex);
    /// The same, with no prefix to their names.
    std::vector<LevelObject> expandUnnamed(const ObjectEntry& instance);
    /// Adds the files that were asked for, and the problems inside them.
    void report(ReadResult& result);

private:
    struct Definition;

    /// Where a piece of JSON stands: in which file, and among which prefabs.
    struct Scope {
        Problems* problems;
        std::filesystem::path folder; ///< From the level's.
        Scope* outer = nullptr;
        std::map<std::string, Definition*, std::less<>> definitions{};
    };
    struct Definition {
        std::string name;
        JsonValue json;
        Scope* scope;
        bool isRead = false;
        const Prefab* prefab = nullptr; ///< Null if it is faulty.
    };
    struct File {
        std::string text;
        Problems problems;
        std::optional<JsonDocument> document;
        Definition* root = nullptr;
    };

    void declare(const JsonValue& prefabs, Scope& scope);
    // These give null after reporting why. `place` is what asked for it, within `scope`.
    const Prefab* named(const std::string& name, const Place& place, Scope& scope);
    const Prefab* inFile(const std::string& path, const Place& place, Scope& scope);
    const Prefab* resolve(Definition& definition, const Place& place, Scope& scope);
    const Prefab* read(const Definition& definition);
    const Prefab* readObjects(const JsonValue& list, Scope& scope);
    std::vector<LevelObject> expand(const ObjectEntry& instance, const std::string& prefix,
                                    Scope& scope);
    bool canAfford(const Prefab& prefab, const std::string& prefix, const Place& place,
                   Scope& scope);

    LevelBuilder& _builder;
    // Deques, since they point at each other. The first scope is the level's.
    std::deque<Scope> _scopes;
    std::deque<Definition> _definitions;
    std::deque<Prefab> _prefabs;
    std::map<std::filesystem::path, File> _files;
    std::vector<const Definition*> _beingRead; ///< From the outermost in.
    std::size_t _fileBytes = 0;
    std::size_t _copiedObjects = 0;
    std::size_t _copiedBytes = 0;
    bool _isOverLimit = false;
};

} // namespace cogwick
