#include "import/MapImporter.h"

#include "core/PlainText.h"
#include "import/emitting/Emitter.h"
#include "import/emitting/LayerWalker.h"
#include "import/emitting/LevelBounds.h"
#include "import/guessing/Authorship.h"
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
    if (!sameWord(marker.object.type, "Player") || own.typeOf(marker.object) == nullptr) {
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

/// Makes the level as that reading has it.
Prospect build(Clues& clues, const Reading& reading, LevelBuilder& builder, Notes& notes) {
    const Map& map = clues.map;
    Problems& problems = builder.problems();

    // The ground and the start come first, since the scale depends on the start's marker.
    Roles roles(clues, reading, notes);
    PlayerStart start(map, roles, builder, notes);
    const std::optional<StartMarker>& marker = start.marker();
    if (marker) {
        // A pixel higher, since a marker that is a point may lie on the very edge of its floor.
        roles.requireFloorUnder(map.rectOf(marker->object).center + marker->layer->offset -
                                Vec2{0, 1});
    }

    LevelObject player(builder.schema("Player"));
    MapSettings settings(map, builder, player, notes);
    const float heroHeight =
        marker && !marker->isDoor
            ? marker->object.size.y * shareFilled(map, marker->object.tile.id).y
            : 0;
    const MapToWorld toWorld = settings.chooseScale(heroHeight, reading);
    settings.chooseBackground();

    const Schemas none;
    const OwnEntities own(map, toWorld, reading.isForeign ? none : builder.schemas(), problems);
    Emitter emitter(map, toWorld, clues.shapes, reading.isForeign, builder);
    GuessedObjects guessed(emitter, player.number("jumpHeight"), notes);
    HeldBack heldBack(emitter, guessed, roles, notes);
    LayerWalker(roles, own, start, emitter, guessed, heldBack, problems, notes).addLayers();

    // Only now is there ground to stand the player on.
    const RectF area = areaOfMap(map, toWorld, emitter.playfield(), builder.extent());
    std::vector<RectF> rooms(map.rooms.size());
    std::ranges::transform(map.rooms, rooms.begin(),
                           [&](const RectF& room) { return toWorld.area(room); });
    rooms = rooms.empty() ? std::vector{area} : rooms;
    for (const RectF& pit : voidsUnder(rooms)) {
        emitter.add(emitter.area(Role::Hazard, RotatedRectF{pit.center(), pit.size()}), map.place);
    }
    if (marker) {
        tuneFromMarker(player, *marker, own);
    }
    const Vec2 feet = start.placeFeet(toWorld, settings.isScaleGiven(), Footholds(emitter.sketch()),
                                      rooms.front());
    player.set("position", playerCenterAbove(feet));
    settings.applyProperties();
    const Prospect prospect = heldBack.add(player, rooms);
    emitter.add(player, marker ? marker->object.place : map.place);

    builder.setBounds(boundsReachingEveryObject(area, builder.level()));
    builder.finishObjects(map.place);
    return prospect;
}

/// Each reading means building the level, so a huge map gets only the likeliest.
bool isWorthRereading(const Map& map) {
    constexpr std::size_t mostWork = 1'000'000; // cells
    constexpr std::size_t cellsPerObject = 50;
    std::size_t work = 0;
    for (const Layer& layer : map.layers) {
        work += layer.grid.cells.size() + cellsPerObject * layer.objects.size();
    }
    return work <= mostWork;
}

/// The first, from the likeliest on, by which the map can be crossed.
Reading readingOfForeignMap(Clues& clues, const LevelBuilder& real) {
    using enum Reading::Ground;
    constexpr std::array<Reading, 8> readings{
        {{.isForeign = true},
         {.isForeign = true, .hasSmallHero = true},
         {.isForeign = true, .ground = ThinFloors},
         {.isForeign = true, .ground = MoreLedges},
         {.isForeign = true, .hasHighJump = true},
         {.isForeign = true, .hasSmallHero = true, .hasHighJump = true},
         {.isForeign = true, .ground = OtherLayer},
         {.isForeign = true, .ground = MoreLedges, .hasSmallHero = true, .hasHighJump = true}}};
    constexpr float clearlyBetter = 0.25F;
    Reading best = readings.front();
    float bestScore = -1;
    for (const Reading& reading :
         isWorthRereading(clues.map) ? readings : std::span<const Reading>()) {
        Problems problems;
        LevelBuilder trial(real.schemas(), problems, real.source(), real.folder());
        Notes notes;
        const Prospect prospect = build(clues, reading, trial, notes);
        if (problems.errorCount() > 0) {
            break;
        }
        if (prospect.score() > bestScore + clearlyBetter) {
            best = reading;
            bestScore = prospect.score();
            if (prospect.isGood()) {
                break;
            }
        }
    }
    return best;
}

} // namespace

std::vector<std::string> importMap(const Map& map, LevelBuilder& builder) {
    Notes notes;
    for (const std::string& remark : map.remarks) {
        notes.add(remark);
    }
    const bool isForeign = !isMadeForCogwick(map, builder.schemas(), notes, builder.problems());
    Clues clues{map, Overrules(map), TileSurvey(map),
                TileShapes(map, isForeign, builder.source(), builder.folder())};
    build(clues, isForeign ? readingOfForeignMap(clues, builder) : Reading{}, builder, notes);
    for (const std::string& warning : clues.overrules.unknownNames()) {
        builder.problems().warning(map.place, warning);
    }
    return notes.lines();
}

} // namespace cogwick::maps
