#include "tools/editor/Copying.h"

#include "tools/editor/Links.h"

#include <algorithm>

namespace cogwick::edits {
namespace {

Selection appendCopies(LevelDocument& document, const Json& objects) {
    Selection added;
    std::map<std::string, std::string> renamed;
    for (const Json& object : objects) {
        const std::size_t index = document.append(object);
        const auto isPlayer = [](const auto& entry) {
            return entry->read && entry->read->role() == EntityRole::Player;
        };
        const auto& entries = document.entries();
        if (!document.at(index).read ||
            (isPlayer(entries.back()) && std::ranges::count_if(entries, isPlayer) > 1)) {
            document.erase(index);
            continue;
        }
        added.insert(index);
        if (const std::string name = nameOf(document, index); !name.empty()) {
            put(document, index, "name", "");
            const bool isTaken = document.find(name) != nullptr;
            put(document, index, "name", renamed[name] = isTaken ? freeName(document, name) : name);
        }
    }
    for (const std::size_t index : added) {
        relink(document, index, renamed);
    }
    return added;
}

Json jsonOf(const LevelDocument& document, const Selection& selection) {
    Json objects = Json::array();
    for (const std::size_t index : selection) {
        objects.push_back(document.at(index).json);
    }
    return objects;
}

void addPrefabsUsedBy(const Json& objects, const Json& level, Json& copied) {
    for (const Json& object : objects) {
        const Json* given = memberOf(object, "prefab");
        const std::string name =
            given != nullptr && given->is_string() ? given->get<std::string>() : "";
        if (const Json* prefab = prefabIn(level, name);
            prefab != nullptr && prefabIn(copied, name) == nullptr) {
            copied["prefabs"][name] = *prefab;
            if (const Json* inner = memberOf(*prefab, "objects")) {
                addPrefabsUsedBy(*inner, level, copied);
            }
        }
    }
}

/// The level's own prefabs and tiles win over those that are pasted.
void takeWhatIsLacking(LevelDocument& document, const Json& pasted) {
    Json head = document.head();
    if (const Json* offered = memberOf(pasted, "prefabs");
        offered != nullptr && offered->is_object()) {
        Json prefabs = prefabsOf(head);
        prefabs.insert(offered->begin(), offered->end());
        setMember(head, "prefabs", std::move(prefabs));
    }
    for (const char* key : {"tiles", "tilesets"}) {
        if (const Json* offered = memberOf(pasted, key);
            offered != nullptr && memberOf(head, "tilesets") == nullptr) {
            setMember(head, key, *offered);
        }
    }
    document.setHead(std::move(head));
}

} // namespace

std::string copy(const LevelDocument& document, const Selection& selection) {
    const Json objects = jsonOf(document, selection);
    Json whole = Json::object();
    addPrefabsUsedBy(objects, document.head(), whole);
    for (const char* key : {"tilesets", "tiles"}) {
        const auto usesTiles = [](const Json& object) {
            return memberOf(object, "rows") != nullptr || memberOf(object, "tile") != nullptr;
        };
        if (const Json* list = memberOf(document.head(), key);
            list != nullptr && std::ranges::any_of(objects, usesTiles)) {
            whole[key] = *list;
        }
    }
    if (whole.empty()) {
        return toTidyText(objects);
    }
    whole["objects"] = objects;
    return toTidyText(whole);
}

Selection paste(LevelDocument& document, const std::string& text, Vec2 position) {
    Json objects;
    try {
        objects = parseJson(text.starts_with('[') ? text : '[' + text + "\n]", "");
    } catch (const FileError&) {
        return {};
    }
    if (objects.size() == 1 && memberOf(objects[0], "objects") != nullptr) {
        takeWhatIsLacking(document, objects[0]);
        objects = Json(*memberOf(objects[0], "objects"));
    }
    Selection added = appendCopies(document, objects);
    const Vec2 offset = position - extentOf(document, added).center();
    move(document, added,
         {std::round(2 * offset.x) / 2, std::round(2 * offset.y) / 2}); // It stays on the grid.
    return added;
}

Selection duplicate(LevelDocument& document, const Selection& selection, Vec2 offset) {
    Selection added = appendCopies(document, jsonOf(document, selection));
    move(document, added, offset);
    return added;
}

} // namespace cogwick::edits
