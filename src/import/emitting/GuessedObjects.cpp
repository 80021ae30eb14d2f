#include "import/emitting/GuessedObjects.h"

#include "core/PlainText.h"
#include "import/guessing/Crossing.h"
#include "import/guessing/Words.h"
#include "import/map/EntityFields.h"

#include <algorithm>

namespace cogwick::maps {

RotatedRectF GuessedObjects::rectOf(const Object& object) const {
    return _emitter.toWorld.rect(object, _emitter.layer(), _emitter.map);
}

std::vector<Polygon> GuessedObjects::outlinesOf(const Object& object, Role role) const {
    if (object.shape != Object::Shape::Rectangle) {
        const Polygon outline = _emitter.toWorld.outline(object, _emitter.layer());
        return outline.empty() ? std::vector<Polygon>() : std::vector<Polygon>{outline};
    }
    if (object.tile.id == 0 || object.copies != Vec2{1, 1}) {
        return {};
    }
    std::vector<Polygon> outlines = _emitter.shapes.shapesOf(object.tile.id, role);
    const RotatedRectF rect =
        _emitter.toWorld.rect(_emitter.map.pictureOf(object), _emitter.layer());
    for (Polygon& outline : outlines) {
        for (Vec2& point : outline) {
            point = tidy(rect.toWorld(
                scaled(flipped(point, object.tile.flips) - Vec2{0.5F, 0.5F}, rect.size)));
        }
    }
    return outlines;
}

std::vector<LevelObject> GuessedObjects::areasOf(const Object& object, Role role) const {
    constexpr float lineThickness = 0.1F; // m
    constexpr float ladderWidth = 0.8F;   // m
    std::vector<LevelObject> areas;
    const std::vector<Polygon> outlines = outlinesOf(object, role);
    if (role == Role::Ladder || role == Role::Water || outlines.empty()) {
        RotatedRectF rect = rectOf(object);
        if (role == Role::Ladder && rect.size.y > 0 &&
            _emitter.isForeign()) { // A rope is drawn thin.
            rect.size.x = std::max(rect.size.x, ladderWidth);
        }
        areas.push_back(_emitter.area(role, rect));
    } else if (object.shape == Object::Shape::Polyline) {
        // Each piece of the line becomes a thin slab that hangs below it.
        const Polygon& line = outlines.front();
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Vec2 along =
                line[i].x < line[i - 1].x ? line[i - 1] - line[i] : line[i] - line[i - 1];
            const Vec2 center = lerp(line[i - 1], line[i], 0.5F) +
                                turnedRight(normalized(along)) * (lineThickness / 2);
            areas.push_back(_emitter.area(
                role, RotatedRectF{center, {length(along), lineThickness}, angleOf(along)}));
        }
    } else {
        for (const Polygon& outline : outlines) {
            areas.push_back(_emitter.area(role, outline));
        }
    }
    return areas;
}

void GuessedObjects::add(const Object& object, Role role, bool isInGroundLayer) {
    const bool canMove = role == Role::Mover ||
                         (_emitter.isForeign() &&
                          (role == Role::Hazard || role == Role::OneWay || role == Role::Solid));
    const std::optional<Path> path =
        canMove ? _paths.pathOf(object, _emitter.layer(), role == Role::Mover) : std::nullopt;
    if (path || role == Role::Mover) {
        addMoving(object, role, path);
        return;
    }
    if (role != Role::Player && standsAlone(role)) {
        addAt(object, role, rectOf(object));
        return;
    }
    const bool hasOwnPicture = object.tile.id != 0 && object.visible && _emitter.layer().visible;
    const bool isMeantUnseen =
        (role == Role::Solid && isInGroundLayer) ||
        (role == Role::Hazard && (isKillZone(object) || isKillZone(_emitter.layer())));
    for (LevelObject& area : role == Role::Player || role == Role::None ? std::vector<LevelObject>()
                                                                        : areasOf(object, role)) {
        if (!hasOwnPicture && (!isMeantUnseen || !_emitter.hasArt())) {
            _emitter.showIfUnpainted(area);
        }
        _emitter.add(std::move(area), object.place);
    }
    _emitter.addPicture(object);
}

void GuessedObjects::addAt(const Object& object, Role role, RotatedRectF rect) {
    constexpr float slimeRadius = 0.4F;  // m
    constexpr float springDepth = 0.25F; // m
    const auto fitted = [&](std::string_view type) {
        LevelObject entity = _emitter.blank(type);
        fitToRect(entity, rect);
        return entity;
    };
    std::optional<LevelObject> entity;
    switch (role) {
    case Role::Checkpoint:
    case Role::Exit:
        rect.center.y += rect.size == Vec2{} ? 1.0F : 0.0F; // A point marks its foot.
        entity = fitted(role == Role::Exit ? "Goal" : "Checkpoint");
        break;
    case Role::Enemy:
        rect.center.y += slimeRadius - rect.size.y / 2; // It stands where the object does.
        [[fallthrough]];
    case Role::Flyer:
        entity = fitted(role == Role::Enemy ? "Slime" : "Moth");
        entity->set("waits", true);
        break;
    case Role::Spring:
        rect.center = rect.toWorld({0, springDepth - rect.size.y / 2});
        entity = fitted("Spring");
        entity->set("height", std::round(double{Crossing::springPerJump * _jumpHeight}));
        break;
    case Role::Crate:
    case Role::Crumble:
        entity = fitted(role == Role::Crate ? "Box" : "Crumble");
        if (rect.size == Vec2{} && _emitter.toWorld.pointsAreFeet) {
            standOn(*entity, rect.center);
        }
        break;
    default:
        entity = fitted("Coin");
    }
    _emitter.addEntity(std::move(*entity), object);
}

/// A hazard rides on a platform that is neither seen nor felt.
void GuessedObjects::addMoving(const Object& object, Role role, const std::optional<Path>& path) {
    const MapToWorld& toWorld = _emitter.toWorld;
    const std::string label = inQuotes(!object.type.empty()   ? object.type
                                       : !object.name.empty() ? object.name
                                                              : _emitter.layer().name);
    Object placed = object; // Where it starts.
    if (path) {
        placed.position +=
            path->stops.front() - _emitter.layer().offset - _emitter.map.rectOf(object).center;
    } else {
        _notes.add("found no path for " + label + ", so it stays where it is");
    }
    RotatedRectF rect = rectOf(placed);
    if (path && path->size != Vec2{}) {
        rect = {rect.center, toWorld.size(role == Role::Hazard ? _emitter.map.cell : path->size)};
    } else if (const std::vector<Polygon> drawn = outlinesOf(placed, Role::OneWay);
               drawn.size() == 1 && role != Role::Hazard) {
        rect = {RectF::covering(drawn.front()).center(), RectF::covering(drawn.front()).size()};
    }
    LevelObject platform = _emitter.blank("Platform");
    fitToRect(platform, rect);
    if (path) {
        Polygon stops;
        for (const Vec2 stop : std::span(path->stops).subspan(1)) {
            stops.push_back(
                tidy(rect.center + toWorld.point(stop) - toWorld.point(path->stops.front())));
        }
        platform.set("path", stops);
        // Engines count speed in many ways, so one that would be no fun is taken for another unit.
        const float speed = std::abs(speedOf(object).value_or(0)) / toWorld.pixelsPerMetre;
        platform.set("speed",
                     speed >= 1.5F && speed <= 8 ? std::round(double{speed} * 10) / 10 : 3.0);
        _notes.addReason(Role::Mover, "the path of " + inQuotes(object.type.empty() ? object.name
                                                                                    : object.type));
    }
    platform.set(role == Role::Hazard ? "sensor" : "oneWay", true);
    const bool hasPicture = object.tile.id != 0 && object.visible && _emitter.layer().visible;
    platform.set("hidden", hasPicture || role == Role::Hazard || (!path && _emitter.isForeign()));
    if (!path && !hasPicture) {
        _emitter.showIfUnpainted(platform);
    }
    const std::string name = _emitter.giveName(platform);
    _emitter.add(std::move(platform), object.place);
    if (role == Role::Hazard) {
        for (LevelObject& spikes : path && path->size != Vec2{}
                                       ? std::vector{_emitter.area(role, rect)}
                                       : areasOf(placed, role)) {
            spikes.set("mount", name);
            spikes.set("hidden", hasPicture);
            _emitter.add(std::move(spikes), object.place);
        }
    }
    _emitter.addPicture(placed, name);
}

} // namespace cogwick::maps
