#include "import/guessing/Crossing.h"

#include <algorithm>
#include <deque>
#include <map>

namespace cogwick::maps {
namespace {

// So that the player is two cells by four, and just fits a gap of 1.7 m.
constexpr float cellSide = 0.425F; // m
constexpr int bodyColumns = 2;
constexpr int bodyRows = 4;

/// The part of `whole` round `middle` that has few enough cells.
RectF windowOn(const RectF& whole, Vec2 middle) {
    constexpr float mostArea = 1e6F * cellSide * cellSide;
    const float side = std::sqrt(mostArea);
    Vec2 size = whole.size();
    size.y = std::min(size.y, std::max(side, mostArea / size.x));
    size.x = std::min(size.x, mostArea / size.y);
    // It moves by whole cells, so that those still line up with the map's.
    const auto shift = [](float wanted, float room) {
        return std::floor(std::clamp(wanted, 0.0F, std::max(room, 0.0F)) / cellSide) * cellSide;
    };
    const Vec2 wanted = middle - size / 2 - whole.min;
    const Vec2 corner = whole.min + Vec2{shift(wanted.x, whole.size().x - size.x),
                                         shift(wanted.y, whole.size().y - size.y)};
    return {corner, corner + size};
}

/// How far a running jump and a dash go over level ground, with a margin for a player's skill.
float leapOf(const LevelObject& player) {
    constexpr float gravity = 24; // m/s²
    const float airTime =
        2 * std::sqrt(2 * player.number("jumpHeight") / (gravity * player.number("gravityScale")));
    return std::max(0.9F * (player.number("runSpeed") * airTime + player.number("dashDistance")),
                    1.0F);
}

} // namespace

Crossing::Crossing(const Sketch& sketch, std::span<const RectF> rooms, const LevelObject& player)
    : _start(player.pair("position") - Vec2{0, 0.8F}) {
    RectF whole = rooms.front();
    for (const RectF& room : rooms) {
        whole = whole.united(room);
    }
    _ceiling = whole.max.y;
    constexpr float sky = 16 * cellSide;
    _area = windowOn({whole.min, whole.max + Vec2{0, sky}}, _start);
    _columns = static_cast<int>(std::ceil(_area.size().x / cellSide));
    _rows = static_cast<int>(std::ceil(_area.size().y / cellSide));
    if (constexpr double mostWork = 5e7;
        _columns < bodyColumns || static_cast<double>(sketch.size()) * _columns > mostWork) {
        return;
    }
    _cells.resize(indexOf({0, _rows}));
    _visits.resize(_cells.size());
    layOut(sketch, rooms);
    flood(sketch, player);
}

void Crossing::layOut(const Sketch& sketch, std::span<const RectF> rooms) {
    const auto rowAt = [&](float y) {
        return static_cast<int>(
            std::clamp(std::round((y - _area.min.y) / cellSide), 0.0F, static_cast<float>(_rows)));
    };
    const int ceiling = rowAt(_ceiling);
    for (int column = 0; column < _columns; ++column) {
        const float x = _area.min.x + (static_cast<float>(column) + 0.5F) * cellSide;
        const auto mark = [&](int from, int to, bool Cell::*flag) {
            for (int row = std::max(from, 0); row < to; ++row) {
                _cells[indexOf({column, row})].*flag = true;
            }
        };
        for (const RectF& room : rooms) {
            if (room.min.x <= x && x <= room.max.x) {
                mark(rowAt(room.min.y), room.max.y == _ceiling ? _rows : rowAt(room.max.y),
                     &Cell::isInARoom);
            }
        }
        for (const Sketch::Span& span : sketch.spansAt(x)) {
            const int high = rowAt(span.high);
            const int low = std::min(rowAt(span.low), high - 1); // However thin it is.
            switch (span.kind) {
            case Sketch::Kind::Solid: // A wall that meets the map's top isn't meant to be climbed
                                      // over.
                mark(low, high >= ceiling && low < ceiling ? _rows : high, &Cell::isSolid);
                break;
            case Sketch::Kind::OneWay:
                mark(high - 1, high, &Cell::isLedge);
                break;
            case Sketch::Kind::Hazard:
                mark(rowAt(span.low), std::min(std::max(high, rowAt(span.low) + 1), _rows),
                     &Cell::isDeadly);
                break;
            case Sketch::Kind::Climbable:
                mark(low, high, &Cell::isClimbable);
                break;
            case Sketch::Kind::Spring:
                mark(low, high, &Cell::isSpring);
                break;
            }
        }
    }
    for (Cell& cell : _cells) { // A ladder leads through a floor.
        cell.isLedge = cell.isLedge || (cell.isSolid && cell.isClimbable);
        cell.isSolid = cell.isSolid && !cell.isClimbable;
    }
}

void Crossing::flood(const Sketch& sketch, const LevelObject& player) {
    const float jump = player.number("jumpHeight");
    const float wallJump = player.number("wallJumpHeight");
    const float glide =
        0.9F * jump; // What can still be spent on going forward, at the top of a jump.
    const float stride = (jump + glide) * cellSide / leapOf(player);
    std::deque<Spot> open;
    const auto offer = [&](Spot spot, float jumpLeft, int moves) {
        if (!fits(spot)) {
            return;
        }
        if (touches(spot, &Cell::isSpring)) {
            jumpLeft = springPerJump * jump;
        } else if (stands(spot) || touches(spot, &Cell::isClimbable)) {
            jumpLeft = std::max(jumpLeft, jump);
        } else if (wallJump > 0 && isBesideAWall(spot)) {
            jumpLeft = std::max(jumpLeft, wallJump);
        }
        constexpr float worthGoingAgain = 0.2F; // m
        if (Visit& visit = _visits[indexOf(spot)]; jumpLeft > visit.jumpLeft + worthGoingAgain) {
            visit = {jumpLeft, visit.moves < 0 ? moves : visit.moves};
            open.push_back(spot);
        }
    };
    const auto offerAround = [&](Vec2 feet, int moves) {
        for (int i = 0; i < 9; ++i) {
            const Spot spot = spotAt(feet);
            offer({spot.column - 1 + i % 3 - 1, spot.row + i / 3}, 0, moves);
        }
    };
    std::map<std::string_view, Vec2> exits;
    for (const Sketch::Portal& portal : sketch.portals()) {
        exits[portal.name] = portal.position;
    }
    offerAround(_start, 0);
    constexpr int mostPortalsInARow = 20;
    for (int round = 0; round < mostPortalsInARow && !open.empty(); ++round) {
        for (; !open.empty(); open.pop_front()) {
            const auto [column, row] = open.front();
            const auto [jumpLeft, moves] = _visits[indexOf(open.front())];
            if (jumpLeft >= cellSide) {
                offer({column, row + 1}, jumpLeft - cellSide, moves + 1);
            }
            for (const int side : {-1, 1}) {
                if (jumpLeft - stride >= -glide) {
                    offer({column + side, row}, jumpLeft - stride, moves + 1);
                }
                if (const float slant = cellSide + stride / 3;
                    jumpLeft >= slant && fits({column, row + 1})) {
                    offer({column + side, row + 1}, jumpLeft - slant,
                          moves + 1); // It steers as it rises.
                }
            }
            offer({column, row - 1}, std::min(jumpLeft + stride / 2, 0.0F), moves + 1);
        }
        for (const Sketch::Portal& portal : sketch.portals()) {
            const std::optional<float> way = wayTo(RectF::around(portal.position, {1, 2}));
            if (way && exits.contains(portal.target)) {
                offerAround(exits.at(portal.target) - Vec2{0, 1},
                            static_cast<int>(*way / cellSide));
            }
        }
    }
}

std::size_t Crossing::indexOf(Spot spot) const {
    return static_cast<std::size_t>(spot.row) * static_cast<std::size_t>(_columns) +
           static_cast<std::size_t>(spot.column);
}

Crossing::Spot Crossing::spotOf(std::size_t index) const {
    return {static_cast<int>(index) % _columns, static_cast<int>(index) / _columns};
}

Crossing::Spot Crossing::spotAt(Vec2 point) const {
    const auto along = [](float metres, int count) {
        return static_cast<int>(
            std::clamp(std::floor(metres / cellSide), -8.0F, static_cast<float>(count + 8)));
    };
    return {along(point.x - _area.min.x, _columns), along(point.y - _area.min.y, _rows)};
}

Vec2 Crossing::feetAt(Spot spot) const {
    return _area.min +
           Vec2{static_cast<float>(spot.column + 1), static_cast<float>(spot.row)} * cellSide;
}

const Crossing::Cell& Crossing::cellAt(int column, int row) const {
    static const Cell outside;
    const bool isInside =
        !_cells.empty() && column >= 0 && row >= 0 && column < _columns && row < _rows;
    return isInside ? _cells[indexOf({column, row})] : outside;
}

bool Crossing::touches(Spot spot, bool Cell::*flag) const {
    for (int i = 0; i < bodyColumns * bodyRows; ++i) {
        if (cellAt(spot.column + i % bodyColumns, spot.row + i / bodyColumns).*flag) {
            return true;
        }
    }
    return false;
}

bool Crossing::fits(Spot spot) const {
    return cellAt(spot.column, spot.row).isInARoom && cellAt(spot.column + 1, spot.row).isInARoom &&
           !touches(spot, &Cell::isSolid) && !touches(spot, &Cell::isDeadly);
}

bool Crossing::stands(Spot spot) const {
    const auto bears = [&](int column) {
        const Cell& below = cellAt(column, spot.row - 1);
        return below.isSolid || below.isLedge;
    };
    return bears(spot.column) || bears(spot.column + 1);
}

bool Crossing::isBesideAWall(Spot spot) const {
    return feetAt(spot).y < _ceiling && (cellAt(spot.column - 1, spot.row + 1).isSolid ||
                                         cellAt(spot.column + bodyColumns, spot.row + 1).isSolid);
}

std::optional<float> Crossing::wayTo(const RectF& area) const {
    const Spot low = spotAt(area.min);
    const Spot high = spotAt(area.max);
    std::optional<int> fewest;
    // One cell more to each side, since an exit may lie just beyond the map's edge.
    for (int row = std::max(low.row - bodyRows + 1, 0);
         row <= std::min(high.row, _rows - 1) && !_cells.empty(); ++row) {
        for (int column = std::max(low.column - bodyColumns, 0);
             column <= std::min(high.column + 1, _columns - 1); ++column) {
            if (const int moves = _visits[indexOf({column, row})].moves; moves >= 0) {
                fewest = std::min(moves, fewest.value_or(moves));
            }
        }
    }
    return fewest ? std::optional(static_cast<float>(*fewest) * cellSide) : std::nullopt;
}

std::optional<Vec2> Crossing::farEnd() const {
    constexpr float detourCost = 0.05F; // So that of places about as far, the easiest wins.
    constexpr float climbWorth = 1.5F;  // A summit is more of an aim than a corner of the floor.
    std::optional<Vec2> best;
    float bestMerit = 0;
    for (std::size_t i = 0; i < _visits.size(); ++i) {
        const Spot spot = spotOf(i);
        const auto isRoomy = [&](int aside) {
            return fits({spot.column + aside, spot.row}) && stands({spot.column + aside, spot.row});
        };
        if (_visits[i].moves < 0 || feetAt(spot).y > _ceiling - bodyRows * cellSide ||
            !isRoomy(-2) || !isRoomy(0) || !isRoomy(2)) {
            continue;
        }
        const Vec2 way = feetAt(spot) - _start;
        const float merit = length({way.x, std::max(way.y * climbWorth, -way.y)}) -
                            detourCost * static_cast<float>(_visits[i].moves) * cellSide;
        if (merit > bestMerit) {
            bestMerit = merit;
            best = feetAt(spot);
        }
    }
    return best;
}

float Crossing::shareCrossed() const {
    RectF stood{_start, _start};
    RectF ground = stood.grown(cellSide);
    for (std::size_t i = 0; i < _visits.size(); ++i) {
        const Spot spot = spotOf(i);
        if (const RectF feet{feetAt(spot), feetAt(spot)}; stands(spot) && fits(spot)) {
            ground = ground.united(feet);
            stood = _visits[i].moves >= 0 ? stood.united(feet) : stood;
        }
    }
    return _cells.empty() ? 1
                          : std::max(stood.size().x, stood.size().y) /
                                std::max(ground.size().x, ground.size().y);
}

std::optional<Vec2> Crossing::unburied(Vec2 point, float most) const {
    const Spot from = spotAt(point);
    int row = from.row;
    while (cellAt(from.column, row).isSolid) {
        ++row;
    }
    const Vec2 surface = row == from.row ? point : Vec2{point.x, feetAt({0, row}).y};
    return surface.y - point.y <= most ? std::optional(surface) : std::nullopt;
}

} // namespace cogwick::maps
