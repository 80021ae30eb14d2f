#include "replay/Report.h"

#include "cogwick/game/Player.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace cogwick {
namespace {

/// Keeps its keys in order, and prints a float with a float's digits.
using ReportJson = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool,
                                        std::int64_t, std::uint64_t, float>;

ReportJson playerState(const Player& player) {
    return {{"x", player.position().x},
            {"y", player.position().y},
            {"vx", player.velocity().x},
            {"vy", player.velocity().y},
            {"grounded", player.onGround()}};
}

ReportJson objectState(const RenderableObject& object) {
    const auto* rigid = dynamic_cast<const RigidObject*>(&object);
    const Vec2 velocity = rigid != nullptr ? rigid->velocity() : Vec2{};
    const RotatedRectF& rect = object.rect();
    return {{"x", rect.center.x},
            {"y", rect.center.y},
            {"angle", toDegrees(rect.angle)},
            {"vx", velocity.x},
            {"vy", velocity.y}};
}

ReportJson pairOf(Vec2 vector) {
    return {vector.x + 0.0F, vector.y + 0.0F}; // No -0.
}

/// One entry for each source, so a contact's normal force and friction are added.
ReportJson stateWithForces(ReportJson state, const FreeBody& body) {
    std::vector<BodyForce> totals;
    for (const BodyForce& force : body.forces) {
        if (totals.empty() || totals.back().object != force.object ||
            totals.back().source != force.source) {
            totals.push_back(force);
        } else {
            totals.back().vector += force.vector;
        }
    }
    ReportJson& forces = state["forces"] = ReportJson::array();
    for (const BodyForce& total : totals) {
        forces.push_back({{"source", total.source}, {"force", pairOf(total.vector)}});
    }
    if (body.isDynamic) {
        state["leftOver"] = pairOf(body.leftOver());
    }
    return state;
}

} // namespace

std::string summaryOf(const PlatformerGameScene& scene) {
    const Progress& progress = scene.progress();
    return ReportJson{{"steps", scene.stepCount()},
                      {"outcome", progress.finished() ? "finished" : "running"},
                      {"deaths", progress.deaths},
                      {"coins", progress.coins.size()},
                      {"hash", fmt::format("{:016x}", scene.stateHash())},
                      {"backend", backendVersion()},
                      {"player", playerState(scene.player())}}
        .dump();
}

TraceWriter::TraceWriter(PlatformerGameScene& scene, std::ostream& out, bool withForces)
    : _scene(scene), _out(out),
      _collisions(scene.collisionEvents().subscribe(
          [this](const CollisionEvent& event) { _events.push_back(event); })),
      _ticks(scene.afterEachTick([this] { writeLine(); })) {
    if (withForces) {
        _meter.emplace(scene);
    }
}

void TraceWriter::writeLine() {
    const auto measured = [this](const Object& object, const ReportJson& state) {
        return _meter ? stateWithForces(state, _meter->on(object.id())) : state;
    };
    ReportJson::object_t named;
    for (const auto& object : _scene.objects()) {
        if (!object->name().empty()) {
            // Names are unique already.
            named.emplace_back(object->name(), measured(*object, objectState(*object)));
        }
    }
    ReportJson events = ReportJson::array();
    for (const CollisionEvent& event : std::exchange(_events, {})) {
        events.push_back({{"kind", event.sensor ? "sensor" : "contact"},
                          {"begin", event.begin},
                          {"self", event.selfLabel},
                          {"other", event.otherLabel},
                          {"normal", {event.normal.x, event.normal.y}}});
    }
    _out << ReportJson{{"step", _scene.stepCount()},
                       {"player", measured(_scene.player(), playerState(_scene.player()))},
                       {"named", std::move(named)},
                       {"events", std::move(events)},
                       {"decisions", _scene.stepLog().decisions}}
                .dump()
         << '\n';
}

} // namespace cogwick
