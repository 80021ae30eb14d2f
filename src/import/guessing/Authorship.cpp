#include "import/guessing/Authorship.h"

#include "core/PlainText.h"
#include "import/guessing/Role.h"
#include "import/map/EntityFields.h"
#include "import/map/OwnEntities.h"
#include "import/map/StandIns.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace cogwick::maps {
namespace {

/// What the classes of a map's objects and tiles suggest. Each counts once.
class ClassTally {
public:
    ClassTally(const Map& map, const Schemas& schemas) : _schemas(schemas) {
        for (const Layer& layer : map.layers) {
            for (const Object& object : layer.objects) {
                noteLinks(object);
            }
        }
        for (const Layer& layer : map.layers) {
            for (const Object& object : layer.objects) {
                count(object, object.id);
            }
        }
        for (const auto& [first, tileset] : map.tilesets) {
            for (const auto& [id, tile] : tileset.tiles) {
                // A tile that is only offered says little, so it counts for us and never against.
                if (ownTypeOf(tile, schemas) != nullptr && tile.type != "Door" &&
                    tile.type != "Platform") {
                    count(tile, 0);
                }
                hasStandIn = hasStandIn || tile.find(standInKey) != nullptr;
            }
        }
    }

    std::set<std::string> ours;   ///< They are our types, and make sense as such. Not the Player.
    std::set<std::string> theirs; ///< They aren't, or don't.
    std::set<std::string> words;  ///< Such as "coin", which our own maps may use too.
    std::string namesake;         ///< One of our types that means something else as a word.
    bool hasPlayer = false;
    bool hasStandIn = false;
    bool hasLink = false;         ///< One of our fields names another object.
    bool hasOthersFields = false; ///< One of our types has a property that we don't know.
    bool hasRareType = false;     ///< One that is no everyday word for a part of a platformer.

private:
    static const FieldSpec* fieldOf(const EntitySchema& schema, const Property& property) {
        const auto field = std::ranges::find_if(schema.fields, [&](const FieldSpec& each) {
            return sameWord(each.key, property.name);
        });
        return field != schema.fields.end() ? &*field : nullptr;
    }

    void noteLinks(const Object& object) {
        const EntitySchema* schema = ownTypeOf(object, _schemas);
        for (const Property& property :
             schema != nullptr ? object.properties : std::span<const Property>()) {
            const FieldSpec* field = fieldOf(*schema, property);
            if (field != nullptr && field->kind == FieldKind::Reference && property.value != "0" &&
                !property.value.empty()) {
                _linked.insert(property.value);
                hasLink = true;
            }
        }
    }

    /// A Door of ours never opens unless something names it, nor does a Platform move with no path.
    bool makesSense(const Labels& labels, std::uint32_t id, const EntitySchema& schema) const {
        if (schema.type == "Door") {
            return _linked.contains(std::to_string(id)) || _linked.contains(labels.name);
        }
        return std::ranges::all_of(schema.fields, [&](const FieldSpec& field) {
            const bool isNeeded =
                field.key == "path" || (field.required && field.kind == FieldKind::Reference);
            return !isNeeded || labels.find(field.key) != nullptr;
        });
    }

    void count(const Labels& labels, std::uint32_t id) {
        if (labels.type.empty()) {
            return;
        }
        const EntitySchema* schema = ownTypeOf(labels, _schemas);
        if (schema == nullptr || (schema->type != labels.type && isRoleWord(labels.type, false))) {
            if (!words.contains(labels.type) && !theirs.contains(labels.type)) {
                (isRoleWord(labels.type, false) ? words : theirs).insert(labels.type);
            }
            return;
        }
        hasOthersFields = hasOthersFields ||
                          std::ranges::any_of(labels.properties, [&](const Property& property) {
                              return fieldOf(*schema, property) == nullptr;
                          });
        if (schema->role == EntityRole::Player) {
            hasPlayer = true;
            return;
        }
        const bool isSensible = makesSense(labels, id, *schema);
        if (!isSensible || (namesake.empty() && !isRoleWord(labels.type, true))) {
            namesake = labels.type;
        }
        if ((isSensible ? ours : theirs).insert(labels.type).second && isSensible) {
            hasRareType = hasRareType || !isRoleWord(labels.type, true);
        }
    }

    const Schemas& _schemas;
    std::set<std::string> _linked; ///< Ids and names.
};

/// What `check` asks for in anyone's map is no sign, except the scale, which ours nearly all give.
bool hasSettingOfOurs(const Map& map) {
    return std::ranges::any_of(map.properties, [](const Property& property) {
        const auto isIt = [&](std::string_view key) { return sameWord(key, property.name); };
        return sameWord(property.name.substr(0, 8), "cogwick.") && !isIt("cogwick.jumpHeight") &&
               !isIt("cogwick.view") &&
               std::ranges::none_of(meanings(), isIt, &Meaning::overrulingKey);
    });
}

bool seemsOurs(const Map& map, const ClassTally& tally) {
    const bool isWired = tally.hasLink && !tally.hasOthersFields;
    if (isWired || (hasSettingOfOurs(map) && tally.hasRareType)) {
        return tally.ours.size() >= tally.theirs.size();
    }
    if (hasSettingOfOurs(map)) {
        return (tally.hasPlayer || !tally.ours.empty()) && !tally.hasOthersFields &&
               tally.ours.size() >= 2 * tally.theirs.size();
    }
    const bool isTiledMap = map.rooms.empty(); // No LDtk project is older than the settings.
    return isTiledMap && tally.theirs.empty() && !tally.hasOthersFields &&
           (tally.hasRareType ||
            (tally.hasPlayer && tally.words.empty() && tally.ours.contains("Goal")));
}

} // namespace

bool isMadeForCogwick(const Map& map, const Schemas& schemas, Notes& notes, Problems& problems) {
    if (const Property* given = map.find(classesKey)) {
        if (sameWord(given->value, "ours") || sameWord(given->value, "theirs")) {
            return sameWord(given->value, "ours");
        }
        problems.warning(map.place, fmt::format("{} is ignored: expected ours or theirs, found {}",
                                                classesKey, inQuotes(given->value)));
    }
    const ClassTally tally(map, schemas);
    if (tally.hasStandIn || map.find(pointsKey) != nullptr || map.find("cogwick.name") != nullptr) {
        return true;
    }
    const bool isOurs = seemsOurs(map, tally);
    if (isOurs) {
        notes.add(fmt::format("took it for a map made for Cogwick, so its classes are our entities "
                              "and little is guessed; "
                              "to overrule it, set the map property {} to theirs",
                              classesKey));
    } else if (!tally.namesake.empty()) {
        notes.add(fmt::format(
            "took it for another game's map, so the class {} is only a word; to overrule it, "
            "set the map property {} to ours",
            inQuotes(tally.namesake), classesKey));
    }
    return isOurs;
}

} // namespace cogwick::maps
