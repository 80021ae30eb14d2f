#include "tools/inspector/ObjectPanel.h"

#include "cogwick/game/Player.h"
#include "core/PlainText.h"
#include "physics/WorldQueries.h"
#include "tools/Gui.h"
#include "tools/inspector/Selection.h"
#include "tools/inspector/WirePanel.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr std::size_t longestList = 16;

class StateLister : public StateVisitor {
public:
    void flag(std::string_view name, bool value) override { showText("{}: {}", name, value); }
    void count(std::string_view name, std::int64_t value) override {
        showText("{}: {}", name, value);
    }
    void number(std::string_view name, float value) override {
        showText("{}: {:.3f}", name, value);
    }
    void vector(std::string_view name, Vec2 value) override {
        showText("{}: ({:.3f}, {:.3f})", name, value.x, value.y);
    }
};

void poseRow(std::string_view name, Vec2 center, float angle) {
    ImGui::TableNextColumn();
    showText("{}", name);
    for (const float value : {center.x, center.y}) {
        ImGui::TableNextColumn();
        showText("{:.4f}", value + 0.0F);
    }
    ImGui::TableNextColumn();
    showText("{:.2f}", toDegrees(angle) + 0.0F);
}

void showPoses(const RenderableObject& object, const RigidObject* rigid, float fraction) {
    if (!ImGui::BeginTable("poses", 4, ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingStretchProp)) {
        return;
    }
    // The widths are shares, which fit "body - drawn", "-5000.0000" and "-180.00".
    for (const auto& [heading, width] : {std::pair("", 12.0F), std::pair("x", 11.0F),
                                         std::pair("y", 11.0F), std::pair("angle", 8.0F)}) {
        ImGui::TableSetupColumn(heading, ImGuiTableColumnFlags_WidthStretch, width);
    }
    ImGui::TableHeadersRow();
    const RotatedRectF drawn = object.drawnRect(fraction);
    RotatedRectF body = object.rect();
    if (rigid != nullptr) {
        const b2Transform pose = b2Body_GetTransform(rigid->bodyId());
        body = {fromB2(pose.p), {}, angleOf(pose.q)};
        poseRow("body", body.center, body.angle);
        poseRow("_obb", rigid->obb().center, rigid->obb().angle);
    }
    poseRow("previous", object.previousRect().center, object.previousRect().angle);
    poseRow("drawn", drawn.center, drawn.angle);
    if (rigid != nullptr) {
        poseRow("body - _obb", body.center - rigid->obb().center,
                std::remainder(body.angle - rigid->obb().angle, 2 * pi));
        poseRow("body - drawn", body.center - drawn.center,
                std::remainder(body.angle - drawn.angle, 2 * pi));
    }
    ImGui::EndTable();
    showText("interpolation fraction {:.2f}", fraction);
    showText("break in cogwick::{}",
             rigid != nullptr ? "RigidObject::syncFromBody" : "RenderableObject::update");
}

std::string_view kindOf(b2ShapeId shape) {
    switch (b2Shape_GetType(shape)) {
    case b2_circleShape:
        return "circle";
    case b2_capsuleShape:
        return "capsule";
    case b2_polygonShape:
        return "polygon";
    default:
        return "chain segment";
    }
}

void showBody(const RigidObject& object) {
    constexpr std::array bodyTypes{"static", "kinematic", "dynamic"};
    const b2BodyId body = object.bodyId();
    const char* activity = !b2Body_IsEnabled(body) ? "disabled"
                           : b2Body_IsAwake(body)  ? "awake"
                                                   : "asleep";
    showText("{}, {}, {:.3f} kg, gravity × {:.2f}", bodyTypes.at(b2Body_GetType(body)), activity,
             object.mass(), b2Body_GetGravityScale(body));

    const std::vector<b2ShapeId> shapes = shapesOf(body);
    std::map<std::string_view, int> kinds;
    for (const b2ShapeId shape : shapes) {
        ++kinds[kindOf(shape)];
    }
    for (const auto& [kind, count] : kinds) {
        showText("{} × {}{}{}", count, kind, object.def().sensor ? ", sensor" : "",
                 object.def().oneWay ? ", one-way" : "");
    }
}

void showContacts(const RigidObject& object) {
    const std::vector<Manifold> manifolds = object.lastManifolds();
    showText("{} live", manifolds.size());
    for (const Manifold& manifold :
         std::span(manifolds).first(std::min(manifolds.size(), longestList))) {
        showText("  {}: normal ({:.2f}, {:.2f}), depth {:.3f}", titleOf(*manifold.other),
                 toHundredths(manifold.normal.x), toHundredths(manifold.normal.y),
                 manifold.penetration);
    }
    if (const auto* dynamic = dynamic_cast<const DynamicObject*>(&object)) {
        const std::vector<b2ShapeId>& touched = dynamic->touchedShapes();
        showText("ground set of {}; onGround() is {}", touched.size(), dynamic->onGround());
        for (const b2ShapeId shape :
             std::span(touched).first(std::min(touched.size(), longestList))) {
            const auto isGround = [&](const Manifold& manifold) {
                return keyOf(manifold.otherShape) == keyOf(shape) && isWalkable(-manifold.normal);
            };
            showText("  shape {} of {}: {}", shape.index1, titleOf(RigidObject::owning(shape)),
                     std::ranges::any_of(manifolds, isGround) ? "ground" : "not ground");
        }
    }
}

} // namespace

void showObject(Session& session, const RenderableObject& object) {
    const auto* rigid = dynamic_cast<const RigidObject*>(&object);
    if (section("Pose")) {
        showPoses(object, rigid, session.view().drawnFraction());
    }
    if (rigid != nullptr && section("Body and shapes")) {
        showBody(*rigid);
    }
    if (rigid != nullptr && section("Contacts")) {
        showContacts(*rigid);
    }
    showWiresOf(session.scene(), object);
    if (section("State")) {
        StateLister lister;
        object.describe(lister);
    }
}

} // namespace cogwick
