#include "tools/editor/PaletteItems.h"

#include "core/PlainText.h"
#include "io/TextFile.h"
#include "platform/Warning.h"
#include "tools/editor/PrefabEdits.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace cogwick {
namespace {

std::string labelFor(std::string word) {
    std::ranges::replace_if(
        word, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    return capitalised(word);
}

std::string inLowerCase(std::string text) {
    std::ranges::transform(text, text.begin(), lowerCase);
    return text;
}

} // namespace

PaletteItem PaletteItem::of(const EntityType& type) {
    return {&type.schema, std::string(type.schema.type), type.editor.group};
}

bool PaletteItem::matches(std::string_view search) const {
    return hasAllWords(fmt::format("{} {} {}", label, group, given.empty() ? schema->synonyms : ""),
                       search);
}

bool hasAllWords(std::string text, std::string_view search) {
    const std::string known = inLowerCase(std::move(text));
    std::istringstream words(inLowerCase(std::string(search)));
    for (std::string word; words >> word;) {
        if (known.find(word) == std::string::npos) {
            return false;
        }
    }
    return true;
}

std::vector<PaletteItem> shippedItems(const Game& game, const std::string& levelFile) {
    std::vector<PaletteItem> items;
    std::vector<PaletteItem> pictures;
    std::map<std::string_view, std::size_t> groupOrder;
    for (const EntityType* type : game.catalogue.types()) {
        groupOrder.emplace(type->editor.group, groupOrder.size());
        const FieldSpec* sprite = LevelObject(type->schema).spec("sprite");
        if (sprite != nullptr && sprite->kind == FieldKind::Choice) {
            for (const std::string_view name : sprite->choices) {
                pictures.push_back({&type->schema,
                                    labelFor(std::string(name)),
                                    type->schema.type,
                                    {{"sprite", name}}});
            }
        } else if (type->schema.role != EntityRole::Prefab) {
            items.push_back(PaletteItem::of(*type));
        }
    }
    std::ranges::sort(items, {}, [&](const PaletteItem& item) {
        return std::pair(groupOrder.at(item.group), item.label);
    });
    std::ranges::move(pictures, std::back_inserter(items));

    const EntitySchema* instances = edits::schemaOfInstances(game.catalogue.schemas());
    for (const std::filesystem::path& file : game.data.filesIn("levels/prefabs")) {
        try {
            if (instances != nullptr && file.extension() == ".json") {
                items.push_back(
                    {instances,
                     labelFor(file.stem().string()),
                     "Prefabs",
                     {{"prefab", file.stem().string()}},
                     std::make_shared<const Json>(edits::prefabFromFile(file, levelFile))});
            }
        } catch (const FileError& error) {
            warn(error.what());
        }
    }
    return items;
}

std::vector<PaletteItem> withOwnPrefabs(std::vector<PaletteItem> items,
                                        const LevelDocument& document) {
    const Json* prefabs = memberOf(document.head(), "prefabs");
    const EntitySchema* instances = edits::schemaOfInstances(document.schemas());
    if (prefabs == nullptr || !prefabs->is_object() || instances == nullptr) {
        return items;
    }
    std::erase_if(items, [&](const PaletteItem& item) {
        return item.isPrefab() && prefabs->contains(item.given.at("prefab").get<std::string>());
    });
    std::vector<PaletteItem> own;
    for (const auto& [name, definition] : prefabs->items()) {
        if (name != document.openPrefab()) { // It can't hold itself.
            own.push_back({instances, labelFor(name), "This level's prefabs", {{"prefab", name}}});
        }
    }
    items.insert(std::ranges::find_if(items, &PaletteItem::isPrefab), own.begin(), own.end());
    return items;
}

} // namespace cogwick
