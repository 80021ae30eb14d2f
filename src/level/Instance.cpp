#include "level/Instance.h"

#include "level/LevelDocument.h"
#include "level/PrefabLibrary.h"

namespace cogwick {

std::vector<LevelObject> partsOfInstance(const Json& level, const Json& instance,
                                         const std::string& fileName, const Schemas& schemas) {
    const Json* prefabs = memberOf(level, "prefabs");
    Json atOrigin = instance;
    for (const char* key : {"position", "angle", "flip"}) {
        setMember(atOrigin, key, nullptr);
    }
    const std::string text = toTidyText(
        {{"prefabs", prefabs != nullptr ? *prefabs : Json::object()}, {"instance", atOrigin}});
    Problems ignored;
    const FileSource disk;
    LevelBuilder builder(schemas, ignored, disk, std::filesystem::path(fileName).parent_path());
    const std::optional<JsonDocument> document = JsonDocument::parse(text, ignored);
    const std::optional<ObjectEntry> entry =
        document ? EntryReader(schemas, ignored).read(document->root().member("instance").value())
                 : std::nullopt;
    if (!entry) {
        return {};
    }
    PrefabLibrary library(builder);
    library.define(document->root().member("prefabs").value());
    return library.expandUnnamed(*entry);
}

} // namespace cogwick
