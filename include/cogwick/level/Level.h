#pragma once

#include "cogwick/level/Fields.h"

#include <memory>
#include <span>

namespace cogwick {

inline constexpr int levelFormat = 1;

class LevelObject;
class Artwork;
struct Route;

/// A fault that no single field shows, and the key to blame for it.
struct FieldFault {
    std::string_view key;
    std::string cause;
};

/// What the game's rules take a type of entity for. They never go by its name.
enum class EntityRole : std::uint8_t {
    None,
    Player,  ///< A level has exactly one.
    Goal,    ///< It can finish the level. `check` remarks on a level that has none.
    Coin,    ///< It counts toward the level's total of coins. See Progress::coins.
    Picture, ///< It has no body, so any number may lie in one spot.
};

/// What a level may say about one type of entity.
struct EntitySchema {
    std::string_view type;
    std::string_view help;
    std::vector<FieldSpec> fields;
    /// Optional. Runs only on an object whose fields are each valid.
    std::optional<FieldFault> (*check)(const LevelObject& object) = nullptr;
    EntityRole role = EntityRole::None;
    /// Words that an author might try for its name, in lower case with spaces between. The message
    /// about such a word suggests this type.
    std::string_view synonyms{};
};

/// The schemas that a level is read against. They must outlive the level.
using Schemas = std::vector<const EntitySchema*>;

/// One entry of a level's `objects`.
class LevelObject : public FieldValues {
public:
    explicit LevelObject(const EntitySchema& schema)
        : FieldValues(schema.fields), _schema(&schema) {}

    const EntitySchema& schema() const { return *_schema; }
    std::string_view type() const { return _schema->type; }
    EntityRole role() const { return _schema->role; }
    std::string_view name() const { return has("name") ? std::string_view(text("name")) : ""; }
    /// From `position`, `angle`, and `size` or `radius`, as far as it has them.
    RotatedRectF rect() const;
    /// Covers its rectangle and all its points.
    RectF extent() const;

private:
    const EntitySchema* _schema;
};

/// The table of a level's `scene`, apart from `bounds`.
const std::vector<FieldSpec>& sceneFields();

/// A level as plain data, whatever format it came from.
struct Level {
    std::string name;
    std::string source; ///< A text that reads as this level alone. A recording carries it.
    FieldValues scene{sceneFields()};
    RectF bounds;
    std::vector<LevelObject> objects;
    // These two types are opaque outside src/.
    std::shared_ptr<const Route> route{};     ///< Null if it has none, or a faulty one.
    std::shared_ptr<const Artwork> artwork{}; ///< Its own images and tiles. Null if it has none.
};

} // namespace cogwick
