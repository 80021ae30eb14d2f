#include "solve/Chart.h"

#include "cogwick/game/Player.h"
#include "game/elements/Fuel.h"
#include "game/queries/Clearance.h"

#include <algorithm>
#include <queue>

namespace cogwick::solve {
namespace {

// Nothing is shut for good, so even a goal that is walled off has a direction.
constexpr float wallToll = 600;
constexpr float chainToll = 200;
constexpr float dangerToll = 6;
constexpr float flyingToll = 2;  // Sideways, with no footing.
constexpr float soaringToll = 5; // Upward, likewise.

Grid gridOver(const RectF& bounds) {
    constexpr float finest = 0.5F; // m
    constexpr float mostCells = 250'000;
    const RectF area = bounds.grown(2);
    const float cellSize = std::max(finest, std::sqrt(area.size().x * area.size().y / mostCells));
    return {area.min, cellSize, static_cast<int>(area.size().x / cellSize) + 1,
            static_cast<int>(area.size().y / cellSize) + 1};
}

/// Where it sends what enters: a sensor whose `target` can only be one of its own kind.
const RenderableObject* exitOf(const PlatformerGameScene& scene, const LevelObject& entry) {
    const FieldSpec* target = entry.spec("target");
    const bool isGateway =
        target != nullptr && target->choices == std::vector{entry.type()} && entry.has("target");
    return isGateway ? scene.find(entry.names("target").front()) : nullptr;
}

} // namespace

const LevelObject* entryOf(const PlatformerGameScene& scene, const Object& object) {
    return object.levelIndex() ? &scene.level().objects.at(*object.levelIndex()) : nullptr;
}

std::size_t Grid::cellAt(Vec2 point) const {
    const auto along = [&](float metres, int count) {
        return static_cast<std::size_t>(
            std::clamp(metres / cellSize, 0.0F, static_cast<float>(count - 1)));
    };
    return along(point.y - origin.y, rows) * static_cast<std::size_t>(columns) +
           along(point.x - origin.x, columns);
}

Vec2 Grid::centerOf(std::size_t cell) const {
    const std::size_t row = cell / static_cast<std::size_t>(columns);
    const std::size_t column = cell % static_cast<std::size_t>(columns);
    return origin +
           Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * cellSize;
}

template <class Visit>
void Chart::forEachCellOnLine(Vec2 from, Vec2 to, Visit visit) {
    if (clipSegment(from, to, {_grid.origin, _grid.centerOf(_grid.size() - 1)})) {
        const int count = static_cast<int>(2 * length(to - from) / _grid.cellSize) + 1;
        for (int i = 0; i <= count; ++i) {
            visit(_cells[_grid.cellAt(
                lerp(from, to, static_cast<float>(i) / static_cast<float>(count)))]);
        }
    }
}

template <class Visit>
void Chart::forEachCellIn(const RectF& area, Visit visit) const {
    const std::size_t width = _grid.cellAt({area.max.x, area.min.y}) - _grid.cellAt(area.min);
    for (std::size_t first = _grid.cellAt(area.min); first <= _grid.cellAt(area.max);
         first += static_cast<std::size_t>(_grid.columns)) {
        for (std::size_t cell = first; cell <= first + width; ++cell) {
            visit(cell);
        }
    }
}

Chart::Chart(const PlatformerGameScene& scene)
    : _grid(gridOver(scene.level().bounds)), _cells(_grid.size()) {
    for (const auto& object : scene.objects()) {
        if (const auto* body = dynamic_cast<const RigidObject*>(object.get());
            body != nullptr && body != &scene.player()) {
            add(scene, *body);
        }
    }
    findFootings(scene.player().tuning().jumpHeight);
}

void Chart::add(const PlatformerGameScene& scene, const RigidObject& object) {
    const LevelObject* entry = entryOf(scene, object);
    if (const RenderableObject* exit = entry != nullptr ? exitOf(scene, *entry) : nullptr) {
        _entrances.emplace(_grid.cellAt(exit->rect().center), _grid.cellAt(object.position()));
    }
    if (entry != nullptr && entry->has("path") && entry->spec("path")->kind == FieldKind::Points) {
        Vec2 last = object.position();
        for (const Vec2 next : entry->points("path")) {
            forEachCellOnLine(std::exchange(last, next), next,
                              [](Cell& cell) { cell.isFloor = true; });
        }
    }
    if (!isSolid(object)) {
        forEachCellIn(object.obb().bounds(), [&](std::size_t cell) {
            _cells[cell].isFloor = _cells[cell].isFloor || object.def().climbable;
            _cells[cell].toll = std::max(_cells[cell].toll, object.isSafe() ? 1 : dangerToll);
        });
        return;
    }
    const bool isWall = isGround(object) && !object.def().oneWay && !object.freezed() &&
                        object.def().filter.meets(scene.player().def().filter) &&
                        (entry == nullptr || !Fuel::isIn(*entry));
    // Such as a bridge's plank. What is placed by itself may be meant to be moved aside.
    const bool isPartOfAChain = entry == nullptr && object.def().tethered && !object.def().oneWay;
    forEachShapeOf(object.bodyId(), [&](b2ShapeId shape) {
        const ShapeGeometry geometry(shape);
        Vec2 last = geometry.core().back();
        for (const Vec2 next : geometry.core()) {
            forEachCellOnLine(std::exchange(last, next), next, [&](Cell& cell) {
                cell.isFloor = true;
                cell.isWall = cell.isWall || isWall;
                cell.toll = std::max(cell.toll, isPartOfAChain ? chainToll : 1);
            });
        }
    });
}

// Within a jump above anything solid, or beside a wall, which can be scaled.
void Chart::findFootings(float jumpHeight) {
    const auto columns = static_cast<std::size_t>(_grid.columns);
    const auto reach =
        static_cast<std::size_t>((jumpHeight + Player::size.y / 2) / _grid.cellSize) + 1;
    for (std::size_t column = 0; column < columns; ++column) {
        std::size_t sinceFloor = reach;
        for (std::size_t cell = column; cell < _cells.size(); cell += columns) {
            const bool isBeside = (column > 0 && _cells[cell - 1].isWall) ||
                                  (column + 1 < columns && _cells[cell + 1].isWall);
            sinceFloor = _cells[cell].isFloor ? 0 : sinceFloor + 1;
            _cells[cell].hasFooting = sinceFloor <= reach || isBeside;
        }
    }
}

// Dijkstra's algorithm, backward from the targets.
Distances Chart::distancesTo(std::span<const RectF> targets) const {
    using Entry = std::pair<float, std::size_t>;
    std::vector<float> distances(_cells.size(),
                                 targets.empty() ? 0 : std::numeric_limits<float>::max());
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](std::size_t cell, float distance) {
        if (distance < distances[cell]) {
            distances[cell] = distance;
            open.emplace(distance, cell);
        }
    };
    for (const RectF& target : targets) {
        forEachCellIn(target,
                      [&](std::size_t cell) { offer(cell, _cells[cell].isWall ? wallToll : 0); });
    }
    const auto columns = static_cast<std::size_t>(_grid.columns);
    while (!open.empty()) {
        const float distance = open.top().first;
        const std::size_t cell = open.top().second;
        open.pop();
        if (distance > distances[cell]) {
            continue;
        }
        const auto comeFrom = [&](std::size_t other, float tollInTheAir) {
            const Cell& from = _cells[other];
            const float toll =
                from.isWall ? wallToll : from.toll * (from.hasFooting ? 1 : tollInTheAir);
            offer(other, distance + toll * _grid.cellSize);
        };
        if (cell % columns > 0) {
            comeFrom(cell - 1, flyingToll);
        }
        if (cell % columns + 1 < columns) {
            comeFrom(cell + 1, flyingToll);
        }
        if (cell >= columns) {
            comeFrom(cell - columns, soaringToll);
        }
        if (cell + columns < _cells.size()) {
            comeFrom(cell + columns, 1);
        }
        for (auto [entrance, end] = _entrances.equal_range(cell); entrance != end; ++entrance) {
            offer(entrance->second, distance + 1);
        }
    }
    return {_grid, std::move(distances)};
}

} // namespace cogwick::solve
