#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "physics/ShapeGeometry.h"

namespace cogwick {

/// `returns`, `returnArea` and `returnAreaOffset`.
const std::vector<FieldSpec>& returnRows();
/// False for a row of a type from outside that merely has the same key.
bool isReturnRow(const FieldSpec& row);

/// Makes a lost puzzle piece again where the level put it. It is a new object with the old name,
/// so its joints and riders don't come back.
class Returns {
public:
    /// When all the level's objects exist.
    explicit Returns(PlatformerGameScene& scene);

    /// At the end of a tick, when objects may be added.
    void update();
    /// Says nothing while no piece is lost.
    void describe(StateVisitor& visitor) const;

private:
    struct Piece {
        ObjectId id;
        std::size_t levelIndex;
        RotatedRectF start;
        CollisionFilter filter;
        std::vector<ShapeGeometry> shapes{}; ///< At the start: the room that it needs.
        std::optional<RectF> area{};         ///< In the frame of `start`.
        float outsideFor = 0;                ///< s
        float goneFor = 0;                   ///< s
    };

    static Piece pieceOf(const RigidObject& body, const LevelObject& given, std::size_t levelIndex);
    void removeIfStrayed(Piece& piece, const RigidObject& body);
    bool hasRoom(const Piece& piece) const;
    void bringBack(Piece& piece);

    PlatformerGameScene& _scene;
    std::vector<Piece> _pieces;
};

} // namespace cogwick
