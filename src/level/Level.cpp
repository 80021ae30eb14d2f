#include "cogwick/level/Level.h"

namespace cogwick {

RotatedRectF LevelObject::rect() const {
    RotatedRectF rect;
    if (has("position")) {
        rect.center = pair("position");
    }
    if (has("size")) {
        rect.size = pair("size");
    } else if (has("radius")) {
        rect.size = Vec2{2, 2} * number("radius");
    }
    if (has("angle")) {
        rect.angle = toRadians(std::remainder(number("angle"), 360.0F));
    }
    return rect;
}

RectF LevelObject::extent() const {
    std::optional<RectF> covered;
    const auto cover = [&](const RectF& area) { covered = area.united(covered.value_or(area)); };
    if (has("position")) {
        cover(rect().bounds());
    }
    for (const FieldSpec& field : table()) {
        if (field.kind == FieldKind::Point && has(field.key)) {
            cover({pair(field.key), pair(field.key)});
        } else if (field.kind == FieldKind::Points && has(field.key) &&
                   !points(field.key).empty()) {
            cover(RectF::covering(points(field.key)));
        }
    }
    return covered.value_or(RectF{});
}

bool LevelObject::hasPlace() const {
    return std::ranges::any_of(table(), [&](const FieldSpec& field) {
        return (field.kind == FieldKind::Point || field.kind == FieldKind::Points) &&
               has(field.key);
    });
}

const std::vector<FieldSpec>& sceneFields() {
    static const std::vector<FieldSpec> fields{
        {.key = "dt",
         .fallback = 0.01,
         .range = {0.001, 0.033334},
         .help = "Seconds per step, from 1/1000 to 1/30."},
        {.key = "gravity",
         .kind = FieldKind::Vector,
         .fallback = Vec2{0, -24},
         .range = {-1000, 1000},
         .help = "In m/s²."},
        {.key = "sleep",
         .kind = FieldKind::Flag,
         .fallback = true,
         .help = "Whether resting bodies may sleep."},
        {.key = "theme",
         .kind = FieldKind::Choice,
         .fallback = std::string("meadow"),
         .choices = {"meadow", "works", "tower", "cistern"},
         .help = "The backdrop, the weather, the look of the ground and the tune."},
        {.key = "background",
         .kind = FieldKind::Color,
         .help =
             "A plain colour, or an image's file, in place of the theme's backdrop and weather.",
         .takesFile = true},
        {.key = "music",
         .kind = FieldKind::Choice,
         .choices = {"meadow", "works", "tower", "title", "none", "cistern", "harvest", "foundry",
                     "undertow", "belfry", "boss"},
         .help = "One of the game's tunes, or an Ogg Vorbis file. By default the theme's tune.",
         .takesFile = true},
        {.key = "darkness",
         .fallback = 0.0,
         .range = {0, 1},
         .help = "How dark it is away from the hero, fire and lamps. Dangers can always be seen."},
        {.key = "view",
         .kind = FieldKind::Size,
         .fallback = Vec2{20, 15},
         .range = {4, 200},
         .help = "The least that the camera shows, whatever the window's shape."},
        {.key = "skyTint", .kind = FieldKind::Color, .help = "Multiplies the backdrop's colours."},
        {.key = "goldTime",
         .range = {1, 3600},
         .help = "The seconds that earn a gold medal. Silver takes up to 1.5 times that, and "
                 "bronze 2.5 times."},
        {.key = "edition",
         .kind = FieldKind::Integer,
         .fallback = 1.0,
         .range = {1, 1000},
         .help = "Raise it when a change makes earlier best times unfair. They are kept apart."},
    };
    return fields;
}

} // namespace cogwick
