#include "game/art/WaterVeil.h"

#include "game/art/WaterArt.h"
#include "game/entities/Terrain.h"

#include <algorithm>

namespace cogwick {

WaterVeil::WaterVeil(PlatformerGameScene& scene, const RenderableObject& water)
    : RenderableObject(scene.takeObjectId(), water.rect()), _scene(scene), _water(water.id()) {
    setLayer(layers::actors + 5);
}

void WaterVeil::update(float dt) {
    RenderableObject::update(dt);
    if (const RenderableObject* water = _scene.find(_water)) {
        setRect(water->rect());
    } else {
        _scene.remove(id());
    }
}

void WaterVeil::findEdgesIn(const RectF& area) const {
    if (!_terrains) {
        _terrains.emplace();
        for (const auto& object : _scene.objects()) {
            if (dynamic_cast<const Terrain*>(object.get()) != nullptr) {
                _terrains->push_back(object->id());
            }
        }
    }
    _edges.clear();
    for (const ObjectId id : *_terrains) {
        if (const auto* terrain = _scene.find<Terrain>(id);
            terrain != nullptr && !terrain->freezed() && terrain->rect().bounds().overlaps(area)) {
            terrain->forEachEdge([&](Vec2 from, Vec2 to) {
                if (std::max(from.y, to.y) > area.min.y && std::min(from.y, to.y) < area.max.y) {
                    _edges.emplace_back(from, to);
                }
            });
        }
    }
}

void WaterVeil::findWetStretches(float y, const RectF& area) const {
    _shores.clear();
    for (const auto& [from, to] : _edges) {
        if ((from.y <= y) != (to.y <= y)) {
            const float x = lerp(from, to, (y - from.y) / (to.y - from.y)).x;
            _shores.push_back({std::clamp(x, area.min.x, area.max.x), from.y < to.y ? 1 : -1});
        }
    }
    std::ranges::sort(_shores, {}, &Shore::x);
    _wet.assign(1, area.min.x);
    int depth = 0; // In the ground.
    for (const Shore& shore : _shores) {
        const bool wasWet = depth == 0;
        depth += shore.winding;
        if (wasWet != (depth == 0)) {
            _wet.push_back(shore.x);
        }
    }
    _wet.push_back(area.max.x);
}

// In level bands, of which those alike are drawn as one.
void WaterVeil::draw(DrawList& list, const RotatedRectF& pose) const {
    const RenderableObject* water = _scene.find(_water);
    const RectF area = WaterArt::veiledPart(list, pose.bounds());
    if (water == nullptr || water->freezed() || std::min(area.size().x, area.size().y) <= 0) {
        return;
    }
    findEdgesIn(area);
    const float band = std::max(0.125F, list.view().size().y / 200);
    float bottom = area.min.y;
    const auto drawUpTo = [&](float top) {
        for (std::size_t i = 0; i + 1 < _wetBelow.size(); i += 2) {
            if (_wetBelow[i] < _wetBelow[i + 1]) {
                list.add(Panel{{{_wetBelow[i], bottom}, {_wetBelow[i + 1], top}}, WaterArt::veil});
            }
        }
        bottom = top;
    };
    _wetBelow.clear();
    for (long row = std::lround(std::floor(area.min.y / band));
         static_cast<float>(row) * band < area.max.y; ++row) {
        const float low = std::max(static_cast<float>(row) * band, area.min.y);
        findWetStretches((low + std::min(static_cast<float>(row + 1) * band, area.max.y)) / 2,
                         area);
        if (_wet != _wetBelow) {
            drawUpTo(low);
            _wetBelow = _wet;
        }
    }
    drawUpTo(area.max.y);
}

} // namespace cogwick
