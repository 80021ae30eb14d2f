// What is at rest is passed by, and nobody can tell.

#include "cogwick/game/StaticObject.h"
#include "core/Roster.h"
#include "support/Playground.h"
#include "support/RandomPlay.h"

#include <deque>

namespace cogwick {
namespace {

struct PlainCrate : DynamicObject {};
struct BusyCrate : DynamicObject {
    void updatePhysicsControls(float /*dt*/) override {}
};
class SecretiveWall : public StaticObject {
    void update(float /*dt*/) override {}
};
struct BusyCratesHeir : BusyCrate {};

static_assert(LeavesTicksToItsFamily<PlainCrate> && LeavesTicksToItsFamily<StaticObject>);
static_assert(!LeavesTicksToItsFamily<BusyCrate> && !LeavesTicksToItsFamily<BusyCratesHeir> &&
              !LeavesTicksToItsFamily<SecretiveWall> && !LeavesTicksToItsFamily<Player>);

/// Far more sleepers than are looked at in one tick.
std::string rowOfCrates() {
    std::string objects = onFlatGround;
    for (int i = 0; i < 150; ++i) {
        objects += fmt::format(R"({{"type": "Box", "name": "crate {}", "position": [{}, 0.5]}},
                                  {{"type": "Coin", "position": [{}, 4]}},)",
                               i, 3 + 1.25 * i, 3 + 1.25 * i);
    }
    return objects;
}

std::vector<Vec2> spritePlaces(const PlatformerGameScene& scene) {
    DrawList list;
    list.begin(RectF::around(scene.player().position(), {60, 30}));
    scene.draw(list, 0.5F);
    std::vector<Vec2> places;
    for (const DrawList::Command& command : list.commands()) {
        if (const auto* sprite = std::get_if<Sprite>(&command)) {
            places.push_back(sprite->rect.center);
        }
    }
    return places;
}

TEST(Dozing, ChangesNeitherAHashNorAPicture) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const std::shared_ptr<const Level> level =
            seed == 0 ? shippedLevel("workshop") : levelOf(rowOfCrates());
        Playground dozy{level};
        Playground restless{level};
        const Subscription rousing = restless.scene.observeTick([&](TickPhase /*phase*/) {
            for (const auto& object : restless.scene.objects()) {
                object->rouse();
            }
        });
        RandomPlay dozyInput(dozy.scene, seed);
        RandomPlay restlessInput(restless.scene, seed);
        dozy.scene.setInputSource(&dozyInput);
        restless.scene.setInputSource(&restlessInput);

        for (int look = 0; look < 60; ++look) {
            dozy.wait(100ms);
            restless.wait(100ms);

            ASSERT_EQ(dozy.scene.stateHash(), restless.scene.stateHash()) << seed << ", " << look;
            ASSERT_EQ(spritePlaces(dozy.scene), spritePlaces(restless.scene))
                << seed << ", " << look;
        }
    }
}

TEST(Dozing, ASleeperStillRunsATaskOnTimeAndIsSweptWhenItIsStruck) {
    Playground game{rowOfCrates()};
    game.wait(2s);

    for (int i = 0; i < 5; ++i) { // So that no one turn of looking at the sleepers can explain it.
        RigidObject& timed = game.object(fmt::format("crate {}", 10 + i));
        RigidObject& struck = game.object(fmt::format("crate {}", 100 + 5 * i));
        ASSERT_FALSE(b2Body_IsAwake(struck.bodyId()));
        bool hasRun = false;
        timed.scheduler().after(0.01F, [&] { hasRun = true; });
        struck.applyImpulse({0, 60 * struck.mass()});

        game.step();

        EXPECT_TRUE(hasRun);
        EXPECT_TRUE(b2Body_IsBullet(struck.bodyId()));
        EXPECT_GT(struck.position().y, 1);
    }
}

TEST(Dozing, ASleeperThatIsMovedThroughBox2dItselfIsNoticed) {
    Playground game{rowOfCrates()};
    game.wait(2s);
    RigidObject& crate = game.object("crate 99");

    b2Body_SetTransform(crate.bodyId(), {-20, crate.position().y}, b2Rot_identity);
    game.wait(50ms);

    EXPECT_EQ(crate.rect().center.x, -20);
}

TEST(Dozing, TheTickVisitsOnlyWhatIsWakefulAndOldestFirst) {
    struct Stone : Object {
        using Object::Object;
        std::string_view type() const override { return "Stone"; }
    };
    Roster roster(0, 0.01F);
    std::deque<Stone> stones;
    for (std::uint32_t id = 1; id <= 200; ++id) {
        roster.add({&stones.emplace_back(ObjectId{id})}, false);
    }
    const auto visited = [&] {
        std::vector<ObjectId> ids;
        roster.updateWakeful([&](const Object& object) { ids.push_back(object.id()); });
        return ids;
    };

    EXPECT_EQ(visited().size(), 200);
    EXPECT_THAT(visited(), testing::IsEmpty());
    stones[150].rouse();
    stones[63].rouse();
    EXPECT_THAT(visited(), testing::ElementsAre(ObjectId{64}, ObjectId{151}));
}

} // namespace
} // namespace cogwick
