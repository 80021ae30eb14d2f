#include "game/wiring/WireArt.h"

#include "cogwick/game/KinematicObject.h"
#include "game/joints/Joint.h"

namespace cogwick {
namespace {

constexpr std::array cableColors{0x7DFFD8U, 0xFFD27AU, 0x8FC8FFU, 0xE39BFFU, 0xC8F57AU};
constexpr float dotSpacing = 0.36F; // m

/// `start` is how far along the whole cable this stretch begins.
void drawDots(DrawList& list, Vec2 from, Vec2 to, float start, bool isOn, Color color) {
    constexpr Color casing = Color::rgb(0x261C33);
    constexpr float mostDots = 400;
    const Vec2 origin = from;
    const Vec2 along = normalized(to - from);
    if (along == Vec2{} || !clipSegment(from, to, list.view())) {
        return;
    }
    const float spacing = std::max(dotSpacing, length(to - from) / mostDots);
    const float first = std::ceil((start + length(from - origin)) / spacing) * spacing - start;
    // On and off differ in shape too, for those who can't tell the colours.
    const float half = isOn ? 0.11F : 0.035F;
    for (int i = 0; first + static_cast<float>(i) * spacing <= length(to - origin); ++i) {
        const Vec2 dot = origin + along * (first + static_cast<float>(i) * spacing);
        list.add(Line{dot - along * (half + 0.025F), dot + along * (half + 0.025F), 0.12F,
                      casing.faded(0.7F)});
        list.add(Line{dot - along * half, dot + along * half, 0.07F, color.faded(isOn ? 1 : 0.6F)});
    }
}

Vec2 socketOf(const RenderableObject& target, float fraction) {
    const auto* joint = dynamic_cast<const Joint*>(&target);
    const RotatedRectF pose = target.drawnRect(fraction);
    return joint != nullptr ? joint->socket(pose) : pose.center;
}

} // namespace

WireArt::WireArt(const PlatformerGameScene& scene, const Circuit& circuit) : _scene(scene) {
    // A Logic with no position is nowhere, so what leads to it leads on to its first target.
    std::map<ObjectId, ObjectId> standIns;
    const auto shownAs = [&](ObjectId id) { return standIns.contains(id) ? standIns.at(id) : id; };
    for (const Circuit::Source& source : circuit.sources()) {
        if (!scene.level().objects[source.levelIndex].hasPlace()) {
            standIns[source.id] = ObjectId::None;
        }
    }
    for (auto source = circuit.sources().rbegin(); source != circuit.sources().rend(); ++source) {
        if (standIns.contains(source->id)) {
            for (const std::size_t wire : source->wires) {
                standIns[source->id] = shownAs(source->id) == ObjectId::None
                                           ? shownAs(circuit.wires()[wire].to)
                                           : shownAs(source->id);
            }
        }
    }
    for (const Circuit::Source& source : circuit.sources()) {
        const LevelObject& given = scene.level().objects[source.levelIndex];
        if (!given.flag("showWires") || (given.has("hidden") && given.flag("hidden"))) {
            continue;
        }
        const Color color = Color::rgb(cableColors.at(source.levelIndex % cableColors.size()));
        for (const std::size_t wire : source.wires) {
            _cables.push_back({&source, endOn(shownAs(source.id)),
                               endOn(shownAs(circuit.wires()[wire].to)), color});
        }
    }
}

WireArt::End WireArt::endOn(ObjectId id) const {
    const auto* machine = _scene.find<KinematicObject>(id);
    return {id, machine != nullptr ? std::optional(machine->def().rect.center) : std::nullopt};
}

void WireArt::draw(DrawList& list, float fraction) const {
    constexpr float flowSpeed = 1.5F; // m/s
    constexpr float burial = 0.5F;    // m below a source, which puts the wire of most in the ground
    constexpr float shortHop = 3;     // m
    const float flow = std::fmod((static_cast<float>(_scene.stepCount() % 100'000) + fraction) *
                                     _scene.dt() * flowSpeed,
                                 dotSpacing);
    for (const auto& [source, fromEnd, toEnd, color] : _cables) {
        const RenderableObject* sourceObject = _scene.find(fromEnd.object);
        const RenderableObject* target = _scene.find(toEnd.object);
        if (sourceObject == nullptr || target == nullptr || sourceObject == target) {
            continue;
        }
        const RotatedRectF sourceRect = sourceObject->drawnRect(fraction);
        const Vec2 from = fromEnd.fixedPlace.value_or(sourceRect.center);
        const Vec2 to = toEnd.fixedPlace.value_or(socketOf(*target, fraction));
        // Sources that share a floor get a depth each, or their wires would lie as one.
        const float depth = from.y - sourceRect.size.y / 2 - burial -
                            0.2F * static_cast<float>(source->levelIndex % 3);
        const std::array corners =
            length(to - from) < shortHop
                ? std::array{from, from, from, to}
                : std::array{from, Vec2{from.x, depth}, Vec2{to.x, depth}, to};
        float start = source->isOn ? -flow : 0;
        for (std::size_t i = 1; i < corners.size(); ++i) {
            drawDots(list, corners.at(i - 1), corners.at(i), start, source->isOn, color);
            start += length(corners.at(i) - corners.at(i - 1));
        }
    }
}

} // namespace cogwick
