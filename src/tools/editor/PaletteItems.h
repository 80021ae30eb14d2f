#pragma once

#include "level/LevelDocument.h"
#include "ui/Game.h"

namespace cogwick {

/// Something that can be placed: a type, one picture of a type that has several, or a prefab.
struct PaletteItem {
    const EntitySchema* schema = nullptr;
    std::string label{};
    std::string_view group{};
    Json given = Json::object(); ///< The fields that it starts with.
    /// For a prefab that comes with the game. Placing the first copies it into the level.
    std::shared_ptr<const Json> definition{};

    bool operator==(const PaletteItem& other) const {
        return schema == other.schema && given == other.given;
    }

    static PaletteItem of(const EntityType& type);
    bool isPrefab() const { return schema->role == EntityRole::Prefab; }
    /// Whether each word of the search is in its label, its group or its type's synonyms.
    bool matches(std::string_view search) const;
};

/// In any letter case, and also as parts of words.
bool hasAllWords(std::string text, std::string_view search);

/// By groups in the catalogue's order, then the pictures, then the prefabs in levels/prefabs.
std::vector<PaletteItem> shippedItems(const Game& game, const std::string& levelFile);
/// Those, and the level's own prefabs before the shipped ones that they don't replace.
std::vector<PaletteItem> withOwnPrefabs(std::vector<PaletteItem> items,
                                        const LevelDocument& document);

} // namespace cogwick
