#include "import/MapImporter.h"

#include "core/PlainText.h"
#include "import/emitting/Emitter.h"
#include "import/emitting/LayerWalker.h"
#include "import/emitting/LevelBounds.h"
#include "import/guessing/MapSettings.h"
#include "import/guessing/Notes.h"
#include "import/guessing/Overrules.h"
#include "import/guessing/PlayerStart.h"
#include "import/guessing/Roles.h"
#include "import/map/OwnEntities.h"
#include "import/map/StandIns.h"

namespace cogwick::maps {
namespace {

/// A marker of the class Player may tune the player with its properties, as any entity's do.
void tuneFromMarker(LevelObject& player, const StartMarker& marker, const OwnEntities& own) {
    if (!sameWord(marker.object.type, "Player")) {
        return;
    }
    const LevelObject given = own.make(marker.object, *marker.layer).value();
    for (const FieldSpec& field : given.table()) {
        if (given.isSet(field.key) && field.key != "name") {
            player.set(field.key, *given.find(field.key));
        }
    }
}

Vec2 playerCenterAbove(Vec2 feet) {
    constexpr float playerHeight = 1.6F; // m
    constexpr float clearance = 0.03F;   // m, so that it doesn't start inside the ground
    return tidy(feet + Vec2{0, playerHeight / 2 + clearance});
}

} // namespace

std::vector<std::string> importMap(const Map& map, LevelBuilder& builder) {
    Problems& problems = builder.problems();
    Notes notes;

    // The ground and the start come first, since the scale depends on the start's marker.
    const Overrules overrules(map);
    Roles roles(map, overrules, notes);
    PlayerStart start(map, roles, builder, notes);
    const std::optional<StartMarker>& marker = start.marker();
    if (marker) {
        // A pixel higher, since a marker that is a point may lie on the very edge of its floor.
        roles.requireFloorUnder(marker->middle() - Vec2{0, 1});
    }

    LevelObject player(builder.schema("Player"));
    MapSettings settings(map, builder, player, notes);
    const float heroHeight =
        marker && !marker->isDoor
            ? marker->object.size.y * shareFilled(map, marker->object.tile.id).y
            : 0;
    const MapToWorld toWorld = settings.chooseScale(heroHeight);
    settings.chooseBackground();

    const OwnEntities own(map, toWorld, builder.schemas(), problems);
    Emitter emitter(map, toWorld, builder);
    LayerWalker walker(map, roles, own, start, emitter, problems, notes);
    walker.addLayers();
    for (const std::string& warning : overrules.unknownNames()) {
        problems.warning(map.place, warning);
    }

    // Only now is there ground to stand the player on.
    const RectF area = areaOfMap(map, toWorld, emitter.playfield(), builder.extent());
    if (marker) {
        tuneFromMarker(player, *marker, own);
    }
    const Vec2 feet = start.placeFeet(toWorld, settings.isScaleGiven(), emitter.footholds(), area);
    player.set("position", playerCenterAbove(feet));
    settings.applyProperties();
    walker.addHeldBack(player.pair("position"), toWorld);
    emitter.add(player, marker ? marker->object.place : map.place);

    builder.setBounds(boundsReachingEveryObject(area, builder.level()));
    builder.finishObjects(map.place);
    return notes.lines();
}

} // namespace cogwick::maps
