#include "physics/ConvexPieces.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr std::size_t mostCorners = 8;

float turnAt(Vec2 before, Vec2 corner, Vec2 after) {
    return cross(corner - before, after - corner);
}

bool isUsablePiece(const Polygon& piece) {
    for (std::size_t i = 0; i < piece.size(); ++i) {
        if (turnAt(piece[i], piece[(i + 1) % piece.size()], piece[(i + 2) % piece.size()]) < 0) {
            return false;
        }
    }
    return piece.size() <= mostCorners;
}

void addPiece(const Polygon& piece, std::vector<b2Polygon>& pieces) {
    std::array<b2Vec2, mostCorners> corners{};
    std::ranges::transform(piece, corners.begin(), [](Vec2 corner) { return toB2(corner); });
    if (const b2Hull hull = b2ComputeHull(corners.data(), static_cast<int>(piece.size()));
        hull.count > 0) {
        pieces.push_back(b2MakePolygon(&hull, 0));
    }
}

/// Cuts ears off one outline: corners whose triangles hold no other point. An ear takes in the
/// pieces that were cut off beside it if the whole stays convex, since every join may snag.
class EarClipper {
public:
    EarClipper(const Polygon& outline, std::vector<b2Polygon>& pieces) : _pieces(pieces) {
        for (const Vec2 point : outline) {
            _sides.push_back({point});
        }
    }

    void clipAll() {
        while (const std::optional<std::size_t> ear = bestEar()) {
            clip(*ear);
        }
        for (std::size_t i = 0; i < _sides.size(); ++i) {
            finish(i);
        }
    }

private:
    std::size_t before(std::size_t i) const { return (i + _sides.size() - 1) % _sides.size(); }
    Vec2 corner(std::size_t i) const { return _sides[i % _sides.size()].front(); }

    bool isEar(std::size_t i) const {
        const Vec2 a = corner(before(i));
        const Vec2 b = corner(i);
        const Vec2 c = corner(i + 1);
        return turnAt(a, b, c) > 0 && std::ranges::none_of(_sides, [&](const Polygon& side) {
                   const Vec2 point = side.front();
                   return point != a && point != b && point != c && turnAt(a, b, point) >= 0 &&
                          turnAt(b, c, point) >= 0 && turnAt(c, a, point) >= 0;
               });
    }

    /// The one with the shortest cut, which keeps the pieces plump.
    std::optional<std::size_t> bestEar() const {
        std::optional<std::size_t> best;
        float shortest = 0;
        for (std::size_t i = 0; i < _sides.size() && _sides.size() > 2; ++i) {
            const float cut = length(corner(i + 1) - corner(before(i)));
            if ((!best || cut < shortest) && isEar(i)) {
                best = i;
                shortest = cut;
            }
        }
        return best;
    }

    /// The ear with the pieces beyond its two sides, but for the corner at which it ends.
    Polygon joinedAt(std::size_t ear) const {
        Polygon piece = _sides[before(ear)];
        piece.insert(piece.end(), _sides[ear].begin(), _sides[ear].end());
        return piece;
    }

    void clip(std::size_t ear) {
        for (const std::size_t side : {before(ear), ear}) {
            Polygon whole = joinedAt(ear);
            whole.push_back(corner(ear + 1));
            if (!isUsablePiece(whole)) {
                finish(side);
            }
        }
        _sides[before(ear)] = joinedAt(ear);
        _sides.erase(_sides.begin() + static_cast<std::ptrdiff_t>(ear));
    }

    /// Lets go of the piece beyond a side, if there is one.
    void finish(std::size_t side) {
        if (Polygon piece = _sides[side]; piece.size() > 1) {
            piece.push_back(corner(side + 1));
            addPiece(piece, _pieces);
            _sides[side].resize(1);
        }
    }

    /// For each side of what is left: its first corner, and then those of the piece beyond it.
    std::vector<Polygon> _sides;
    std::vector<b2Polygon>& _pieces;
};

// Ears know nothing of holes, and are slow on a long outline. Halving gets rid of both.
void cutUp(const Region& region, std::vector<b2Polygon>& pieces) {
    constexpr std::size_t mostForEars = 128;
    constexpr float sliver = 0.02F; // m
    if (region.empty()) {
        return;
    }
    if (region.size() == 1 && region.front().size() <= mostForEars) {
        return EarClipper(region.front(), pieces).clipAll();
    }
    const RectF bounds = boundsOf(region);
    const Vec2 size = bounds.size();
    if (std::max(size.x, size.y) < sliver) {
        return;
    }
    const Vec2 half = size.x > size.y ? Vec2{size.x / 2, 0} : Vec2{0, size.y / 2};
    for (const float side : {-0.5F, 0.5F}) {
        cutUp(intersection(region, {outlineOf({bounds.center() + half * side, size - half})}),
              pieces);
    }
}

} // namespace

std::vector<b2Polygon> convexPieces(const Region& region) {
    std::vector<b2Polygon> pieces;
    cutUp(region, pieces);
    return pieces;
}

float areaOf(const std::vector<b2Polygon>& pieces) {
    float area = 0;
    for (const b2Polygon& piece : pieces) {
        for (int i = 2; i < piece.count; ++i) {
            area += turnAt(fromB2(piece.vertices[0]), fromB2(piece.vertices[i - 1]),
                           fromB2(piece.vertices[i])) /
                    2;
        }
    }
    return area;
}

} // namespace cogwick
