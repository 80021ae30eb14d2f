#pragma once

#include "cogwick/level/Fields.h"

#include <memory>
#include <span>

namespace cogwick {

inline constexpr int levelFormat = 1;

class Artwork;
class Paintings;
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
    Prefab,  ///< The reader puts its prefab's objects in its place.
    Ember,   ///< A hidden prize, which a save keeps. See Progress::embers.
};

/// What a joint finds on a type of entity.
enum class EntityBody : std::uint8_t {
    Loose, ///< A body that forces move, unless the level makes it `kinematic`.
    Fixed, ///< One that stays put, or goes its own way.
    None,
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
    EntityBody body = EntityBody::Loose;
    /// Whether a wire may lead to this one. Its class must then be a WireTarget.
    bool (*takesWires)(const LevelObject& object) = nullptr;
    /// How far below its position it meets the ground, in m; 0 if it hangs or floats. Without this,
    /// it is half the height that `size` or `radius` gives, and 0 for a type with neither.
    float (*footDepth)(const LevelObject& object) = nullptr;
};

/// The collision layers that a level has named for itself, in the order of their first use.
using OwnLayers = std::vector<std::string>;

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
    /// See EntitySchema::footDepth.
    float footDepth() const {
        return _schema->footDepth != nullptr ? _schema->footDepth(*this) : rect().size.y / 2;
    }
    /// Covers its rectangle and all its points.
    RectF extent() const;
    /// False for one that has no place of its own, such as a joint that leaves it to its bodies.
    bool hasPlace() const;

    /// The level's, if it names any collision layer. Otherwise null.
    const OwnLayers* ownLayers() const { return _ownLayers.get(); }
    void setOwnLayers(std::shared_ptr<const OwnLayers> layers) { _ownLayers = std::move(layers); }

private:
    const EntitySchema* _schema;
    std::shared_ptr<const OwnLayers> _ownLayers;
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

    OwnLayers ownLayers{};
    /// The file's text, where `source` differs from it by having taken in prefabs' files.
    std::string sourceAsWritten{};
    std::shared_ptr<Paintings> paintings{}; ///< Of its ground, kept from life to life. Opaque too.

    /// The text in which the places of its problems lie.
    const std::string& text() const { return sourceAsWritten.empty() ? source : sourceAsWritten; }
};

} // namespace cogwick
