#include "level/LevelBuilder.h"

#include "core/PlainText.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

constexpr std::size_t maxObjects = 200'000;
constexpr std::size_t maxParts = 1'000'000;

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

    if (!_playerPath) {
        _problems.error(list.place(), "there is no Player; a level needs exactly one");
    }
    checkReferences();
    if (!_hasBounds) {
        constexpr float margin = 10; // m
        _level.bounds = extent().grown(margin);
    }
}

void LevelBuilder::checkReferences() {
    constexpr std::size_t maxNamesToSuggest = 1000;
    std::vector<std::string_view> names;
    for (const LevelObject& object : _level.objects) {
        if (!object.name().empty() && names.size() < maxNamesToSuggest) {
            names.push_back(object.name());
        }
    }
    for (const auto& [name, field, place] : _references) {
        const auto named = _names.find(name);
        if (named == _names.end()) {
            _problems.error(
                place,
                fmt::format("no object is named {}{}", inQuotes(name),
                            _problems.isFull(Severity::Error) ? "" : suggestion(name, names)));
        } else if (!field->choices.empty() &&
                   std::ranges::count(field->choices, named->second.type) == 0) {
            _problems.error(place, fmt::format("must name a {}, but {} is a {}",
                                               fmt::join(field->choices, " or a "), inQuotes(name),
                                               named->second.type));
        }
    }
}

void LevelBuilder::add(LevelObject object, bool sound, const Place& place,
                       const PlaceOfField& placeOf) {
    if (object.type() == "Player") {
        if (_playerPath) {
            _problems.error(
                place,
                fmt::format("a second Player; a level needs exactly one, and {} is the first",
                            *_playerPath));
        }
        _playerPath = _playerPath.value_or(place.path);
    }
    claimName(object, place, placeOf);
    for (const FieldSpec& field : object.table()) {
        if (field.kind == FieldKind::Reference && object.has(field.key)) {
            _references.push_back({object.text(field.key), &field, placeOf(field.key)});
        }
    }
    if (!sound) {
        return;
    }
    countParts(object, place);
    if (_parts > maxParts) {
        return;
    }
    if (const auto fault =
            object.schema().check != nullptr ? object.schema().check(object) : std::nullopt) {
        _problems.error(placeOf(fault->key), fault->cause);
    }
    const RectF covered = object.extent();
    if (_hasBounds && !covered.overlaps(_level.bounds)) {
        _problems.warning(place, "lies outside scene.bounds");
    }
    _extent = covered.united(_extent.value_or(covered));
    _level.objects.push_back(std::move(object));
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
    }
}

void LevelBuilder::countParts(const LevelObject& object, const Place& place) {
    const bool wasWithinLimit = _parts <= maxParts;
    for (const FieldSpec& field : object.table()) {
        if (field.kind == FieldKind::Count && object.has(field.key)) {
            _parts += static_cast<std::size_t>(object.integer(field.key));
        } else if (field.kind == FieldKind::Points && object.has(field.key)) {
            _parts += object.points(field.key).size();
        }
    }
    if (wasWithinLimit && _parts > maxParts) {
        _problems.error(
            place, "passes the limit of 1,000,000 parts (points, teeth and the like) in one level");
    }
}

} // namespace cogwick
