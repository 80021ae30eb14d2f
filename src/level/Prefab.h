#pragma once

#include "level/EntryReader.h"

#include <filesystem>
#include <unordered_map>

namespace cogwick {

/// A prefab's objects in its own frame, with the prefabs inside it already expanded.
class Prefab {
public:
    void add(LevelObject object);
    std::size_t size() const { return _objects.size(); }
    /// Roughly the memory of one copy whose names start with `prefix`.
    std::size_t bytesWith(std::string_view prefix) const {
        return _bytes + _nameCount * prefix.size();
    }

    /// A copy with the instance's overrides, named from `prefix` and put in the instance's place.
    /// `folder` is that of the instance's file, as seen from the level's.
    std::vector<LevelObject> copyFor(const ObjectEntry& instance, const std::string& prefix,
                                     const std::filesystem::path& folder, Problems& problems) const;

private:
    void applyOverrides(std::vector<LevelObject>& objects, const JsonValue& overrides,
                        const std::filesystem::path& folder, Problems& problems) const;
    void rename(LevelObject& object, const std::string& prefix) const;

    std::vector<LevelObject> _objects;
    std::unordered_map<std::string, std::size_t> _indexByName;
    std::size_t _bytes = 0;
    std::size_t _nameCount = 0; ///< Of names and references together.
};

/// Whether an instance's `prefab` is the path of a file, and not a name.
bool isPrefabPath(std::string_view prefab);
/// A path that was written in a file in `folder`, as seen from the level's folder.
std::string pathFromLevel(std::string path, const std::filesystem::path& folder);
/// Does that to each image of an object.
void rebaseImages(LevelObject& object, const std::filesystem::path& folder);

} // namespace cogwick
