#include "game/scene/Returns.h"

#include "cogwick/game/CommonFields.h"
#include "game/queries/Clearance.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr float returnDelay = 1;    // s
constexpr float longestOutside = 2; // s: time enough for a throw or a bounce to come back in

constexpr Effect pieceLostEffect{.sound = "piece_lost",
                                 .bursts = {Burst{particles::dust, 14, {4, 4}}}};
constexpr Effect pieceBackEffect{.sound = "piece_back",
                                 .bursts = {Burst{particles::dust, 14, {5, 4}},
                                            Burst{particles::glitter, 8, {4, 4}},
                                            Burst{particles::ring, 1}}};

bool givesReturnRow(const LevelObject& object, std::string_view key) {
    return object.isSet(key) && isReturnRow(*object.spec(key));
}

bool isMarkedToReturn(const LevelObject& object) {
    return givesReturnRow(object, "returns") ? object.flag("returns")
                                             : givesReturnRow(object, "returnArea");
}

} // namespace

const std::vector<FieldSpec>& returnRows() {
    static const fields::Rows rows{
        fields::flag("returns", false,
                     "If it is lost or destroyed, it comes back to its start after a second, once "
                     "there is room."),
        {.key = "returnArea",
         .kind = FieldKind::Size,
         .range = {fields::minSize, 2 * maxCoordinate},
         .help = "Width and height of an area round its start. After 2 s outside that it counts as "
                 "lost. Implies `returns`."},
        {.key = "returnAreaOffset",
         .kind = FieldKind::Vector,
         .fallback = Vec2{},
         .help = "Shifts that area from its start, in the object's own frame.",
         .frame = FieldFrame::Own}};
    return rows;
}

bool isReturnRow(const FieldSpec& row) {
    return std::ranges::count(returnRows(), row.help, &FieldSpec::help) > 0;
}

Returns::Returns(PlatformerGameScene& scene) : _scene(scene) {
    for (const auto& object : scene.objects()) {
        const std::optional<std::size_t> index = object->levelIndex();
        if (!index || !isMarkedToReturn(scene.level().objects[*index])) {
            continue;
        }
        if (const auto* body = dynamic_cast<const RigidObject*>(object.get())) {
            _pieces.push_back(pieceOf(*body, scene.level().objects[*index], *index));
        }
    }
}

Returns::Piece Returns::pieceOf(const RigidObject& body, const LevelObject& given,
                                std::size_t levelIndex) {
    Piece piece{body.id(), levelIndex, body.obb(), body.def().filter};
    forEachShapeOf(body.bodyId(), [&](b2ShapeId shape) { piece.shapes.emplace_back(shape); });
    if (givesReturnRow(given, "returnArea")) {
        const Vec2 offset =
            givesReturnRow(given, "returnAreaOffset") ? given.pair("returnAreaOffset") : Vec2{};
        // It always takes in the start, or the piece would be lost as soon as it was back.
        piece.area = RectF::around(offset, given.pair("returnArea"))
                         .united(RectF::around({}, piece.start.size));
    }
    return piece;
}

void Returns::update() {
    for (Piece& piece : _pieces) {
        if (const auto* body = _scene.find<RigidObject>(piece.id)) {
            removeIfStrayed(piece, *body);
            continue;
        }
        piece.goneFor += _scene.dt();
        if (piece.goneFor >= returnDelay && hasRoom(piece)) {
            bringBack(piece);
        }
    }
}

void Returns::removeIfStrayed(Piece& piece, const RigidObject& body) {
    const bool isOutside = piece.area && !body.freezed() &&
                           !piece.area->contains(piece.start.toLocal(body.position()));
    piece.outsideFor = isOutside ? piece.outsideFor + _scene.dt() : 0;
    if (piece.outsideFor >= longestOutside && _scene.remove(piece.id)) {
        _scene.playEffect(pieceLostEffect, body.position());
    }
}

bool Returns::hasRoom(const Piece& piece) const {
    constexpr float harmlessOverlap = 0.05F; // m
    bool isClear = true;
    for (const ShapeGeometry& own : piece.shapes) {
        forEachShapeNear(_scene.worldId(), own.bounds(), piece.filter, [&](b2ShapeId shape) {
            const RigidObject& other = RigidObject::owning(shape);
            // Ground with no name is as it was at the start, and will never make way.
            const bool counts = isSolid(other) && !other.def().oneWay &&
                                !(isGround(other) && other.name().empty()) &&
                                other.def().filter.meets(piece.filter);
            if (counts && own.gapTo(ShapeGeometry(shape)).distance < -harmlessOverlap) {
                isClear = false;
            }
        });
    }
    return isClear;
}

void Returns::bringBack(Piece& piece) {
    RenderableObject& made = _scene.add(_scene.level().objects[piece.levelIndex]);
    made.setLevelIndex(piece.levelIndex);
    made.levelBuilt();
    made.setFreezed(false); // If it started frozen, what thawed it may be out of reach by now.
    piece.id = made.id();
    piece.outsideFor = 0;
    piece.goneFor = 0;
    _scene.playEffect(pieceBackEffect, piece.start.center);
}

void Returns::describe(StateVisitor& visitor) const {
    for (const Piece& piece : _pieces) {
        if (piece.outsideFor > 0 || piece.goneFor > 0) {
            visitor.count("lost piece", static_cast<std::int64_t>(piece.levelIndex));
            visitor.number("outside for", piece.outsideFor);
            visitor.number("gone for", piece.goneFor);
        }
    }
}

} // namespace cogwick
