#include "tools/inspector/Series.h"

#include "game/joints/Joint.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

/// Fills a row, and gives a column to each name that is new.
class RowWriter : public StateVisitor {
public:
    RowWriter(std::vector<std::string>& names, Series::Row& row) : _names(names), _row(row) {}

    void number(std::string_view name, float value) override {
        const auto column =
            static_cast<std::size_t>(std::ranges::find(_names, name) - _names.begin());
        if (column == _names.size()) {
            _names.emplace_back(name);
        }
        _row.resize(_names.size(), NAN);
        _row[column] = value + 0.0F; // No -0.
    }
    void flag(std::string_view name, bool value) override { number(name, value ? 1 : 0); }
    void count(std::string_view name, std::int64_t value) override {
        number(name, static_cast<float>(value));
    }
    void vector(std::string_view name, Vec2 value) override {
        number(fmt::format("{} x", name), value.x);
        number(fmt::format("{} y", name), value.y);
    }

private:
    std::vector<std::string>& _names;
    Series::Row& _row;
};

void measureBody(const RigidObject& object, Vec2 gravity, StateVisitor& out) {
    const b2BodyId body = object.bodyId();
    const float speed = length(object.velocity());
    const float spin = b2Body_GetAngularVelocity(body);
    out.number("height (m)", object.position().y);
    out.number("speed (m/s)", speed);
    if (object.isDynamic()) {
        const float kinetic =
            (object.mass() * speed * speed + b2Body_GetRotationalInertia(body) * spin * spin) / 2;
        // Zero at the origin.
        const float potential = -object.mass() * object.def().gravityScale *
                                dot(gravity, fromB2(b2Body_GetWorldCenterOfMass(body)));
        out.number("energy (J)", kinetic + potential);
        out.number("kinetic energy (J)", kinetic);
        out.number("potential energy (J)", potential);
    }
    out.number("angle (degrees)", toDegrees(object.obb().angle));
}

void measureJoint(const Link& link, StateVisitor& out) {
    if (link.turns()) {
        out.number("angle (degrees)", toDegrees(link.travel()));
        out.number("speed (degrees/s)", toDegrees(link.speed()));
    } else if (link.axis() != Vec2{}) {
        out.number("extension (m)", link.travel());
        out.number("speed (m/s)", link.speed());
    }
    out.number("force (N)", link.force());
    out.number("torque (N m)", link.torqueOnPart());
}

std::string csvCell(std::string_view text) {
    std::string cell = "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

} // namespace

void Series::sample(const PlatformerGameScene& scene, const RenderableObject& object) {
    Row& row = _rows[scene.stepCount()] = {};
    RowWriter writer(_names, row);
    if (const auto* rigid = dynamic_cast<const RigidObject*>(&object)) {
        measureBody(*rigid, scene.gravity(), writer);
    } else if (const auto* joint = dynamic_cast<const Joint*>(&object);
               joint != nullptr && joint->link() != nullptr) {
        measureJoint(*joint->link(), writer);
    }
    object.describe(writer);
    if (_rows.size() > mostSteps) { // Whichever end is further away gives way.
        const bool isNearStart =
            scene.stepCount() - _rows.begin()->first < _rows.rbegin()->first - scene.stepCount();
        _rows.erase(isNearStart ? std::prev(_rows.end()) : _rows.begin());
    }
}

std::string Series::csv(double secondsPerStep) const {
    std::string text = "step,time (s)";
    for (const std::string& name : _names) {
        text += ',' + csvCell(name);
    }
    text += '\n';
    for (const auto& [step, row] : _rows) {
        text += fmt::format("{},{:.9g}", step, static_cast<double>(step) * secondsPerStep);
        for (std::size_t column = 0; column < _names.size(); ++column) {
            text += column < row.size() && !std::isnan(row[column])
                        ? fmt::format(",{}", row[column])
                        : ",";
        }
        text += '\n';
    }
    return text;
}

} // namespace cogwick
