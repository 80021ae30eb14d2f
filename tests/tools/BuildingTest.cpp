// Placing, joining and wiring with the pointer.

#include "support/Editing.h"
#include "tools/editor/Defaults.h"
#include "tools/editor/Placing.h"
#include "tools/editor/Thumbnail.h"

namespace cogwick {
namespace {

using Building = Editing;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Building, WhatStandsIsDrawnWithItsFootOnTheGroundThoughTheClickWasNot) {
    open(
        R"({"objects": [{"type": "Player", "position": [0, 2]}, {"type": "Terrain", "points": [[-9, 0.3], [30, 0.3]]}]})");
    for (const char* label : {"SeeSaw", "Tree", "Bush", "Box", "Barrel", "Goal", "Door", "Cart"}) {
        for (const float height : {0.0F, 0.7F}) {
            choose(label);
            DrawList ghost;
            drawMoved(ghost, editor->samples.of(editor->placing).picture, 1,
                      placementAt(*editor, {10, height}).position);
            click({10, height});
            DrawList drawn;
            drawn.begin(RectF::around({10, 0}, {12, 30}));
            const auto scene = played();
            for (const auto& made : scene->objects()) {
                if (made->levelIndex() >= 2U) {
                    made->drawAs(drawn, made->rect(), false);
                }
            }

            const auto lowestIn = [](const DrawList& list) {
                float lowest = 100;
                for (const DrawList::Command& command : list.commands()) {
                    if (const auto* sprite = std::get_if<Sprite>(&command);
                        sprite != nullptr && !sprite->name.starts_with("effects/")) {
                        lowest = std::min(lowest, sprite->rect.bounds().min.y);
                    }
                }
                return lowest;
            };
            EXPECT_NEAR(lowestIn(drawn), 0.3, 0.11) << label;
            EXPECT_NEAR(lowestIn(ghost), lowestIn(drawn), 0.01) << label;
            editor->undo();
        }
    }
}

TEST_F(Building, ABushThatBecomesATreeKeepsItsFoot) {
    openObjects("");
    choose("Bush");
    click({5, 0});

    setFieldOfSelection(*editor, "sprite", std::string("tree"));

    EXPECT_NEAR(editor->shapes.boundsOf({2}).min.y, 0, 0.001);
    EXPECT_GT(editor->shapes.boundsOf({2}).max.y, 5);
}

TEST_F(Building, OnASlopeACartLiesAlongItAndATreeStandsUpright) {
    open(
        R"({"objects": [{"type": "Player", "position": [-5, 2]}, {"type": "Terrain", "points": [[-9, 0], [0, 0], [30, 6]]}]})");
    choose("Cart");
    click({10, 2});
    choose("Tree");
    click({20, 4});

    const auto scene = played();
    for (const char* wheel : {"cart#2.backWheel", "cart#2.frontWheel"}) {
        EXPECT_NEAR(cross(normalized({30, 6}), scene->find(wheel)->rect().center), 0.65, 0.04);
    }
    EXPECT_FALSE(object(3).isSet("angle"));
}

TEST_F(Building, ABuriedGoalIsWarnedOf) {
    openObjects(R"({"type": "Goal", "position": [5, -4]},)");

    EXPECT_EQ(objectAtFault(editor->preview().flaws.at(0)), 2);
}

TEST_F(Building, OneWidthForSeveralLeavesTheirHeights) {
    openObjects(
        R"({"type": "Door", "position": [3, 1.5]}, {"type": "Box", "position": [6, 0.5]},)");
    editor->selection = {2, 3};

    setFieldOfSelection(*editor, "size", Vec2{2, 3});

    EXPECT_EQ(object(3).rect(), (RotatedRectF{{6, 0.5F}, {2, 1}}));
}

TEST_F(Building, ClicksInOneRowGiveAPlatformALevelPath) {
    openObjects(R"({"type": "Platform", "position": [5, 8.25], "path": [[9, 8.25]]},)");
    click({5, 8.25F});
    drag({9, 8.25F}, {11.1F, 8.4F});
    choose("Platform");
    click({5.1F, 3.1F});
    click({9.1F, 2.9F});

    EXPECT_THAT(object(2).points("path"), ElementsAre(Vec2{11, 8.25F}));
    EXPECT_THAT(object(3).points("path"), ElementsAre(object(3).pair("position") + Vec2{4, 0}));
}

TEST_F(Building, ThePaletteFindsThingsByOtherWordsAndRemembersTheLatest) {
    openObjects("");
    const auto found = [&](const char* search) {
        std::vector<std::string> labels;
        for (const PaletteItem& item : editor->palette()) {
            if (item.matches(search)) {
                labels.push_back(item.label);
            }
        }
        return labels;
    };
    EXPECT_THAT(found("CRATE"), ElementsAre("Box"));
    EXPECT_THAT(found("pine snow"), ElementsAre("Snow pine"));
    EXPECT_THAT(found("cart"), ElementsAre("Cart"));

    for (const char* label : {"Box", "Cart", "Box"}) {
        choose(label);
    }
    EXPECT_THAT(editor->recent, ElementsAre(testing::Field(&PaletteItem::label, "Box"),
                                            testing::Field(&PaletteItem::label, "Cart")));
}

TEST_F(Building, AJointIsAClickOnEachBodyAndOneStepToUndo) {
    openObjects(
        R"({"type": "Box", "position": [5, 3], "size": [3, 1]}, {"type": "Ball", "position": [7, 2]})");
    const std::string before = document().text();
    choose("Wheel");
    click({7.2F, 2.1F});
    EXPECT_EQ(document().text(), before);
    click({4, 3});

    EXPECT_EQ(object(4).text("a"), "ball");
    EXPECT_EQ(object(4).text("b"), "box");
    EXPECT_FALSE(object(4).has("position")) << "so it stays at the wheel's centre";
    click({20, 9});
    click({7, 2});
    EXPECT_EQ(editor->selected(), 4);
    editor->undo();
    EXPECT_EQ(document().text(), before);
}

TEST_F(Building, ARopeIsTiedWhereItIsClickedWhicheverEndComesFirst) {
    for (const auto& [first, second] :
         {std::pair(Vec2{7, 9}, Vec2{6, 3}), std::pair(Vec2{6, 3}, Vec2{7, 9})}) {
        openObjects(R"({"type": "Box", "position": [5, 3], "size": [3, 1]})");
        choose("Rope");
        click(first);
        click(second);

        EXPECT_EQ(object(3).text("a"), "box");
        EXPECT_EQ(object(3).pair("from"), (Vec2{6, 3}));
        EXPECT_EQ(object(3).pair("to"), (Vec2{7, 9}));
    }
}

TEST_F(Building, AHingesKnobsGiveItTheMotorAndTheLimitThatTheyShow) {
    openObjects(R"({"type": "Box", "position": [6, 5], "size": [4, 0.5]})");
    choose("Hinge");
    click({4.5F, 5});
    click({4.5F, 9});

    drag(handle(Handle::Kind::Dial, "limits", 1), {7.5F, 8});
    drag(handle(Handle::Kind::Dial, "motorSpeed"), {3.5F, 7});
    EXPECT_NEAR(toDegrees(played(2s)->find("box")->rect().angle), 45, 2);

    pointer->rightClick(handle(Handle::Kind::Dial, "motorSpeed"), pixel);
    EXPECT_NEAR(toDegrees(played(2s)->find("box")->rect().angle), -30, 2);
}

TEST_F(Building, ASlidersKnobsDoSoAlongItsArrow) {
    openObjects(R"({"type": "Box", "position": [6, 3]})");
    choose("Slider");
    click({6, 3});
    pointer->finishTool();

    drag(handle(Handle::Kind::Arrow, "axis"), {6, 7});
    drag(handle(Handle::Kind::Dial, "limits", 1), {6, 5});
    drag(handle(Handle::Kind::Dial, "motorSpeed"), {5, 4});

    EXPECT_THAT(played(2s)->find("box")->rect().center, IsNear(Vec2{6, 5}, 0.05F));
}

TEST_F(Building, DraggingAPlugAddsAWireOrTakesItAwayAndRenamingFollowsIt) {
    openObjects(
        R"({"type": "Lever", "position": [3, 1], "target": "a"}, {"type": "Door", "name": "a", "position": [6, 2]}, {"type": "Fan", "position": [9, 1]})");
    click({3, 1});
    drag(handle(Handle::Kind::Plug), {9, 1});
    edits::setField(document(), 4, "name", std::string("wind"));
    EXPECT_THAT(object(2).get<std::vector<std::string>>("target"), ElementsAre("a", "wind"));

    drag(handle(Handle::Kind::Plug), {6, 2});
    EXPECT_EQ(object(2).text("target"), "wind");
    drag(handle(Handle::Kind::Plug), {6, -0.3F});
    EXPECT_THAT(editor->status, HasSubstr("something else that acts"));
}

TEST_F(Building, AWireCanEndAtAPartOfAPrefab) {
    openObjects(R"({"type": "Lever", "position": [3, 1], "thrown": true},)");
    choose("Timed door");
    click({20, 0});
    editor->selection.clear();
    editor->tool = Editor::Tool::Connect;

    drag({3, 1}, {20, 1.5F});

    EXPECT_GT(played(2s)->find("timed-door.door")->rect().center.y, 4);

    choose("Cart");
    click({-10, 0});
    click({3, 1});
    drag(handle(Handle::Kind::Plug), {-12, 0.65F});
    EXPECT_THAT(object(2).get<std::vector<std::string>>("target"),
                testing::Contains("cart.backAxle"));
}

// The whole kind: whatever the panel shows for a field that is left out, writing it changes
// nothing.
TEST_F(Building, EveryDefaultThatIsShownIsTheOneInForce) {
    std::set<std::string_view> shown;
    openObjects("");
    for (const PaletteItem& item : std::vector(editor->palette())) {
        if (item.isPrefab() || !item.given.empty() || item.schema->role == EntityRole::Player) {
            continue;
        }
        openObjects(
            R"({"type": "Box", "name": "crate", "position": [9, 3]}, {"type": "Door", "name": "door", "position": [20, 2]},)");
        const Json links = isJoint(*item.schema)    ? Json{{"a", "crate"}}
                           : item.label == "Switch" ? Json{{"target", "door"}}
                                                    : Json::object();
        const std::size_t index = edits::add(document(), *item.schema, {10, 4}, links);
        if (!editor->playable()) {
            continue; // It needs more clicks.
        }
        const auto before = played(500ms);
        for (const FieldSpec& field : item.schema->fields) {
            editor->refresh();
            if (const auto value = object(index).has(field.key)
                                       ? std::nullopt
                                       : impliedValue(*editor, index, field)) {
                edits::put(document(), index, field.key, value);
                shown.insert(field.key);
            }
        }
        const auto after = played(500ms);
        ASSERT_EQ(after->objects().size(), before->objects().size()) << item.label;
        for (std::size_t i = 0; i < after->objects().size(); ++i) {
            EXPECT_THAT(after->objects()[i]->rect().center,
                        IsNear(before->objects()[i]->rect().center, 0.02F))
                << item.label;
        }
    }
    EXPECT_THAT(shown, testing::IsSupersetOf(
                           {"travel", "mass", "friction", "toothSize", "layer", "length"}));

    editor->refresh();
    EXPECT_EQ(impliedValue(*editor, 3, *object(3).spec("travel")), FieldValue(Vec2{0, 3}));
}

} // namespace
} // namespace cogwick
