#include "cogwick/game/CommonFields.h"

#include "core/ByName.h"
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

CollisionFilter readFilter(const LevelObject& object, CollisionCategory category) {
    CollisionFilter filter{
        object.has("collisionLayer")
            ? byName<CollisionCategory>(categoryNames, object.text("collisionLayer"))
            : category};
    if (object.has("collisionMask")) {
        filter.mask = {};
        for (const std::string& name : object.get<std::vector<std::string>>("collisionMask")) {
            filter.mask.add(byName<CollisionCategory>(categoryNames, name));
        }
    }
    return filter;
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
         .help = "Shifts it, in the entity's own frame."},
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
    return {
        {.key = "material",
         .kind = FieldKind::Choice,
         .fallback = std::string(substanceNames.at(static_cast<std::size_t>(fallback))),
         .choices = {substanceNames.begin(), substanceNames.end()},
         .help = "Its look, and its friction, restitution and density."},
        {.key = "friction", .range = {0, 10}, .help = "Overrules the material's."},
        {.key = "restitution", .range = {0, 1}, .help = "Overrules the material's bounce."},
        {.key = "density", .range = {0.01, 1000}, .help = "Overrules the material's, in kg/m²."},
        {.key = "colliderOffset",
         .kind = FieldKind::Vector,
         .range = {-10, 10},
         .help = "Shifts the shapes from the picture, in the object's own frame."},
        {.key = "collisionLayer",
         .kind = FieldKind::Choice,
         .choices = categories,
         .help = "The category that it collides as."},
        {.key = "collisionMask",
         .kind = FieldKind::Choices,
         .choices = categories,
         .help = "The only categories that it collides with."},
    };
}

Rows loose() {
    return {
        {.key = "mass", .range = {0.01, 100'000}, .help = "In kg. Overrules the density."},
        number("linearDamping", 0, {0, 100}, "Drag, per second."),
        flag("fixedRotation", false, "Never turns."),
        flag("kinematic", false, "Keeps its velocity: neither gravity nor a push moves it."),
        {.key = "velocity",
         .kind = FieldKind::Vector,
         .fallback = Vec2{},
         .range = {-200, 200},
         .help = "At the start, in m/s."},
    };
}

Rows table(std::initializer_list<Rows> groups) {
    Rows rows{{.key = "name", .kind = FieldKind::Text, .help = "Unique in the level."}};
    for (const Rows& group : groups) {
        rows.insert(rows.end(), group.begin(), group.end());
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
    RigidDef def{.rect = object.rect(), .filter = readFilter(object, category)};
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
    return def;
}

} // namespace cogwick::fields
