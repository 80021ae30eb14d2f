#include "level/LevelBuilder.h"

#include "core/PlainText.h"
#include "level/LookFields.h"
#include "level/Suggestions.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cogwick {
namespace {

constexpr std::size_t maxNamesToSuggest = 1000;
constexpr std::size_t maxParts = 1'000'000;

/// In JSON "art\tiles.png" is well formed, and has a tab in it.
std::string withBackslashAdvice(const std::string& fault, std::string_view path) {
    const bool hasEscape = path.find_first_of("\b\f\n\r\t") != std::string_view::npos;
    return fault + (hasEscape ? "; a backslash starts an escape, so in a path write /" : "");
}

} // namespace

const EntitySchema& LevelBuilder::schema(std::string_view type) const {
    const auto found = std::ranges::find(_schemas, type, &EntitySchema::type);
    if (found == _schemas.end()) {
        throw std::logic_error(fmt::format("the catalogue has no type \"{}\"", type));
    }
    return **found;
}

void LevelBuilder::setBounds(const RectF& bounds) {
    _level.bounds = bounds;
    _hasBounds = true;
}

void LevelBuilder::readObjects(const JsonValue& list,
                               const std::function<void(const JsonValue&)>& read) {
    if (!ValueReader(_problems).expect(list, JsonKind::List)) {
        return;
    }
    if (list.size() > maxObjects) {
        _problems.error(list.place(),
                        fmt::format("has {} objects; the limit is 200,000 objects", list.size()));
        return;
    }
    list.forEachElement(read);
    finishObjects(list.place());
}

void LevelBuilder::finishObjects(const Place& list) {
    if (!_playerPath) {
        _problems.error(list, "there is no Player; a level needs exactly one");
    }
    checkReferences();
    _level.ownLayers = _layers.finish(_problems);
    if (!_hasBounds) {
        constexpr float margin = 10; // m
        _level.bounds = extent().grown(margin);
    }
}

std::string LevelBuilder::unknownName(std::string_view name) const {
    return fmt::format("no object is named {}{}", inQuotes(name),
                       adviceOnName(name, _namesToSuggest));
}

void LevelBuilder::checkReferences() {
    for (const Reference& reference : _references) {
        if (std::string fault = faultOf(reference); !fault.empty()) {
            const LevelObject* owner =
                reference.owner ? &_level.objects[*reference.owner] : nullptr;
            if (owner != nullptr && !owner->name().empty()) {
                fault += fmt::format(" (in the {} {})", owner->type(), inQuotes(owner->name()));
            }
            _problems.error(reference.place, std::move(fault));
        }
    }
}

std::string LevelBuilder::faultOf(const Reference& reference) const {
    const auto& [name, field, place, owner] = reference;
    const auto named = _names.find(name);
    if (named == _names.end()) {
        return _lacksObjects                       ? ""
               : _problems.isFull(Severity::Error) ? "no such name"
                                                   : unknownName(name);
    }
    if (!field->choices.empty() && std::ranges::count(field->choices, named->second.type) == 0) {
        return fmt::format("must name a {}, but {} is a {}", fmt::join(field->choices, " or a "),
                           inQuotes(name), named->second.type);
    }
    if (field->whyNot == nullptr || !owner || !named->second.index) {
        return "";
    }
    return field->whyNot(_level.objects[*owner], _level.objects[*named->second.index],
                         [this](const std::string& other) { return objectNamed(other); });
}

const LevelObject* LevelBuilder::objectNamed(const std::string& name) const {
    const auto named = _names.find(name);
    return named != _names.end() && named->second.index ? &_level.objects[*named->second.index]
                                                        : nullptr;
}

void LevelBuilder::add(LevelObject object, bool sound, const Place& place,
                       const PlaceOfField& placeOf) {
    if (object.role() == EntityRole::Player) {
        if (_playerPath) {
            _problems.error(
                place,
                fmt::format("a second Player; a level needs exactly one, and {} is the first",
                            *_playerPath));
        }
        _playerPath = _playerPath.value_or(place.path);
    }
    claimName(object, place, placeOf);
    const std::size_t firstReference = _references.size();
    for (const FieldSpec& field : object.table()) {
        if (field.kind == FieldKind::Reference) {
            for (const std::string& name : object.names(field.key)) {
                _references.push_back({name, &field, placeOf(field.key)});
            }
        } else if (field.namesLayers && object.has(field.key)) {
            _layers.note(object, field, placeOf(field.key), _problems);
        }
    }
    if (!sound || !countTiles(object, place)) {
        return;
    }
    const TileGrids grids = tileGridsOf(object);
    if (!countParts(object, grids, place)) {
        return;
    }
    // Only an importer can make more than its file lists.
    if (_level.objects.size() == maxObjects) {
        _problems.error(place, "passes the limit of 200,000 objects");
        return;
    }
    checkCrowding(object, place);
    checkArt(object, grids, placeOf);
    if (const auto fault =
            object.schema().check != nullptr ? object.schema().check(object) : std::nullopt) {
        _problems.error(placeOf(fault->key), fault->cause);
    }
    if (object.hasPlace()) {
        const RectF covered = object.extent();
        if (_hasBounds && !covered.overlaps(_level.bounds)) {
            _problems.warning(place, "lies outside scene.bounds");
        }
        _extent = covered.united(_extent.value_or(covered));
    }
    for (Reference& reference : std::span(_references).subspan(firstReference)) {
        reference.owner = _level.objects.size();
    }
    if (!object.name().empty()) {
        _names.at(std::string(object.name())).index = _level.objects.size();
    }
    _level.objects.push_back(std::move(object));
}

// Box2D would make a pair of every two of them, and run out of memory.
void LevelBuilder::checkCrowding(const LevelObject& object, const Place& place) {
    constexpr std::size_t mostInOneSpot = 5000;
    if (object.has("position") && object.role() != EntityRole::Picture) {
        const Vec2 at = object.pair("position");
        if (++_crowds[std::llround(at.x) * 100'000 + std::llround(at.y)] == mostInOneSpot + 1) {
            _problems.error(place, "passes the limit of 5,000 objects within one square metre");
        }
    }
}

void LevelBuilder::claimName(const LevelObject& object, const Place& place,
                             const PlaceOfField& placeOf) {
    if (object.name().empty()) {
        return;
    }
    const auto [owner, isNew] = _names.emplace(object.name(), Named{place.path, object.type()});
    if (!isNew) {
        _problems.error(placeOf("name"), fmt::format("{} is already the name of {}",
                                                     inQuotes(object.name()), owner->second.path));
    } else if (_namesToSuggest.size() < maxNamesToSuggest) {
        _namesToSuggest.emplace_back(owner->first);
    }
}

Artwork& LevelBuilder::artwork() {
    if (!_artwork) {
        _level.artwork = _artwork = std::make_shared<Artwork>(_source, _folder);
    }
    return *_artwork;
}

void LevelBuilder::reportFile(const std::string& name, const std::optional<std::string>& fault,
                              const Place& place) {
    if (fault && !_source.allows(artwork().pathOf(name))) {
        _problems.error(place, fmt::format("{}: {}", inQuotes(name), FileSource::outside));
    } else if (fault) {
        _problems.warning(place, withBackslashAdvice(*fault, name));
    }
}

void LevelBuilder::addSceneFiles(const PlaceOfField& placeOf) {
    if (const std::string image = sceneFile(_level.scene, "background"); !image.empty()) {
        reportFile(image, artwork().addBackground(image), placeOf("background"));
    }
    if (const std::string music = sceneFile(_level.scene, "music"); !music.empty()) {
        reportFile(music, artwork().addMusic(music), placeOf("music"));
    }
}

void LevelBuilder::addTileset(FieldValues tileset, const Place& place) {
    if (!tileset.has("image") && !tileset.has("color")) {
        _problems.error(place, R"(needs an "image" or a "color")");
        return;
    }
    const std::string image = tileset.has("image") ? tileset.text("image") : "";
    reportFile(image, artwork().addTileset(std::move(tileset)), place);
}

void LevelBuilder::addTile(FieldValues tile, const Place& place) {
    if (countParts(tile, {}, place)) {
        artwork().addTile(std::move(tile));
    }
}

void LevelBuilder::checkArt(const LevelObject& object, const TileGrids& grids,
                            const PlaceOfField& placeOf) {
    const auto warnIfUnknown = [&](std::uint32_t id, std::string_view key) {
        const bool isUnknown = id != 0 && !artwork().hasTile(id);
        if (isUnknown) {
            _problems.warning(
                placeOf(key),
                fmt::format("a placeholder stands in for tile {}, which no tileset has", id));
        }
        return isUnknown;
    };
    for (const FieldSpec& field : object.table()) {
        if (field.kind == FieldKind::Image && object.has(field.key)) {
            const std::string& image = object.text(field.key);
            reportFile(image, artwork().addImage(image), placeOf(field.key));
        } else if (field.kind == FieldKind::TileRows && object.has(field.key)) {
            artwork();
            const bool isHidden = object.has("hidden") && object.flag("hidden");
            for (const Cell cell : isHidden ? std::span<const Cell>() : grids.at(field.key).cells) {
                if (warnIfUnknown(cell.id, field.key)) {
                    break;
                }
            }
        }
    }
    if (object.has("tile") && hasLookFields(object)) {
        warnIfUnknown(static_cast<std::uint32_t>(object.integer("tile")), "tile");
    }
}

bool LevelBuilder::countTiles(const LevelObject& object, const Place& place) {
    if (_parts > maxParts || _tiles > maxTiles) {
        return false;
    }
    for (const FieldSpec& field : object.table()) {
        if (field.kind == FieldKind::TileRows && object.has(field.key)) {
            _tiles += cellCount(object.get<std::vector<std::string>>(field.key));
        }
    }
    if (_tiles > maxTiles) {
        _problems.error(place, "passes the limit of 16 million tiles in one level");
    }
    return _tiles <= maxTiles;
}

LevelBuilder::TileGrids LevelBuilder::tileGridsOf(const LevelObject& object) {
    TileGrids grids;
    for (const FieldSpec& field : object.table()) {
        if (field.kind == FieldKind::TileRows && object.has(field.key)) {
            grids[field.key] = TileGrid::parse(object.get<std::vector<std::string>>(field.key));
        }
    }
    return grids;
}

bool LevelBuilder::countParts(const FieldValues& values, const TileGrids& grids,
                              const Place& place) {
    if (_parts > maxParts || _tiles > maxTiles) {
        return false;
    }
    for (const FieldSpec& field : values.table()) {
        if (field.kind == FieldKind::Count && values.has(field.key)) {
            _parts += static_cast<std::size_t>(values.integer(field.key));
        } else if (field.kind == FieldKind::Points && values.has(field.key)) {
            _parts += values.points(field.key).size();
        } else if (grids.contains(field.key) && values.has("solid") && values.flag("solid")) {
            _parts += grids.at(field.key).countCorners();
        }
    }
    if (_parts > maxParts) {
        _problems.error(place, "passes the limit of 1,000,000 parts (points, teeth, corners of "
                               "solid tiles and the like) in one level");
    }
    return _parts <= maxParts;
}

} // namespace cogwick
