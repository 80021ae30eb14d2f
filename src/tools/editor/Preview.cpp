#include "tools/editor/Preview.h"

#include "game/scene/Flaws.h"
#include "level/Instance.h"

#include <fmt/format.h>

#include <numeric>
#include <set>

namespace cogwick {
namespace {

/// A level of its objects. After them, unseen, come those of the level that they name.
Json openPrefabAlone(const LevelDocument& document) {
    Json json = document.head();
    setMember(json, "route", nullptr);
    if (Json* scene = memberOf(json, "scene")) {
        setMember(*scene, "bounds", nullptr);
    }
    // Its faults would be told twice, and would keep the rest from being shown.
    Json& prefabs = *memberOf(json, "prefabs");
    prefabs.update(prefabsOf(prefabs[document.openPrefab()]));
    prefabs.erase(document.openPrefab());
    std::set<std::string, std::less<>> named;
    for (const auto& entry : document.entries()) {
        json["objects"].push_back(entry->json);
        for (const FieldSpec& field :
             entry->read ? entry->read->table() : std::span<const FieldSpec>()) {
            if (field.kind == FieldKind::Reference) {
                named.insert(entry->read->names(field.key).begin(),
                             entry->read->names(field.key).end());
            }
        }
    }
    for (const auto& entry : document.state().objects) {
        if (entry->read && named.contains(entry->read->name()) &&
            document.find(entry->read->name()) == nullptr) {
            json["objects"].push_back(entry->json);
            setMember(json["objects"].back(), "hidden", true);
        }
    }
    return json;
}

Json withMarkedHidden(Json json, const LevelDocument& document, const std::string& fileName) {
    for (std::size_t index = 0; index < document.size(); ++index) {
        const LevelDocument::Entry& entry = document.at(index);
        Json& object = json["objects"][index];
        if (!entry.marks.isHidden || !entry.read) {
            continue;
        }
        if (entry.read->role() != EntityRole::Prefab) {
            setMember(object, "hidden", true);
            continue;
        }
        // Overrides reach only what has a name, so it gets a prefab of its own.
        Json parts = Json::array();
        for (const LevelObject& part :
             partsOfInstance(document.head(), entry.json, fileName, document.schemas())) {
            parts.push_back(toJson(part));
            parts.back()["hidden"] = true;
        }
        const std::string name = fmt::format("hidden {}", index);
        Json prefabs = prefabsOf(json);
        prefabs[name] = {{"objects", parts}};
        setMember(object, "prefab", name);
        setMember(object, "overrides", nullptr);
        setMember(json, "prefabs", std::move(prefabs));
    }
    return json;
}

} // namespace

std::optional<std::size_t> objectAtFault(const Diagnostic& diagnostic) {
    constexpr std::string_view start = "objects[";
    return diagnostic.path.starts_with(start)
               ? std::optional<std::size_t>(std::stoul(diagnostic.path.substr(start.size())))
               : std::nullopt;
}

Preview::Preview(Json json, const std::string& fileName, const Catalogue& catalogue) {
    constexpr int mostRounds = 4; // Leaving one object out may break a link to it.
    std::vector<std::size_t> kept(json["objects"].size());
    std::iota(kept.begin(), kept.end(), 0);
    const auto readJson = [&] {
        ReadResult result = withFactoriesTried(
            readLevel(toTidyText(json), fileName, catalogue.schemas()), fileName, catalogue);
        for (Diagnostic& diagnostic : result.diagnostics) {
            if (diagnostic.file != fileName) { // Its path is within a prefab's file.
                diagnostic.cause =
                    fmt::format("{}: {}: {}", diagnostic.file, diagnostic.path, diagnostic.cause);
                diagnostic.path = "prefabs";
            }
        }
        return result;
    };
    ReadResult read = readJson();
    diagnostics = read.diagnostics;
    level = read.level;
    for (int round = 0; round < mostRounds && !read.level; ++round) {
        std::set<std::size_t, std::greater<>> faulty;
        for (const Diagnostic& diagnostic : read.diagnostics) {
            if (diagnostic.severity != Severity::Error) {
                continue;
            }
            if (const std::optional<std::size_t> index = objectAtFault(diagnostic)) {
                faulty.insert(*index);
            } else if (diagnostic.path == "objects") {
                json["objects"].push_back({{"type", catalogue.player()->schema.type},
                                           {"position", {0, 0}},
                                           {"hidden", true}});
                kept.push_back(SIZE_MAX);
            } else {
                setMember(json, diagnostic.path.substr(0, diagnostic.path.find_first_of(".[")), {});
            }
        }
        for (const std::size_t index : faulty) {
            json["objects"].erase(index);
            kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(index));
        }
        read = readJson();
    }
    shown = read.level;
    _entries = read.entries;
    if (!shown) {
        return;
    }
    scene = std::make_unique<PlatformerGameScene>(shown, catalogue);
    for (const auto& object : scene->objects()) {
        if (object->levelIndex() && *object->levelIndex() < read.entries.size()) {
            _made.emplace(kept.at(read.entries[*object->levelIndex()]), object->id());
        }
    }
}

Preview Preview::of(const LevelDocument& document, const std::string& fileName,
                    const Catalogue& catalogue) {
    const bool isLevel = document.openPrefab().empty();
    const Json json = isLevel ? document.toJson() : openPrefabAlone(document);
    Preview preview(json, fileName, catalogue);
    // It builds the level a second time, which would slow every edit of a very large one.
    if (constexpr std::size_t mostObjects = 5000;
        isLevel && preview.level && preview.level->objects.size() <= mostObjects) {
        preview.flaws =
            findFlaws({.level = preview.level, .entries = preview._entries}, fileName, catalogue);
    }
    if (std::ranges::any_of(document.entries(),
                            [](const auto& entry) { return entry->marks.isHidden; })) {
        Preview visible(withMarkedHidden(json, document, fileName), fileName, catalogue);
        visible.diagnostics = std::move(preview.diagnostics);
        visible.level = preview.level;
        visible.flaws = std::move(preview.flaws);
        preview = std::move(visible);
    }
    if (!isLevel) {
        preview.level = nullptr;
        std::erase_if(preview.diagnostics, [&](const Diagnostic& diagnostic) {
            return objectAtFault(diagnostic).value_or(SIZE_MAX) >= document.size();
        });
        if (const ReadResult whole = readLevel(document.text(), fileName, document.schemas());
            !whole.level && preview.diagnostics.empty()) {
            preview.diagnostics.push_back(firstError(whole));
            preview.diagnostics.back().path.insert(0, "in the level, ");
        }
    }
    return preview;
}

const RenderableObject* Preview::madeFrom(std::size_t entry) const {
    const auto found = _made.find(entry);
    return found != _made.end() ? scene->find(found->second) : nullptr;
}

} // namespace cogwick
