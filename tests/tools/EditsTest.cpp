// The editor's commands and its file, with no window.

#include "support/Editing.h"
#include "tools/editor/Arrange.h"
#include "tools/editor/Copying.h"
#include "tools/editor/PrefabEdits.h"

namespace cogwick {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Editing, UndoingAnySequenceRestoresTheDocumentAndRedoingRepeatsIt) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        openObjects(
            R"({"Type": "door", "name": "d", "position": {"x": 3, "y": "1"}, "mine": [1]}, {"type": "Switch", "position": [5, 0], "target": "d"}, {"type": "What"}, 7)");
        Random random(seed);
        std::vector<std::string> texts{document().text()};
        for (int i = 0; i < 140; ++i) {
            const Vec2 at{random.between(-4, 8), random.between(-2, 5)};
            const Vec2 to = at + Vec2{random.between(-2, 2), random.between(-2, 2)};
            const edits::Selection selection = editor->selection;
            const std::vector<Handle> handles = editor->handles(pixel);
            const Vec2 grip = handles.empty() ? at : handles[random.below(handles.size())].place;
            const std::vector<std::function<void()>> commands{
                [&] {
                    editor->choose(
                        *document().schemas()[random.below(document().schemas().size())]),
                        click(at);
                },
                [&] { drag(at, to, random.chance(0.3F)); },
                [&] { pointer->finishTool(); },
                [&] { edits::mirror(document(), editor->shapes, selection); },
                [&] {
                    edits::alignEdges(document(), editor->shapes, selection, {0, 1});
                },
                [&] {
                    edits::makePrefab(document(), editor->shapes, selection, "p");
                    editor->selection = {document().size() - 1};
                },
                [&] { editor->openPrefab(); },
                [&] { editor->closePrefab(); },
                [&] { drag(grip, to); },
                [&] { pointer->rightClick(grip, pixel); },
                [&] { edits::rotate(document(), selection, at, 30); },
                [&] { editor->selection = edits::duplicate(document(), selection, to); },
                [&] {
                    editor->selection =
                        edits::paste(document(), edits::copy(document(), selection), to);
                },
                [&] { edits::erase(document(), std::exchange(editor->selection, {})); },
                [&] {
                    if (selection.empty()) {
                        edits::setBounds(document(), RectF{at, to});
                    } else {
                        edits::setField(document(), *selection.begin(), "name", fmt::to_string(i));
                    }
                }};
            commands[random.below(commands.size())]();
            document().commit();
            if (document().text() != texts.back()) {
                texts.push_back(document().text());
            }
        }
        ASSERT_GT(texts.size(), 15);

        for (std::size_t left = texts.size() - 1; left > 0; --left) {
            editor->undo();
            ASSERT_EQ(document().text(), texts[left - 1]) << seed;
        }
        EXPECT_FALSE(document().canUndo());
        EXPECT_FALSE(editor->hasUnsavedWork());
        for (std::size_t next = 1; next < texts.size(); ++next) {
            editor->redo();
            ASSERT_EQ(document().text(), texts[next]) << seed;
        }
    }
}

TEST_F(Editing, EveryEntityCanBePlacedAndPickedAgain) {
    for (const EntitySchema* schema : Catalogue::builtIn().schemas()) {
        openObjects(
            R"({"type": "Door", "position": [30, 1.5]}, {"type": "Box", "position": [20, 5]})");
        editor->choose(*schema);
        click({10, 5});
        const bool isJoint = editor->hintsFor(*schema).group == "Joints";
        click(schema->type == "Switch" ? Vec2{30, 1} : isJoint ? Vec2{20, 5} : Vec2{14, 5});
        if (schema->type == "Polygon" || schema->type == "BackWall") {
            click({12, 8});
        }
        if (schema->type == "Prefab") {
            edits::setField(document(), document().size() - 1, "prefab",
                            std::string(COGWICK_SOURCE "/levels/prefabs/cart.json"));
        }
        pointer->finishTool();

        EXPECT_TRUE(editor->playable()) << schema->type;
        click({50, 50});
        click(schema->type == "Prefab" ? Vec2{12, 5.5F} : Vec2{10, 5}); // The cart's wheel.
        ASSERT_TRUE(editor->selected()) << schema->type;
        EXPECT_EQ(object(*editor->selected()).type(), schema->type);
    }
}

TEST_F(Editing, HandlesResizeTurnAndReshapeOnTheGrid) {
    openObjects(R"({"type": "Block", "position": [5, 3], "size": [2, 2]})");
    click({5, 3});
    drag({6, 4}, {8.1F, 3.4F});
    EXPECT_EQ(object(2).rect(), (RotatedRectF{{6, 2.75F}, {4, 1.5F}}));
    drag({6, 3.5F + 26 * pixel}, {3, 5.7F});
    EXPECT_EQ(object(2).number("angle"), 45);

    click({-20, -1});
    drag({0, 0}, {1.1F, -2.1F});
    EXPECT_EQ(object(1).points("points"), (Polygon{{-200, 0}, {1, -2}, {200, 0}}));
    pointer->rightClick({-200, 0}, pixel);
    pointer->rightClick({200, 0}, pixel);
    EXPECT_EQ(object(1).points("points"), (Polygon{{1, -2}, {200, 0}}));
}

TEST_F(Editing, CopiesOfALinkedPairLinkToEachOtherAndARenameTakesLinksAlong) {
    open(R"({"route": [{"do": "go", "of": "gate"}], "objects": [)" + onFlatGround +
         R"({"type": "Door", "name": "gate", "position": [8, 1.5]},
        {"type": "Switch", "position": [5, 0.15], "target": "gate"}]})");
    drag({3, -2}, {10, 5});
    ASSERT_EQ(editor->selection, (edits::Selection{2, 3}));

    edits::paste(document(), edits::copy(document(), editor->selection), {30, 1.5F});
    edits::setField(document(), 2, "name", std::string("way in"));

    EXPECT_EQ(object(5).text("target"), object(4).name());
    EXPECT_EQ(object(3).text("target"), "way in");
    ASSERT_TRUE(editor->playable());
    EXPECT_THAT(editor->preview().diagnostics, testing::IsEmpty());
    EXPECT_THAT(edits::paste(document(), "just some words", {}), testing::IsEmpty());
}

TEST_F(Editing, AFaultNamesItsObjectAndTheRestStillShows) {
    openObjects(
        R"({"type": "Door", "name": "d", "position": [1, 1], "size": [-1, 1]}, {"type": "Switch", "position": [5, 0], "target": "d"}, {"type": "Coin", "position": [9, 1]})");

    EXPECT_FALSE(editor->playable());
    EXPECT_EQ(objectAtFault(editor->preview().diagnostics.at(0)), 2);
    EXPECT_EQ(editor->preview().scene->objects().size(), 3);
}

TEST_F(Editing, TheArcsAreThePlayersRealJumps) {
    open(R"({"objects": [)" + playerAt({0, 0}, R"("jumpHeight": 5)") + "]}");
    Playground game{playerAt({0, 0.8F}, R"("jumpHeight": 5)") + flatGround};
    game.hold(Action::Run);
    game.holdUntil(Action::Right, [&] { return game.position().x > 10; });
    game.hold(Action::Right);
    game.hold(Action::Jump);
    const float takeOff = game.position().x;
    game.wait(100ms);
    game.waitUntil([&] { return game.player().onGround(); });
    const auto reachOf = [&](std::size_t arc) {
        return std::ranges::find_if(editor->arcs().at(arc).feet,
                                    [](Vec2 point) { return point.y < 0; })
            ->x;
    };

    EXPECT_NEAR(std::ranges::max(editor->arcs().at(0).feet, {}, &Vec2::y).y, 5, 0.1);
    EXPECT_NEAR(reachOf(1), game.position().x - takeOff, 0.2);
    EXPECT_NEAR(reachOf(0), reachOf(1) * 0.6F, 0.2);
    EXPECT_GT(reachOf(2), reachOf(1) + 3);
}

TEST_F(Editing, VerifyingGivesThePathAndWhereItFailed) {
    open(R"({"route": [{"do": "go", "x": 20}], "objects": [)" + onFlatGround +
         R"({"type": "Spikes", "position": [9, 0.25]}, {"type": "Goal", "position": [15, 1]}]})");
    editor->verifyRoute();
    EXPECT_THAT(editor->status, HasSubstr("route[0]: the player died"));
    EXPECT_NEAR(editor->routeRun->path.back().x, 8.1, 0.2);

    edits::erase(document(), {2});
    editor->verifyRoute();
    EXPECT_THAT(editor->status, HasSubstr("reaches the goal"));
}

TEST_F(Editing, ASaveKeepsUnknownKeysAndChangesOnlyTheLinesEdited) {
    open(R"({"mine": {"id": 9007199254740993, "é": [0.1]}, "objects": [)" + onFlatGround +
         R"({"type": "Box", "note": "a/b", "position": [1.25, 2]}]})");
    ASSERT_TRUE(editor->save(folder.path("level.json")));
    const std::string before = readFile(folder.path("level.json"));
    EXPECT_EQ(before, R"({
  "mine": { "id": 9007199254740993, "é": [0.1] },
  "objects": [
    { "type": "Player", "position": [0, 0.8] },
    { "type": "Terrain", "points": [[-200, 0], [200, 0]] },
    { "type": "Box", "note": "a/b", "position": [1.25, 2] }
  ]
}
)");

    open(before);
    drag({1.25F, 2}, {2.3F, 2});
    editor->save(folder.path("level.json"));

    EXPECT_EQ(readFile(folder.path("level.json")),
              std::string(before).replace(before.find("1.25"), 1, "2"));
    EXPECT_THAT(editor->status, Not(HasSubstr("backup")));
}

TEST_F(Editing, CommentsAndChangesOnDiskAreNeverOverwrittenWithoutABackup) {
    const std::string commented = "// mine\r\n{\"objects\": [" + onFlatGround + "]}";
    open(commented);
    editor->save(folder.path("level.json"));
    EXPECT_THAT(editor->status,
                HasSubstr("comments are gone from it, but kept in level.json.backup"));
    EXPECT_FALSE(editor->file.wouldOverwrite(folder.path("level.json")));

    folder.write("level.json", "theirs");
    EXPECT_TRUE(editor->file.wouldOverwrite(folder.path("level.json")));
    editor->save(folder.path("level.json"));

    EXPECT_EQ(readFile(folder.path("level.json.backup")), commented);
    EXPECT_EQ(readFile(folder.path("level.json.backup-2")), "theirs");
    EXPECT_FALSE(editor->save(folder.path("no folder/level.json")));
    EXPECT_THAT(editor->status, HasSubstr("Not saved"));
}

TEST_F(Editing, AnImportedMapIsSavedAsANewFileThatStillFindsItsImages) {
    std::filesystem::copy(COGWICK_SOURCE "/levels/tiled", folder.path(""));
    const std::string map = readFile(folder.path("starter.tmx"));
    folder.write("starter.json", "someone else's");
    std::filesystem::create_directory(folder.path("elsewhere"));
    editor.emplace(folder.path("starter.tmx"), ourGame(folder.path("home")));

    editor->save(editor->file.path());
    editor->save(folder.path("elsewhere/moved.json"));

    EXPECT_EQ(readFile(folder.path("starter.tmx")), map);
    for (const char* name : {"starter-2.json", "elsewhere/moved.json"}) {
        EXPECT_EQ(problemsIn(readLevelFile(folder.path(name), document().schemas())), "");
    }
}

} // namespace
} // namespace cogwick
