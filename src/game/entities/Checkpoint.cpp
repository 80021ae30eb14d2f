#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "game/art/Decor.h"
#include "game/scene/Respawn.h"
#include "game/wiring/Circuit.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr Vec2 lampSize{1, 2.4F};
constexpr float lanternHeight = 1.95F; // m

constexpr Effect lightingEffect{
    .sound = "checkpoint",
    .bursts = {Burst{particles::glitter, 12, {5, 5}}, Burst{particles::ring, 1}}};

class Checkpoint : public Trigger {
public:
    Checkpoint(PlatformerGameScene& scene, const RotatedRectF& area)
        : Trigger(scene, area, scene.player().id(), [this] { light(); }) {
        setLayer(layers::machinery);
    }

    std::string_view type() const override { return "Checkpoint"; }
    bool boundsFollowRect() const override { return true; }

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
            findRecord() == nullptr &&
            !scene().raycast(position() - offset, offset, length(offset), obstacles)) {
            scene().progress().lampsPassed.push_back({index(), standingPlace(), false});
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

    /// How Progress knows it. One that was made in play comes after all the level's objects.
    std::size_t index() const {
        return levelIndex().value_or(scene().level().objects.size() +
                                     static_cast<std::size_t>(id()));
    }

    /// Null until the player has come to this lamp.
    Progress::Checkpoint* findRecord() const {
        std::vector<Progress::Checkpoint>& lamps = scene().progress().lampsPassed;
        const auto found = std::ranges::find(lamps, index(), &Progress::Checkpoint::index);
        return found == lamps.end() ? nullptr : &*found;
    }

    bool isCheckpoint() const {
        return scene().progress().checkpoint && scene().progress().checkpoint->index == index();
    }

    bool isLit() const {
        const Progress::Checkpoint* record = findRecord();
        return isCheckpoint() || (record != nullptr && record->lit);
    }

    void light() {
        if (isLit()) {
            return;
        }
        Progress& progress = scene().progress();
        Progress::Checkpoint* record = findRecord();
        if (record == nullptr) {
            record = &progress.lampsPassed.emplace_back();
        }
        *record = {index(), standingPlace(), true};
        // The checkpoint is the lit lamp that the player came to last.
        progress.checkpoint =
            *std::find_if(progress.lampsPassed.rbegin(), progress.lampsPassed.rend(),
                          [](const Progress::Checkpoint& lamp) { return lamp.lit; });
        scene().circuit().remember();
        scene().playEffect(lightingEffect, foot() + Vec2{0, lanternHeight},
                           GameEvent::Kind::CheckpointLit);
    }
};

RenderableObject& createCheckpoint(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Checkpoint>(object.rect());
}

} // namespace

const EntityType& checkpointType() {
    static const EntityType type{
        {.type = "Checkpoint",
         .help = "A lamp that stands at the bottom of its area. After a death the "
                 "player returns to the furthest one lit.",
         .fields = fields::table({{fields::position(), fields::size({1.5F, 2})}}),
         .synonyms = "lamp savepoint respawn respawnpoint",
         .body = EntityBody::Fixed},
        createCheckpoint,
        {.group = "Level"}};
    return type;
}

} // namespace cogwick
