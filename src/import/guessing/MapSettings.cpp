#include "import/guessing/MapSettings.h"

#include "core/PlainText.h"
#include "import/guessing/Authorship.h"
#include "import/guessing/Role.h"
#include "import/map/EntityFields.h"
#include "import/reading/ParseNumber.h"
#include "level/Artwork.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>

namespace cogwick::maps {
namespace {

constexpr std::string_view prefix = "cogwick.";
constexpr float roomyHeight = 1.7F; // m: of a gap that the player passes easily
constexpr float usualJump = 3.6F;   // m

} // namespace

MapToWorld MapSettings::chooseScale(float markerHeight, const Reading& reading) {
    constexpr float smallTile = 12; // pixels: heroes are about two of these tall
    const Property* given = _map.find("cogwick.scale");
    const double scale = given != nullptr ? parseNumber(given->value).value_or(0) : 0;
    _isScaleGiven = scale >= 0.01 && scale <= 1e5;
    if (given != nullptr && !_isScaleGiven) {
        _problems.warning(_map.place,
                          "cogwick.scale is ignored: expected the pixels in a metre, found " +
                              inQuotes(given->value));
    }
    // A marker that is much smaller or larger than a tile isn't drawn at the hero's size.
    const bool goesByMarker = markerHeight >= 0.9F * _map.cell.y && markerHeight <= 8 * _map.cell.y;
    float heroHeight =
        goesByMarker ? markerHeight : _map.cell.y * (_map.cell.y < smallTile ? 2.0F : 1.0F);
    if (reading.hasSmallHero) {
        heroHeight = heroHeight > _map.cell.y ? _map.cell.y : 0.75F * heroHeight;
    }
    const float guess = heroHeight / roomyHeight;
    MapToWorld toWorld;
    toWorld.pixelsPerMetre = _isScaleGiven ? static_cast<float>(scale) : guess;
    if (!_isScaleGiven) {
        _notes.add(fmt::format("guessed {:.4g} pixels to the metre from the height of "
                               "{}; to overrule it, set the map property cogwick.scale",
                               guess,
                               reading.hasSmallHero ? "the gaps on the way across"
                               : goesByMarker       ? "the player's marker"
                                                    : "a tile"));
    }
    if (!_isScaleGiven || reading.hasHighJump) {
        fitJumpToTiles(toWorld.pixelsPerMetre, reading);
    }
    // So that adding a room moves nothing else.
    toWorld.origin = _map.rooms.empty() ? Vec2{} : _map.rooms.front().min;
    // A map too large to hang from the world's origin is centred on it.
    if (std::max(_map.size.x, _map.size.y) / toWorld.pixelsPerMetre > maxCoordinate) {
        toWorld.origin = _map.size / 2;
    }
    toWorld.pointsAreFeet = arePointsFeet();
    return toWorld;
}

// Maps that don't say were made when points were centres, and their things must stay where they
// are.
bool MapSettings::arePointsFeet() {
    const Property* given = _map.find(pointsKey);
    if (given != nullptr && !sameWord(given->value, feetRule) &&
        !sameWord(given->value, centresRule)) {
        _problems.warning(_map.place,
                          fmt::format("{} is ignored: expected {} or {}, found {}", pointsKey,
                                      feetRule, centresRule, inQuotes(given->value)));
    }
    return given != nullptr && sameWord(given->value, feetRule);
}

// Most platformers jump about four tiles, and their maps are laid out for it.
void MapSettings::fitJumpToTiles(float pixelsPerMetre, const Reading& reading) {
    constexpr float doubleJump = 1.7F; // single ones
    const float usual = std::clamp(4.2F * _map.cell.y / pixelsPerMetre, usualJump, 2 * usualJump);
    const float jump = std::round(10 * usual * (reading.hasHighJump ? doubleJump : 1)) / 10;
    if (jump > usualJump) {
        _player.set("jumpHeight", std::round(double{jump} * 10) / 10);
        if (reading.isForeign) {
            _player.set("wallJumpHeight", std::round(double{_player.number("wallJumpHeight") *
                                                            std::sqrt(jump / usualJump)} *
                                                     10) /
                                              10);
        }
        if (reading.hasHighJump) {
            _player.set("dashDistance", 2 * double{_player.number("dashDistance")});
        }
        _builder.level().scene.set("view", tidy(Vec2{20, 15} * (0.5F + jump / usualJump / 2)));
        _notes.add(fmt::format(
            "guessed a jump of {:.1f} m{} and a wider view, to suit {}; to overrule them, "
            "set the map properties cogwick.jumpHeight and cogwick.view",
            jump, reading.hasHighJump ? ", a long dash" : "",
            reading.hasHighJump ? "the way across" : "the tiles"));
    }
}

// A map that has a sky of its own, but no colour, would look odd in front of ours.
void MapSettings::chooseBackground() {
    std::optional<Color> color = _map.background;
    if (!color && !_map.layers.empty() && !_map.layers.front().image.path.empty()) {
        color = cornerColorOf(
            _builder.source().image(_builder.folder() / _map.layers.front().image.path));
    }
    if (color) {
        _builder.level().scene.set("background", toText(Color{color->r, color->g, color->b}));
    }
}

void MapSettings::applyProperties() {
    std::vector<std::string> others{"cogwick.scale", "cogwick.name", std::string(pointsKey),
                                    std::string(classesKey)};
    for (const Meaning& meaning : meanings()) {
        others.emplace_back(meaning.overrulingKey);
    }
    std::vector<std::string_view> known(others.begin(), others.end());
    std::deque<std::string> fieldKeys; // Unlike a vector, it never moves what `known` points into.
    for (FieldValues* values : std::array<FieldValues*, 2>{&_builder.level().scene, &_player}) {
        for (const FieldSpec& field : values->table()) {
            const std::string& key = fieldKeys.emplace_back(fmt::format("{}{}", prefix, field.key));
            known.push_back(key);
            if (const Property* given = _map.find(key); given != nullptr && field.key != "name") {
                setField(*values, field, *given, _map.place, _problems);
            }
        }
    }
    _builder.addSceneFiles([&](std::string_view /*key*/) { return _map.place; });
    _builder.level().name = _map.find("cogwick.name") != nullptr
                                ? shortened(_map.find("cogwick.name")->value, 200)
                                : shortened(_map.rooms.empty() ? "" : _map.name, 200);
    for (const Property& property : _map.properties) {
        if (sameWord(property.name.substr(0, prefix.size()), prefix) &&
            std::ranges::none_of(
                known, [&](std::string_view key) { return sameWord(key, property.name); })) {
            _problems.warning(_map.place, "unknown map property " + inQuotes(property.name) +
                                              suggestion(property.name, known));
        }
    }
}

} // namespace cogwick::maps
