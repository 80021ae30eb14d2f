#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "game/art/Decor.h"
#include "game/scene/LevelLoader.h"
#include "game/scene/Respawn.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr Vec2 lampSize{1, 2.4F};
constexpr float lanternHeight = 1.95F; // m

class Checkpoint : public Trigger {
public:
    Checkpoint(PlatformerGameScene& scene, const RotatedRectF& area, std::size_t index)
        : Trigger(scene, area, scene.player().id(), [this] { light(); }), _index(index) {
        setLayer(layers::machinery);
    }

    std::string_view type() const override { return "Checkpoint"; }

    std::string flaw(bool isTargeted) const override {
        const Vec2 halfHeight{0, Player::size.y / 2};
        if (std::string buried = Trigger::flaw(isTargeted); !buried.empty() || freezed()) {
            return buried;
        }
        return safePlaceNear(scene(), standingPlace() + halfHeight)
                   ? ""
                   : "has no safe floor as the level starts, so after a death the player goes "
                     "back to the lamp before";
    }

    // A lamp that was leapt over is behind the player, even if it is lit only later.
    void update(float dt) override {
        constexpr float highestLeap = 8; // m
        Trigger::update(dt);
        const Vec2 offset = position() - scene().player().position();
        if (std::abs(offset.x) < obb().size.x / 2 && offset.y < 0 && -offset.y < highestLeap &&
            recordOf(_index) == nullptr &&
            !scene().raycast(position() - offset, offset, length(offset), obstacles)) {
            scene().progress().lampsPassed.push_back({_index, standingPlace(), false});
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        list.add(standing(isLit() ? "entities/checkpoint_on" : "entities/checkpoint_off", pose,
                          lampSize));
        if (isCheckpoint()) {
            drawGlow(list, foot() + Vec2{0, lanternHeight}, 2.4F,
                     lampLight.faded(0.5F + 0.05F * std::sin(7 * age())));
        }
    }

private:
    Vec2 foot() const { return obb().toWorld({0, -obb().size.y / 2}); }
    /// A lamp that was set a little into the ground must not bring the player back inside it.
    Vec2 standingPlace() const {
        const std::optional<RaycastHit> ground =
            scene().raycast(position(), {0, -1}, obb().size.y / 2, {CollisionCategory::Static});
        return ground ? ground->point : foot();
    }

    /// Null until the player has come to the lamp with that index.
    Progress::Checkpoint* recordOf(std::size_t index) const {
        std::vector<Progress::Checkpoint>& lamps = scene().progress().lampsPassed;
        const auto found = std::ranges::find(lamps, index, &Progress::Checkpoint::index);
        return found == lamps.end() ? nullptr : &*found;
    }

    bool isCheckpoint() const {
        return scene().progress().checkpoint && scene().progress().checkpoint->index == _index;
    }

    bool isLit() const {
        const Progress::Checkpoint* record = recordOf(_index);
        return isCheckpoint() || (record != nullptr && record->lit);
    }

    void light() {
        if (isLit()) {
            return;
        }
        Progress& progress = scene().progress();
        Progress::Checkpoint* record = recordOf(_index);
        if (record == nullptr) {
            record = &progress.lampsPassed.emplace_back();
        }
        *record = {_index, standingPlace(), true};
        // The checkpoint is the lit lamp that the player came to last.
        progress.checkpoint =
            *std::find_if(progress.lampsPassed.rbegin(), progress.lampsPassed.rend(),
                          [](const Progress::Checkpoint& lamp) { return lamp.lit; });
        scene().gameEvents().post(
            {GameEvent::Kind::CheckpointLit, foot() + Vec2{0, lanternHeight}});
    }

    std::size_t _index;
};

RenderableObject& createCheckpoint(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Checkpoint>(object.rect(), indexIn(scene.level(), object));
}

} // namespace

const EntityType& checkpointType() {
    static const EntityType type{{"Checkpoint",
                                  "A lamp that stands at the bottom of its area. After a death the "
                                  "player returns to the furthest one lit.",
                                  fields::table({{fields::position(), fields::size({1.5F, 2})}})},
                                 createCheckpoint};
    return type;
}

} // namespace cogwick
