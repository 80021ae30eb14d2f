// Adds an entity type to an installed Cogwick, and steps a level that uses it.

#include <cogwick/game/CommonFields.h>
#include <cogwick/game/DynamicObject.h>
#include <cogwick/game/PlatformerGameScene.h>
#include <cogwick/level/LevelReader.h>

#include <cstdio>

using namespace cogwick;

namespace {

/// Rises until it touches something, and bursts.
class Balloon : public DynamicObject {
public:
    Balloon(PlatformerGameScene& scene, const RigidDef& def, float lift)
        : DynamicObject(scene, def), _lift(lift) {
        addCircle(def.rect.size.x / 2);
    }

    std::string_view type() const override { return "Balloon"; }

    void updatePhysicsControls(float dt) override {
        DynamicObject::updatePhysicsControls(dt);
        applyForce(scene().gravity() * (-_lift * mass()));
    }

    void collision(const Collision& contact) override {
        DynamicObject::collision(contact);
        if (contact.begin && scene().remove(id())) {
            std::printf("burst on %s at a height of %.1f m\n",
                        std::string(contact.other.label()).c_str(), position().y);
        }
    }

private:
    float _lift;
};

RenderableObject& createBalloon(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Balloon>(fields::rigidDef(object, CollisionCategory::Dynamic),
                              object.number("lift"));
}

constexpr const char* levelText = R"({"objects": [
    {"type": "Player", "position": [0, 1]},
    {"type": "Terrain", "points": [[-9, 0], [9, 0]]},
    {"type": "Block", "name": "the ceiling", "position": [3, 8.5], "size": [4, 1]},
    {"type": "Balloon", "position": [3, 2], "lift": 1.2}]})";

} // namespace

int main() {
    const EntityType balloonType{
        {"Balloon", "Rises, and bursts.",
         fields::table({{fields::position(), fields::radius(0.5, "In m."),
                         fields::number("lift", 1.1, {0, 10}, "As a share of its weight.")}})},
        createBalloon};
    Catalogue catalogue = Catalogue::builtIn();
    catalogue.add(balloonType);

    const ReadResult read = readLevel(levelText, "balloon.json", catalogue.schemas());
    for (const Diagnostic& diagnostic : read.diagnostics) {
        std::fprintf(stderr, "%s\n", diagnostic.format().c_str());
    }
    if (!read.level) {
        return 1;
    }
    PlatformerGameScene scene(read.level, catalogue);
    scene.updateWorld(std::chrono::seconds(3));
}
