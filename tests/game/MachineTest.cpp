// What happens to joined bodies in a game: riding, freezing, teleporting, removing, and mistakes.

#include "support/Playground.h"
#include "support/RandomPlay.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

using testing::HasSubstr;

std::string plainCart(std::string_view more = "") {
    return fmt::format(
        R"({{"type": "Box", "name": "body", "position": [6, 1], "size": [3, 0.5], {}}},
        {{"type": "Ball", "name": "front", "position": [7, 0.5]}}, {{"type": "Ball", "name": "rear", "position": [5, 0.5]}},
        {{"type": "Wheel", "name": "drive", "a": "front", "b": "body", "position": [7, 0.5], "motorSpeed": -360, "motorTorque": 60}},
        {{"type": "Wheel", "name": "axle", "a": "rear", "b": "body"}},)",
        more);
}

TEST(Machines, ACartDrivesAndCarriesTheHero) {
    Playground game{playerAt({6, 2.1F}) + flatGround + plainCart()};
    game.wait(6s);

    EXPECT_NEAR(game.object("body").velocity().x, pi, 0.2);
    EXPECT_NEAR(game.position().x, game.object("body").position().x, 0.4);
    EXPECT_TRUE(game.player().onGround());
}

TEST(Machines, TheHeroKeepsItsPlaceOnAPistonAndOnASwing) {
    for (
        const char* joints :
        {R"({"type": "Slider", "a": "deck", "axis": [1, 1], "motorSpeed": 2})",
         R"({"type": "Slider", "a": "deck", "axis": [1, -0.2], "motorSpeed": 3})",
         R"({"type": "Rope", "a": "deck", "from": [-1.4, 5], "to": [0.6, 11]}, {"type": "Rope", "a": "deck", "from": [1.4, 5], "to": [3.4, 11]})"}) {
        Playground game{
            playerAt({0, 6}) + flatGround +
            R"({"type": "Box", "name": "deck", "position": [0, 5], "size": [3, 0.4], "mass": 4},)" +
            joints};
        game.wait(300ms);
        game.wait(4s, [&] {
            ASSERT_THAT(game.position() - game.object("deck").position(), IsNear(Vec2{0, 1}, 0.35))
                << joints;
            ASSERT_TRUE(game.player().onGround()) << joints;
        });
    }
}

TEST(Machines, JoinedBodiesCollideOnlyIfAsked) {
    for (const bool collide : {false, true}) {
        Playground game{
            onFlatGround +
            fmt::format(
                R"({{"type": "Box", "name": "low", "position": [5, 0.5]}}, {{"type": "Box", "name": "top", "position": [5, 2]}},
            {{"type": "Rope", "a": "top", "b": "low", "collide": {}}})",
                collide)};
        game.wait(2s);

        EXPECT_NEAR(game.object("top").position().y, collide ? 1.5 : 0.5, 0.05);
    }
}

TEST(Machines, OneFreezesThawsAndTeleportsAsAWhole) {
    Playground game{onFlatGround + plainCart(R"("frozen": true)")};
    game.wait(1s);
    EXPECT_EQ(game.object("front").position(), (Vec2{7, 0.5F}));

    game.object("rear").setFreezed(false);
    game.wait(2s);
    EXPECT_GT(game.object("body").position().x, 10);

    game.object("body").teleport({50, 1.1F});
    EXPECT_THAT(game.object("front").position(), IsNear(Vec2{51, 0.6F}, 0.15));
    game.wait(1s, [&] { ASSERT_LT(length(game.object("front").velocity()), 5); });
    EXPECT_NEAR(game.object("body").position().x, 53, 0.5);
}

TEST(Machines, ATeleportTakesItsJointToTheWorldAndBreaksOneToWhatStays) {
    Playground game{
        onFlatGround +
        R"({"type": "Box", "name": "a", "position": [5, 5]}, {"type": "Rod", "a": "a", "to": [5, 8]},
        {"type": "Block", "name": "beam", "position": [9, 8]}, {"type": "Box", "name": "b", "position": [9, 5]}, {"type": "Rod", "name": "rod", "a": "b", "b": "beam"})"};
    game.object("a").teleport({30, 6});
    game.object("beam").teleport({15, 8});
    game.wait(1s);
    EXPECT_THAT(game.object("a").position(), IsNear(Vec2{30, 6}, 0.02));
    EXPECT_THAT(game.object("b").position(), IsNear(Vec2{15, 5}, 0.02));

    game.object("b").teleport({40, 5});
    game.wait(2s);
    EXPECT_FALSE(game.has("rod"));
    EXPECT_THAT(game.object("b").position(), IsNear(Vec2{40, 0.5F}, 0.05));
}

TEST(Machines, RemovingAPartTakesItsJointsAndWhatIsMountedOnIt) {
    Playground game{onFlatGround + plainCart() +
                    R"({"type": "Lever", "name": "lever", "position": [6, 1.9], "mount": "body"})"};
    game.wait(1s);
    EXPECT_THAT(game.object("lever").position() - game.object("body").position(),
                IsNear(Vec2{0, 0.9F}, 0.05));

    game.scene.remove(game.object("body").id());
    game.wait(1s);
    EXPECT_FALSE(game.has("drive") || game.has("axle") || game.has("lever"));
    EXPECT_TRUE(game.has("front"));
}

TEST(Machines, OneThatFallsOutIsRemovedUnlessSomethingHoldsIt) {
    Playground game{
        playerAtOrigin + R"({"type": "Block", "position": [0, -0.5]},)" + plainCart() +
            R"({"type": "Box", "name": "plumb", "position": [-5, 0]}, {"type": "Rope", "a": "plumb", "to": [-5, 1], "length": 40})",
        R"({"bounds": {"min": [-10, -5], "max": [20, 10]}})"};
    game.wait(5s);

    EXPECT_FALSE(game.has("body") || game.has("front") || game.has("rear"));
    EXPECT_TRUE(game.has("plumb"));
}

TEST(Machines, AllOfOneWeighsOnASwitchAndIsThrownByASpring) {
    const std::string tower = onFlatGround + R"({"type": "Box", "name": "foot", "position": [9, 1]},
        {"type": "Box", "name": "top", "position": [9, 2], "mass": 8}, {"type": "Weld", "a": "top", "b": "foot"},)";
    Playground weighed{tower +
                       R"({"type": "Switch", "position": [9, 0.15], "weight": 9, "target": "gate"},
        {"type": "Door", "name": "gate", "position": [20, 1.5]})"};
    Playground thrown{tower + R"({"type": "Spring", "position": [9, 0.25], "height": 6})"};
    float highest = 0;
    weighed.wait(2s);
    thrown.wait(1s, [&] { highest = std::max(highest, thrown.object("foot").position().y); });

    EXPECT_GT(weighed.object("gate").position().y, 3);
    EXPECT_NEAR(highest, 7, 0.3);
}

TEST(Machines, ATriggerThatNamesTwoOfItsPartsTogglesItOnce) {
    Playground game{onFlatGround + plainCart(R"("frozen": true)") +
                    R"({"type": "Trigger", "position": [2, 1], "target": ["body", "rear"]})"};
    game.holdUntil(Action::Right, [&] { return game.position().x > 2; });
    game.wait(2s);

    EXPECT_GT(game.object("body").position().x, 10);
}

TEST(Machines, AFrozenJointLetsGo) {
    Playground game{
        onFlatGround +
        R"({"type": "Box", "name": "load", "position": [9, 5]}, {"type": "Weld", "name": "catch", "a": "load"},
        {"type": "Trigger", "position": [4, 1], "target": ["catch"]})"};
    game.wait(2s);
    EXPECT_NEAR(game.object("load").position().y, 5, 0.01);

    game.holdUntil(Action::Right, [&] { return game.position().x > 4; });
    game.wait(2s);
    game.scene.find("catch")->setFreezed(false);
    game.wait(1s);
    EXPECT_NEAR(game.object("load").position().y, 0.5, 0.05);
}

TEST(Machines, ARopeWithNoLoadHangsFree) {
    Playground game{onFlatGround +
                    R"({"type": "Rope", "name": "rope", "from": [8, 10], "to": [5, 10]})"};
    game.wait(25s);

    EXPECT_THAT(game.scene.find("rope")->rect().center, IsNear(Vec2{5, 8.5F}, 0.05));
}

TEST(Machines, ARodOrARopeThatStartsTooLongDrawsInAndFlingsNothing) {
    for (const char* type : {"Rod", "Rope"}) {
        Playground game{onFlatGround +
                        fmt::format(R"({{"type": "Box", "name": "load", "position": [10, 2]}},
            {{"type": "{}", "a": "load", "to": [10, 9], "length": 3}})",
                                    type)};
        game.wait(3s, [&] { ASSERT_LT(game.object("load").position().y, 6.5) << type; });

        EXPECT_NEAR(game.object("load").position().y, 6, 0.03) << type;
    }
}

TEST(Machines, AWinchThatPullsAgainstTheCeilingStallsAndLaterLetsDownAtOnce) {
    Playground game{
        onFlatGround +
        R"({"type": "Box", "name": "load", "position": [10, 2]}, {"type": "Block", "position": [10, 4]},
        {"type": "Rope", "name": "winch", "a": "load", "to": [10, 12], "motorSpeed": -2, "idle": "return"},
        {"type": "Logic", "rule": "clock", "seconds": 4, "target": "winch"})"};
    game.wait(3900ms);
    const float raised = game.object("load").position().y;
    game.wait(600ms);

    EXPECT_TRUE(game.has("winch"));
    EXPECT_NEAR(raised, 3, 0.1);
    EXPECT_LT(game.object("load").position().y, 2.3);
}

TEST(Machines, AJointThatIsPulledApartTears) {
    Playground game{onFlatGround + R"({"type": "Box", "name": "load", "position": [10, 5]},
        {"type": "Box", "name": "tug", "position": [12, 5], "kinematic": true, "velocity": [3, 0]},
        {"type": "Weld", "name": "one", "a": "load"}, {"type": "Weld", "name": "other", "a": "load", "b": "tug"})"};
    game.wait(2s);

    EXPECT_FALSE(game.has("one") && game.has("other"));
}

TEST(Machines, AJointThatCantWorkIsAnErrorThatNamesIt) {
    for (const auto& [fields, cause] :
         {std::pair(R"("a": "crat")", R"(no object is named "crat"; did you mean "crate"?)"),
          std::pair(R"("a": "crate", "b": "crate")", R"(it joins "crate" to itself)"),
          std::pair(R"("a": "j")", R"("j" is the joint itself)"),
          std::pair(R"("a": "wall")", R"(it joins two fixed things, "wall" and the world)"),
          std::pair(R"("a": "wall", "b": "lift")",
                    R"(it joins two fixed things, "wall" and "lift")"),
          std::pair(R"("a": "ghost")", R"(it joins two fixed things, "ghost" and the world)"),
          std::pair(R"("a": "crate", "b": "sign")", R"("sign" is a Sign, which has no body)")}) {
        const ReadResult result =
            readText(fmt::format(R"({{"objects": [{} {{"type": "Hinge", "name": "j", {}}},
            {{"type": "Box", "name": "crate", "position": [3, 1]}}, {{"type": "Box", "name": "ghost", "position": [3, 3], "kinematic": true}},
            {{"type": "Block", "name": "wall", "position": [5, 1]}}, {{"type": "Platform", "name": "lift", "position": [9, 1]}},
            {{"type": "Sign", "name": "sign", "position": [9, 1]}}]}})",
                                 onFlatGround, fields));

        EXPECT_EQ(result.level, nullptr) << fields;
        EXPECT_THAT(problemsIn(result), testing::AllOf(HasSubstr(cause), HasSubstr("objects[2]"),
                                                       HasSubstr(R"(in the Hinge "j")")));
    }
}

/// Makes up levels of bodies, joints and wires.
class RandomMachine {
public:
    explicit RandomMachine(std::uint64_t seed) : _random(seed) {}

    std::string objects() {
        std::string text = playerAt({0, 0.8F}, R"("name": "b0")") + flatGround +
                           R"({"type": "Gear", "name": "fixed", "position": [0, 14]},)";
        for (std::size_t i = 1; i < bodyCount; ++i) {
            text += body(i);
        }
        for (std::size_t i = 0; i < 12; ++i) {
            text += joint(i);
        }
        return text;
    }

private:
    static constexpr std::size_t bodyCount = 9;

    std::string pick(std::initializer_list<std::string> choices) {
        return std::data(choices)[_random.below(choices.size())];
    }
    std::string maybe(float chance, const std::string& text) {
        return _random.chance(chance) ? text + "," : "";
    }
    std::string number(std::string_view key, float low, float high) {
        return fmt::format(R"("{}": {})", key, _random.between(low, high));
    }
    /// From 10 to the one power, to 10 to the other.
    std::string magnitude(std::string_view key, float low, float high) {
        return fmt::format(R"("{}": {})", key, std::pow(10.0F, _random.between(low, high)));
    }
    Vec2 place() { return {_random.between(-6, 6), _random.between(1, 9)}; }
    std::string point(std::string_view key) {
        const Vec2 at = place();
        return fmt::format(R"("{}": [{}, {}])", key, at.x, at.y);
    }

    std::string body(std::size_t index) {
        const Vec2 at = place();
        std::string text =
            pick(
                {R"("type": "Box",)" + point("position"), R"("type": "Ball",)" + point("position"),
                 R"("type": "Barrel",)" + point("position"),
                 fmt::format(
                     R"("type": "Polygon", "points": [[{0}, {1}], [{2}, {1}], [{3}, {4}], [{0}, {5}]])",
                     at.x, at.y, at.x + 2, at.x + 0.5F, at.y + 0.5F, at.y + 2)}) +
            ",";
        for (const std::string& more :
             {maybe(0.5F, magnitude("mass", -1.5F, 3)), maybe(0.1F, R"("fixedRotation": true)"),
              maybe(0.1F, R"("oneWay": true)"), maybe(0.05F, R"("sensor": true)"),
              maybe(0.2F, number("angularVelocity", -2000, 2000)),
              maybe(0.2F, number("gravityScale", -2, 3))}) {
            text += more;
        }
        return fmt::format(R"({{"name": "b{}", {}}},)", index, text);
    }

    std::string joint(std::size_t index) {
        const std::string type = pick({"Hinge", "Slider", "Wheel", "Weld", "Rod", "Rope"});
        const std::size_t a = _random.below(bodyCount);
        const std::size_t b = (a + 1 + _random.below(bodyCount - 1)) % bodyCount;
        const bool turns = type == "Hinge" || type == "Wheel";
        const bool spans = type == "Rod" || type == "Rope";
        const bool hasMotor = type != "Weld" && type != "Rod" && _random.chance(0.5F);
        std::string text = pick({"", R"("b": "fixed",)", fmt::format(R"("b": "b{}",)", b),
                                 fmt::format(R"("b": "b{}",)", b)});
        text += spans ? point("to") + "," : maybe(0.7F, point("position"));
        text += maybe(0.3F, magnitude("breakForce", 1, 5));
        text += maybe(0.3F, R"("collide": true)");
        text += maybe(spans ? 0.3F : 0, number("length", 0.05F, 12));
        text += maybe(type != "Weld" && type != "Rope" ? 0.4F : 0, magnitude("hertz", -1, 2));
        text += maybe(type != "Weld" && !spans ? 0.4F : 0,
                      type == "Hinge" ? R"("limits": [-40, 100])" : R"("limits": [-1, 2])");
        text += maybe(hasMotor ? 1 : 0,
                      turns ? number("motorSpeed", -2000, 2000) : number("motorSpeed", -20, 20));
        text += maybe(hasMotor ? 0.7F : 0, magnitude(turns ? "motorTorque" : "motorForce", 0, 6));
        const std::string clock = fmt::format(
            R"({{"type": "Logic", "rule": "clock", "seconds": 0.3, "target": "j{}"}})", index);
        return fmt::format(R"({{"type": "{}", "name": "j{}", "a": "b{}", {}}},)", type, index, a,
                           text) +
               maybe(hasMotor ? 0.5F : 0, clock);
    }

    Random _random;
};

/// Random play, and a teleport or a removal now and then. Returns the last hash.
std::uint64_t meddleWith(const std::shared_ptr<const Level>& level, std::uint64_t seed) {
    PlatformerGameScene scene(level);
    RandomPlay input(scene, seed);
    scene.setInputSource(&input);
    Random random(seed);
    for (int step = 0; step < 250; ++step) {
        const ObjectId any = scene.objects()[random.below(scene.objects().size())]->id();
        if (random.chance(0.03F)) {
            scene.post(
                {Command::Kind::Teleport, any, {random.between(-30, 30), random.between(0, 20)}});
        } else if (random.chance(0.01F)) {
            scene.remove(any);
        }
        scene.updateWorld(scene.stepDuration());
    }
    DrawList list;
    list.begin(RectF::around({0, 5}, {40, 30}));
    scene.draw(list, 0.5F);
    for (const auto& object : scene.objects()) {
        EXPECT_TRUE(isFinite(object->rect().center) && std::isfinite(object->rect().angle))
            << "seed " << seed;
    }
    return scene.stateHash();
}

TEST(Machines, RandomOnesStayFiniteAndRepeatExactly) {
    const char* asked = std::getenv("COGWICK_SEEDS");
    for (std::uint64_t seed = 0; seed < (asked != nullptr ? std::stoul(asked) : 40); ++seed) {
        const std::shared_ptr<const Level> level = levelOf(RandomMachine(seed).objects());
        const std::uint64_t first = meddleWith(level, seed);

        ASSERT_EQ(meddleWith(level, seed), first) << "seed " << seed;
    }
}

} // namespace
} // namespace cogwick
