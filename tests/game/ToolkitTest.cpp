#include "cogwick/core/Random.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view weightless =
    R"({"gravity": [0, 0], "bounds": {"min": [-900, -900], "max": [900, 900]}})";
const std::string farPlayer = playerAt({-150, 0.8F});

std::vector<std::string> labels(const std::vector<RigidObject*>& objects) {
    std::vector<std::string> names(objects.size());
    std::ranges::transform(objects, names.begin(), &Object::label);
    return names;
}

TEST(Raycast, MatchesTheAnalyticAnswerOverAllAngles) {
    const Playground game{playerAt({40, 0}) + R"(
        {"type": "Ball", "name": "ball", "position": [0, 0], "radius": 2},
        {"type": "Block", "name": "block", "position": [20, 0], "size": [4, 2], "angle": 30})"};
    for (int half = 0; half < 720; ++half) {
        const Vec2 out = rotated({1, 0}, toRadians(static_cast<float>(half) / 2 + 0.1F));

        // Off centre by 1, so it meets the circle of radius 2 at 30 degrees.
        const RaycastHit ball =
            game.scene.raycast(out * 5 + turnedLeft(out), out * -7, 9, obstacles).value();
        ASSERT_EQ(ball.object->name(), "ball");
        ASSERT_NEAR(ball.distance, 5 - std::sqrt(3), 1e-4);
        ASSERT_THAT(ball.normal, IsNear(rotated(out, toRadians(30)), 1e-4F));
        ASSERT_THAT(ball.point, IsNear(ball.normal * 2, 1e-4F));

        const Vec2 local = rotated(out, toRadians(-30));
        const bool hitsEnd = 2 / std::abs(local.x) < 1 / std::abs(local.y);
        const RaycastHit block =
            game.scene.raycast(Vec2{20, 0} + out * 5, -out, 9, obstacles).value();
        ASSERT_NEAR(block.distance, 5 - std::min(2 / std::abs(local.x), 1 / std::abs(local.y)),
                    1e-4);
        const Vec2 face =
            hitsEnd ? Vec2{std::copysign(1.0F, local.x), 0} : Vec2{0, std::copysign(1.0F, local.y)};
        ASSERT_THAT(block.normal, IsNear(rotated(face, toRadians(30)), 1e-4F));

        const RaycastHit capsule =
            game.scene.raycast(Vec2{40, 0} + out * 5, -out, 9, {CollisionCategory::Player}).value();
        const Vec2 onAxis{40, std::clamp(capsule.point.y, -0.4F, 0.4F)};
        ASSERT_THAT(capsule.point - onAxis, IsNear(capsule.normal * 0.4F, 1e-3F));
    }
}

TEST(Raycast, HonoursItsMaskItsReachAndTheOrderOfCreation) {
    const Playground game{farPlayer + R"(
        {"type": "Coin", "position": [2, 0]}, {"type": "Box", "name": "loner", "position": [4, 0], "collisionMask": []},
        {"type": "Block", "name": "older", "position": [8, 0]}, {"type": "Block", "name": "newer", "position": [8, 0]})"};
    const auto hit = [&](Vec2 from, Vec2 direction, float reach, CategoryMask mask) {
        const std::optional<RaycastHit> found = game.scene.raycast(from, direction, reach, mask);
        return found ? found->object->label() : "nothing";
    };

    EXPECT_EQ(hit({}, {1, 0}, 20, {CollisionCategory::Trigger}), "Coin");
    EXPECT_EQ(hit({}, {1, 0}, INFINITY, obstacles), "loner");
    EXPECT_EQ(hit({}, {1, 0}, 20, {CollisionCategory::Static}), "older");
    EXPECT_EQ(hit({4, 0}, {1, 0}, 20, obstacles), "older");
    EXPECT_EQ(hit({}, {1, 0}, 3.4F, obstacles), "nothing");
    EXPECT_EQ(hit({}, {}, 20, obstacles), "nothing");
    EXPECT_EQ(hit({NAN, 0}, {1, 0}, 20, obstacles), "nothing");
    EXPECT_EQ(hit({}, {INFINITY, 0}, NAN, obstacles), "nothing");
}

TEST(Overlaps, AreExactOverAllAngles) {
    for (int degrees = 0; degrees < 360; degrees += 3) {
        const Playground game{
            farPlayer +
            fmt::format(
                R"({{"type": "Block", "position": [0, 0], "size": [4, 2], "angle": {}}}, {{"type": "Ball", "position": [20, 0], "radius": 2}})",
                degrees)};
        const float angle = toRadians(static_cast<float>(degrees));
        const Vec2 out = rotated({1, 0}, angle);
        // The corner of a square that points most directly at a shape lying toward -out.
        const auto squareTouching = [&](Vec2 point) {
            return RectF::around(
                point + Vec2{std::copysign(0.5F, out.x), std::copysign(0.5F, out.y)}, {1, 1});
        };
        for (const float gap : {-0.002F, 0.002F}) {
            const std::size_t expected = gap < 0 ? 1 : 0;
            ASSERT_EQ(game.scene.overlapCircle(out * (3 + gap), 1, obstacles).size(), expected)
                << degrees;
            ASSERT_EQ(
                game.scene.overlapCircle(rotated({2.6F, 1.8F}, angle), 1 - gap, obstacles).size(),
                expected)
                << degrees;
            ASSERT_EQ(game.scene.overlapCircle(Vec2{20, 0} + out * (3 + gap), 1, obstacles).size(),
                      expected)
                << degrees;
            ASSERT_EQ(game.scene.overlapAABB(squareTouching(out * (2 + gap)), obstacles).size(),
                      expected)
                << degrees;
            ASSERT_EQ(
                game.scene.overlapAABB(squareTouching(Vec2{20, 0} + out * (2 + gap)), obstacles)
                    .size(),
                expected)
                << degrees;
        }
        ASSERT_EQ(game.scene.overlapAABB(RectF::around({}, {0.1F, 0.1F}), obstacles).size(), 1);
    }
}

TEST(Overlaps, ListEachObjectOnceOldestFirstWithinTheMask) {
    const Playground game{playerAtOrigin + R"(
        {"type": "Gear", "name": "a", "position": [5, 0]}, {"type": "Box", "name": "b", "position": [-5, 0]},
        {"type": "Box", "name": "frozen", "position": [0, 3], "frozen": true}, {"type": "Block", "name": "c", "position": [0, -3]})"};

    EXPECT_THAT(labels(game.scene.overlapCircle({}, 20, obstacles)), ElementsAre("a", "b", "c"));
    EXPECT_THAT(labels(game.scene.overlapAABB({{-INFINITY, -9}, {INFINITY, 9}}, movables)),
                ElementsAre("Player", "b"));
    EXPECT_THAT(game.scene.overlapCircle({NAN, 0}, 1, obstacles), IsEmpty());
    EXPECT_THAT(game.scene.overlapCircle({}, -1, movables), IsEmpty());
}

TEST(BodyFields, MassDampingAndVelocityFollowTheirLaws) {
    Playground game{farPlayer + R"(
        {"type": "Ball", "name": "heavy", "position": [0, 0], "mass": 8},
        {"type": "Box", "name": "metal", "position": [0, 9], "size": [2, 1], "material": "metal"},
        {"type": "Box", "name": "dense", "position": [0, 19], "density": 3, "velocity": [10, 0], "linearDamping": 1})",
                    weightless};
    EXPECT_NEAR(game.object("metal").mass(), 10, 1e-4);
    EXPECT_NEAR(game.object("dense").mass(), 3, 1e-4);

    game.object("heavy").applyImpulse({16, 0});
    game.object("metal").applyForce({0, 1000});
    game.wait(1s);

    EXPECT_NEAR(game.object("heavy").velocity().x, 2, 1e-4);
    EXPECT_NEAR(game.object("metal").velocity().y, 1, 1e-4);
    EXPECT_NEAR(game.object("dense").velocity().x, 10 / std::exp(1), 0.01);
}

TEST(BodyFields, LockOffsetKinematicAndFiltersTakeEffect) {
    Playground game{farPlayer + flatGround + R"(
        {"type": "Box", "name": "locked", "position": [0, 2], "angle": 30, "fixedRotation": true},
        {"type": "Box", "name": "offset", "position": [5, 3], "colliderOffset": [0, -1]},
        {"type": "Box", "name": "drifter", "position": [10, 9], "kinematic": true, "velocity": [0.02, 0]},
        {"type": "Box", "name": "ghost", "position": [15, 2], "collisionMask": ["player"]},
        {"type": "Box", "name": "veil", "position": [-147, 0.5], "collisionLayer": "weapon"})"};
    game.hold(Action::Right);

    game.wait(3s);

    EXPECT_NEAR(toDegrees(game.object("locked").obb().angle), 30, 1e-3);
    EXPECT_NEAR(game.object("offset").position().y, 1.5, 0.03);
    EXPECT_THAT(game.object("drifter").position(), IsNear(Vec2{10.06F, 9}, 0.002F));
    EXPECT_FALSE(game.has("ghost"));
    EXPECT_THAT(game.object("veil").position(), IsNear(Vec2{-147, 0.5F}, 0.03F));
}

TEST(Materials, FrictionAndRestitutionGiveTheTextbookDistances) {
    Playground game{farPlayer + R"(
        {"type": "Terrain", "points": [[-200, 0], [200, 0]], "friction": 0.25},
        {"type": "Box", "name": "slider", "position": [0, 0.25], "size": [2, 0.5], "friction": 0.25, "velocity": [6, 0]},
        {"type": "Ball", "name": "bouncer", "position": [20, 4.5], "restitution": 0.5})"};
    game.waitUntil([&] { return game.object("bouncer").velocity().y > 0; });
    game.waitUntil([&] { return game.object("bouncer").velocity().y < 0; });
    EXPECT_NEAR(game.object("bouncer").position().y - 0.5, 4 * 0.5 * 0.5, 0.15);

    game.wait(1s);

    EXPECT_NEAR(game.object("slider").position().x, 6 * 6 / (2 * 0.25 * 24), 0.15);
}

TEST(Toolkit, GravityTeleportsAndKinematicsActOnSleepers) {
    Playground game{farPlayer + flatGround + R"(
        {"type": "Box", "name": "moved", "position": [0, 0.5]}, {"type": "Box", "name": "top", "position": [0, 1.5]},
        {"type": "Box", "name": "pinned", "position": [9, 0.5]})"};
    game.wait(3s);
    ASSERT_FALSE(b2Body_IsAwake(game.object("top").bodyId()));

    game.object("moved").teleport({5, 4});
    game.wait(3s);
    EXPECT_NEAR(game.object("moved").position().y, 0.5, 0.03);
    EXPECT_NEAR(game.object("top").position().y, 0.5, 0.03);

    game.object("pinned").setKinematic(true);
    ASSERT_TRUE(game.scene.setGravity({0, 2}));
    game.wait(1s);
    EXPECT_NEAR(game.object("top").velocity().y, 2, 0.1);
    EXPECT_NEAR(game.object("pinned").position().y, 0.5, 0.03);

    game.object("pinned").setKinematic(false);
    game.wait(1s);
    EXPECT_NEAR(game.object("pinned").velocity().y, 2, 0.1);
    EXPECT_NEAR(game.object("pinned").mass(), 1, 1e-5);
}

TEST(Toolkit, RefusesNansAndDeadIds) {
    Playground game{onFlatGround + R"({"type": "Box", "name": "crate", "position": [5, 0.5]})"};
    RigidObject& crate = game.object("crate");
    const ObjectId id = crate.id();

    EXPECT_FALSE(crate.applyForce({NAN, 0}));
    EXPECT_FALSE(crate.applyImpulse({0, INFINITY}));
    EXPECT_FALSE(crate.teleport({NAN, 0}));
    EXPECT_FALSE(crate.teleport({0, 0}, NAN));
    EXPECT_FALSE(game.scene.setGravity({0, NAN}));
    EXPECT_TRUE(game.scene.applyForce(id, {1, 0}));
    game.scene.remove(id);
    game.step();

    EXPECT_FALSE(game.scene.applyForce(id, {1, 0}));
    EXPECT_FALSE(game.scene.applyForce(ObjectId::None, {1, 0}));
}

TEST(Toolkit, LastManifoldsGiveThePointNormalAndDepth) {
    Playground game{
        farPlayer +
        R"({"type": "Block", "position": [0, -1], "size": [9, 2]}, {"type": "Ball", "name": "ball", "position": [2, 0.4], "material": "wood"})"};

    game.step();

    const std::vector<Manifold> manifolds = game.object("ball").lastManifolds();
    ASSERT_EQ(manifolds.size(), 1);
    EXPECT_EQ(manifolds[0].other->type(), "Block");
    EXPECT_THAT(manifolds[0].normal, IsNear(Vec2{0, -1}, 1e-4F));
    EXPECT_THAT(manifolds[0].point, IsNear(Vec2{2, 0}, 0.06F));
    // 2.4 last measured it three substeps into pushing the ball out.
    EXPECT_THAT(manifolds[0].penetration, testing::AllOf(testing::Gt(0.005), testing::Lt(0.11)));
}

TEST(Toolkit, CollisionsReachTheBusOnlyAtTheEndOfTheTick) {
    Playground game{onFlatGround};
    std::vector<std::size_t> heard;
    const Subscription phases =
        game.scene.observeTick([&](TickPhase) { heard.push_back(game.collisions.size()); });

    game.step();

    EXPECT_THAT(heard, ElementsAre(0, 0, 0, 0, 0, 2));
}

TEST(Kinematic, ASlowOneKeepsGoing) {
    Playground game{onFlatGround + R"({"type": "Box", "name": "box", "position": [5, 5]})"};
    game.object("box").setKinematic(true);
    game.object("box").setVelocity({0.008F, 0});

    game.wait(3s);

    EXPECT_NEAR(game.object("box").position().x, 5.024, 0.002);
}

} // namespace
} // namespace cogwick
