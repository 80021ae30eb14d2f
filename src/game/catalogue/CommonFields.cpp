#include "cogwick/game/CommonFields.h"

#include "core/ByName.h"
#include "core/PlainText.h"
#include "game/elements/Fuel.h"
#include "game/scene/Returns.h"
#include "level/TileGrid.h"

#include <algorithm>

namespace cogwick::fields {
namespace {

Material readMaterial(const LevelObject& object) {
    Material material = materialOf(byName<Substance>(substanceNames, object.text("material")));
    material.friction = object.has("friction") ? object.number("friction") : material.friction;
    material.restitution =
        object.has("restitution") ? object.number("restitution") : material.restitution;
    material.density = object.has("density") ? object.number("density") : material.density;
    return material;
}

template <float Material::*Property>
FieldValue ofMaterial(const LevelObject& object) {
    return double{readMaterial(object).*Property};
}

bool isCategory(std::string_view layer) {
    return std::ranges::count(categoryNames, layer) > 0;
}

/// Nothing if no object is on it.
std::optional<std::uint8_t> ownLayerNamed(std::string_view name, const LevelObject& object) {
    for (std::size_t i = 0; object.ownLayers() != nullptr && i < object.ownLayers()->size(); ++i) {
        if (sameWord(object.ownLayers()->at(i), name)) {
            return static_cast<std::uint8_t>(i);
        }
    }
    return std::nullopt;
}

CollisionFilter readFilter(const LevelObject& object, CollisionCategory category) {
    const std::string_view layer =
        object.has("collisionLayer") ? std::string_view(object.text("collisionLayer")) : "";
    CollisionFilter filter{isCategory(layer) ? byName<CollisionCategory>(categoryNames, layer)
                                             : category};
    filter.ownLayer = ownLayerNamed(layer, object);
    if (object.has("collisionMask")) {
        filter.mask = {};
        filter.ownMask = 0;
        for (const std::string& name : object.names("collisionMask")) {
            if (isCategory(name)) {
                filter.mask.add(byName<CollisionCategory>(categoryNames, name));
            } else if (const std::optional<std::uint8_t> own = ownLayerNamed(name, object)) {
                *filter.ownMask |= 1U << *own;
            }
        }
    }
    return filter;
}

// A type from outside may have had a row with one of these keys before the groups did. Its own row
// then stays, and keeps its own meaning.
const Rows& laterRows() {
    static const Rows rows{flag("sensor", false,
                                "Blocks nothing, but still reports what overlaps it. A loose one "
                                "falls through the ground."),
                           {.key = "gravityScale",
                            .range = {-100, 100},
                            .help = "Multiplies gravity for it alone. 0 floats."},
                           {.key = "angularDamping",
                            .range = {0, 100},
                            .help = "Drag on its spin, per second. A Ball has 0.3."},
                           {.key = "angularVelocity",
                            .range = {-3600, 3600},
                            .help = "At the start, in degrees a second, counter-clockwise.",
                            .frame = FieldFrame::Handed}};
    return rows;
}

const FieldSpec& laterRow(std::string_view key) {
    return *std::ranges::find(laterRows(), key, &FieldSpec::key);
}

bool isLaterRow(const FieldSpec& row) {
    return std::ranges::count(laterRows(), row.help, &FieldSpec::help) > 0 ||
           std::ranges::count(burning(), row.help, &FieldSpec::help) > 0 ||
           row.help == oneWay().help || isReturnRow(row);
}

/// Whether it has a value for our row of that key.
bool hasLater(const LevelObject& object, std::string_view key) {
    return object.isSet(key) && isLaterRow(*object.spec(key));
}

Rows lookRows() {
    return {
        flag("hidden", false, "Isn't drawn, but acts as usual."),
        {.key = "image",
         .kind = FieldKind::Image,
         .help = "A PNG, JPEG, GIF, BMP, TGA or SVG to draw in place of its own art. It turns with "
                 "its owner: draw the Player facing right, and a Slime or a Moth facing left."},
        {.key = "tile",
         .kind = FieldKind::Integer,
         .range = {1, Cell::maxId},
         .help = "The same with a tile from the level's `tilesets`."},
        {.key = "imageSize",
         .kind = FieldKind::Size,
         .range = {0.001, 2 * maxCoordinate},
         .help =
             "Of the image or tile. By default the entity's, or 1 m across where it fills ground."},
        {.key = "imageOffset",
         .kind = FieldKind::Vector,
         .fallback = Vec2{},
         .help = "Shifts it, in the entity's own frame.",
         .frame = FieldFrame::Own},
        {.key = "flip",
         .kind = FieldKind::Choices,
         .fallback = std::vector<std::string>(),
         .choices = {"x", "y", "diagonal"},
         .help = "Mirrors its picture, and never its shapes. The diagonal comes first."},
        {.key = "tint", .kind = FieldKind::Color, .help = "Multiplies its colours and opacity."},
    };
}

} // namespace

FieldSpec position() {
    return {.key = "position", .kind = FieldKind::Point, .required = true, .help = "Its centre."};
}

FieldSpec size(Vec2 fallback) {
    return {.key = "size",
            .kind = FieldKind::Size,
            .fallback = fallback,
            .range = {minSize, 2 * maxCoordinate},
            .help = "Width and height."};
}

FieldSpec radius(double fallback, std::string_view help) {
    return number("radius", fallback, {minSize, 500}, help);
}

float floats(const LevelObject& /*object*/) {
    return 0;
}

FieldSpec angle() {
    return number("angle", 0, {-36'000, 36'000}, "Degrees, counter-clockwise.");
}

FieldSpec oneWay() {
    return flag("oneWay", false, "Solid only from above. Down and jump drops through.");
}

FieldSpec number(std::string_view key, double fallback, Range range, std::string_view help) {
    return {.key = key, .fallback = fallback, .range = range, .help = help};
}

FieldSpec flag(std::string_view key, bool fallback, std::string_view help) {
    return {.key = key, .kind = FieldKind::Flag, .fallback = fallback, .help = help};
}

FieldSpec choice(std::string_view key, const std::vector<std::string_view>& choices,
                 std::string_view help) {
    return {.key = key,
            .kind = FieldKind::Choice,
            .fallback = std::string(choices.front()),
            .choices = choices,
            .help = help};
}

Rows solid(Substance fallback) {
    const std::vector<std::string_view> categories(categoryNames.begin(), categoryNames.end());
    Rows rows{
        {.key = "material",
         .kind = FieldKind::Choice,
         .fallback = std::string(substanceNames.at(static_cast<std::size_t>(fallback))),
         .choices = {substanceNames.begin(), substanceNames.end()},
         .help = "Its look, and its friction, restitution and density."},
        {.key = "friction",
         .range = {0, 10},
         .help = "Overrules the material's.",
         .usual = ofMaterial<&Material::friction>},
        {.key = "restitution",
         .range = {0, 1},
         .help = "Overrules the material's bounce.",
         .usual = ofMaterial<&Material::restitution>},
        {.key = "density",
         .range = {0.01, 1000},
         .help = "Overrules the material's, in kg/m².",
         .usual = ofMaterial<&Material::density>},
        {.key = "colliderOffset",
         .kind = FieldKind::Vector,
         .range = {-10, 10},
         .help = "Shifts the shapes from the picture, in the object's own frame.",
         .frame = FieldFrame::Own},
        {.key = "collisionLayer",
         .kind = FieldKind::Choice,
         .choices = categories,
         .help = "The layer that it collides as. Any other name makes a layer of the level's own.",
         .namesLayers = true},
        {.key = "collisionMask",
         .kind = FieldKind::Choices,
         .choices = categories,
         .help = "The only layers that it collides with.",
         .namesLayers = true},
        oneWay(),
        laterRow("sensor"),
    };
    rows.insert(rows.end(), burning().begin(), burning().end());
    return rows;
}

Rows loose() {
    Rows rows{
        {.key = "mass", .range = {0.01, 100'000}, .help = "In kg. Overrules the density."},
        number("linearDamping", 0, {0, 100}, "Drag, per second."),
        flag("fixedRotation", false, "Never turns."),
        flag("kinematic", false, "Keeps its velocity: neither gravity nor a push moves it."),
        {.key = "velocity",
         .kind = FieldKind::Vector,
         .fallback = Vec2{},
         .range = {-200, 200},
         .help = "At the start, in m/s.",
         .frame = FieldFrame::World},
        laterRow("angularVelocity"),
        laterRow("angularDamping"),
        laterRow("gravityScale"),
    };
    rows.insert(rows.end(), returnRows().begin(), returnRows().end());
    return rows;
}

Rows table(std::initializer_list<Rows> groups) {
    Rows rows{{.key = "name", .kind = FieldKind::Text, .help = "Unique in the level."}};
    for (const Rows& group : groups) {
        for (const FieldSpec& row : group) {
            const auto twin = std::ranges::find(rows, row.key, &FieldSpec::key);
            if (twin != rows.end() && isLaterRow(*twin)) {
                *twin = row;
            } else if (twin == rows.end() || !isLaterRow(row)) {
                rows.push_back(row);
            }
        }
    }
    rows.push_back(
        {.key = "layer",
         .kind = FieldKind::Integer,
         .help = "Drawing order; higher is in front. Scenery has -20, ground 0, the player 20."});
    rows.push_back(flag("frozen", false, "Starts frozen, until a Trigger thaws it."));
    // A type from outside may already use one of these keys, and then it gets none of them.
    const Rows look = lookRows();
    if (std::ranges::none_of(look, [&](const FieldSpec& row) {
            return std::ranges::count(rows, row.key, &FieldSpec::key) > 0;
        })) {
        rows.insert(rows.end(), look.begin(), look.end());
    }
    return rows;
}

RigidDef rigidDef(const LevelObject& object, CollisionCategory category) {
    const bool isSensor = hasLater(object, "sensor") && object.flag("sensor");
    // As a Trigger, a sensor stops no ray and is no ground to any query.
    RigidDef def{.rect = object.rect(),
                 .filter = readFilter(object, isSensor ? CollisionCategory::Trigger : category),
                 .sensor = isSensor};
    if (object.has("material")) {
        def.material = readMaterial(object);
    }
    if (object.has("mass")) {
        def.mass = object.number("mass");
    }
    def.colliderOffset = object.has("colliderOffset") ? object.pair("colliderOffset") : Vec2{};
    def.velocity = object.has("velocity") ? object.pair("velocity") : Vec2{};
    def.linearDamping = object.has("linearDamping") ? object.number("linearDamping") : 0;
    def.fixedRotation = object.has("fixedRotation") && object.flag("fixedRotation");
    def.kinematic = object.has("kinematic") && object.flag("kinematic");
    def.oneWay = object.has("oneWay") && object.flag("oneWay");
    const auto later = [&](std::string_view key, float fallback) {
        return hasLater(object, key) ? object.number(key) : fallback;
    };
    def.gravityScale = later("gravityScale", 1);
    def.angularDamping = later("angularDamping", 0);
    def.angularVelocity = toRadians(later("angularVelocity", 0));
    return def;
}

} // namespace cogwick::fields
