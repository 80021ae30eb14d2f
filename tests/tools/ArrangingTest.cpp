// Prefabs, mirroring, aligning, hiding and locking.

#include "support/Editing.h"
#include "tools/editor/Arrange.h"
#include "tools/editor/Copying.h"
#include "tools/editor/PrefabEdits.h"

namespace cogwick {
namespace {

class Arranging : public Editing {
protected:
    /// A box that a motor turns, and a lever outside the selection that works it.
    Arranging() {
        openObjects(R"({"type": "Box", "name": "arm", "position": [6, 5], "size": [4, 0.5]},
            {"type": "Hinge", "name": "pin", "a": "arm", "position": [4.5, 5], "motorSpeed": 30},
            {"type": "Lever", "position": [12, 0.65], "thrown": true, "target": "pin"},)");
    }

    std::size_t makeMachine() {
        const std::size_t index =
            edits::makePrefab(document(), editor->shapes, {0, 2, 3}, "machine").value();
        document().commit();
        return index;
    }
};

TEST_F(Arranging, ASelectionBecomesAPrefabThatWorksAsBeforeAndCanBeUnpacked) {
    const RotatedRectF before = played(1s)->find("arm")->rect();
    ASSERT_GT(before.angle, 0.4);

    const std::size_t instance = makeMachine();
    EXPECT_THAT(played(1s)->find("machine.arm")->rect().center, IsNear(before.center, 0.001F));
    click({7.5F, 5});
    EXPECT_EQ(editor->selected(), instance);

    edits::unpack(document(), editor->shapes, instance);
    EXPECT_THAT(played(1s)->find("arm")->rect().center, IsNear(before.center, 0.001F));
}

TEST_F(Arranging, EditingAPrefabChangesEveryInstanceAndIsSavedAndUndoneLikeAnyEdit) {
    editor->selection = edits::duplicate(document(), {makeMachine()}, {10, 0});
    const std::string before = document().text();
    editor->openPrefab();
    choose("Coin");
    click({0, 3});

    ASSERT_TRUE(editor->save(editor->file.path()));
    const auto saved = readLevelFile(editor->file.path(), document().schemas()).level;
    EXPECT_EQ(std::ranges::count(saved->objects, EntityRole::Coin, &LevelObject::role), 2);
    EXPECT_THAT(editor->preview().diagnostics, testing::IsEmpty());

    editor->undo();
    EXPECT_EQ(document().text(), before);
    editor->undo();
    editor->undo();
    EXPECT_EQ(document().openPrefab(), "") << "it is no more";
    EXPECT_EQ(document().size(), 5);
}

TEST_F(Arranging, WiresFromOutsideFollowAPartThatIsRenamedOrNestedAndALostOneIsToldOf) {
    editor->selection = {makeMachine()};
    editor->openPrefab();
    edits::setField(document(), 1, "name", std::string("motor"));
    editor->selection = {edits::makePrefab(document(), editor->shapes, {0, 1}, "inner").value()};
    editor->openPrefab();
    edits::setField(document(), 1, "name", std::string("engine"));
    document().commit();
    edits::erase(document(), {1});
    editor->refresh();
    EXPECT_THAT(editor->preview().diagnostics.at(0).cause,
                testing::HasSubstr("machine.inner.engine"));
    editor->undo();

    EXPECT_GT(played(1s)->find("machine.inner.arm")->rect().angle, 0.4);
}

TEST_F(Arranging, AnInstanceThatIsPastedIntoAnotherLevelBringsItsPrefab) {
    const std::string copied = edits::copy(document(), {makeMachine()});
    openObjects("");

    edits::paste(document(), copied, {5, 5});

    EXPECT_NE(played()->find("machine.arm"), nullptr);
}

TEST_F(Arranging, OpeningAPrefabFromAFileEditsACopyInTheLevel) {
    const std::string text = R"({"objects": [{"type": "Box", "name": "b", "position": [0, 1]}]})";
    folder.write("thing.json", text);
    openObjects(
        R"({"type": "Prefab", "prefab": "thing.json", "position": [5, 0]}, {"type": "Prefab", "prefab": "thing.json", "name": "far"},)");
    click({5, 1});
    editor->openPrefab();

    drag({0, 1}, {0, 4});

    EXPECT_EQ(played()->find("far.b")->rect().center.y, 4);
    EXPECT_EQ(readFile(folder.path("thing.json")), text);
}

TEST_F(Arranging, AMirroredMachineMovesAsItsMirrorImageLooseOrAsAPrefab) {
    const RotatedRectF before = played(1s)->find("arm")->rect();
    const Vec2 expected{12 - before.center.x, before.center.y};
    const std::string text = document().text();

    edits::mirror(document(), editor->shapes, {2, 3});
    EXPECT_THAT(played(1s)->find("arm")->rect().center, IsNear(expected, 0.01F));
    edits::mirror(document(), editor->shapes, {2, 3});
    EXPECT_EQ(document().text(), text);

    edits::mirror(document(), editor->shapes, {makeMachine()});
    EXPECT_THAT(played(1s)->find("machine.arm")->rect().center, IsNear(expected, 0.01F));
}

TEST_F(Arranging, AligningGoesByWhatIsSeenAndSpreadingKeepsTheOutermost) {
    openObjects(
        R"({"type": "Box", "position": [2, 3]}, {"type": "Scenery", "sprite": "tree", "position": [3, 9]},
        {"type": "Ball", "position": [10, 5], "radius": 1},)");

    edits::alignEdges(document(), editor->shapes, {2, 3, 4}, {0, -1});
    edits::spread(document(), editor->shapes, {2, 3, 4}, {1, 0});

    EXPECT_THAT(object(2).pair("position"), IsNear(Vec2{2, 3}, 0.001F));
    EXPECT_THAT(object(3).pair("position"), IsNear(Vec2{6, 5.1F}, 0.001F));
    EXPECT_THAT(object(4).pair("position"), IsNear(Vec2{10, 3.5F}, 0.001F));
}

TEST_F(Arranging, HidingAndLockingKeepThePointerOffAndAreUndoneButChangeNoLevel) {
    const std::size_t machine = makeMachine();
    ASSERT_TRUE(editor->save(editor->file.path()));
    const auto drawnIn = [](const PlatformerGameScene& scene) {
        DrawList list;
        list.begin(RectF::around({6, 8}, {4, 7}));
        scene.find("machine.arm")->drawAs(list, scene.find("machine.arm")->rect(), false);
        return list.commands().size();
    };
    for (const LevelDocument::Marks marks :
         {LevelDocument::Marks{.isHidden = true}, {.isLocked = true}}) {
        editor->change([&] { document().setMarks(machine, marks); });
        click({7.5F, 5});
        drag({2, 8}, {10, 3});

        EXPECT_THAT(editor->selection, testing::IsEmpty());
        EXPECT_GT(drawnIn(*played()), 0);
        EXPECT_EQ(drawnIn(*editor->preview().scene) == 0, marks.isHidden);
        EXPECT_FALSE(editor->hasUnsavedWork());
        editor->undo();
    }
    click({7.5F, 5});
    EXPECT_EQ(editor->selected(), machine);
}

} // namespace
} // namespace cogwick
