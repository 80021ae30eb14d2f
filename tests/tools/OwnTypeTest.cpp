// Types that a program adds, in the game and in the editor.

#include "cogwick/game/CommonFields.h"
#include "game/scene/Flaws.h"
#include "game/scene/Prizes.h"
#include "support/OurGame.h"
#include "support/Playground.h"
#include "support/Process.h"
#include "tools/editor/Pointer.h"
#include "tools/editor/Thumbnail.h"

namespace cogwick {
namespace {

class OwnThing : public RenderableObject {
public:
    OwnThing(PlatformerGameScene& scene, const LevelObject& object)
        : RenderableObject(scene.takeObjectId(), {object.extent().center(), {1, 2}}),
          _type(object.type()) {
        setSprite("own");
    }

    std::string_view type() const override { return _type; }

private:
    std::string_view _type;
};

RenderableObject& createOwnThing(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<OwnThing>(object);
}

Catalogue builtInsAnd(const EntityType& type) {
    Catalogue catalogue = Catalogue::builtIn();
    catalogue.add(type);
    return catalogue;
}

ReadResult readWith(const Catalogue& catalogue, const std::string& objects) {
    return readLevel(R"({"objects": [)" + objects + "]}", "own.json", catalogue.schemas());
}

/// The names of the sprites near the origin. Anything else is a "?".
std::vector<std::string_view> drawnBy(const PlatformerGameScene& scene) {
    DrawList list;
    list.begin(RectF::around({}, {20, 20}));
    scene.draw(list, 1);
    scene.drawCaptions(list, {[](const Text&) {
                                  return Vec2{1, 1};
                              },
                              [](std::string_view) { return ""; }});
    std::vector<std::string_view> names;
    for (const DrawList::Command& command : list.commands()) {
        const auto* sprite = std::get_if<Sprite>(&command);
        names.push_back(sprite != nullptr ? sprite->name : "?");
    }
    return names;
}

TEST(OwnTypes, ReplaceOursOfTheSameNameInBodyAndInPicture) {
    const std::map<std::string_view, std::string> examples{
        {"Block", R"("position": [0, 0])"},
        {"Terrain", R"("points": [[0, 0], [4, 0]])"},
        {"Tiles", R"("position": [0, 0], "solid": true)"},
        {"Coin", R"("position": [0, 0])"},
        {"Sign", R"("position": [0, 0])"}};
    for (const auto& [name, fields] : examples) {
        const EntityType& ours = Catalogue::builtIn().at(name);
        const EntityType fresh{{name, "Mine.", ours.schema.fields}, createOwnThing};
        EntityType copied = ours;
        copied.create = createOwnThing;
        const std::string object = fmt::format(R"({{"type": "{}", {}}},)", name, fields);
        for (const EntityType* type : std::array<const EntityType*, 2>{&fresh, &copied}) {
            SCOPED_TRACE(name);
            const Catalogue catalogue = builtInsAnd(*type);
            const ReadResult read = readWith(catalogue, playerAt({-500, 0}) + object + object);
            ASSERT_TRUE(read.level) << problemsIn(read);

            const PlatformerGameScene scene(read.level, catalogue);

            EXPECT_THAT(drawnBy(scene), testing::ElementsAre("own", "own"));
            EXPECT_THAT(scene.overlapAABB(RectF::around({}, {20, 20}),
                                          {CollisionCategory::Static, CollisionCategory::Trigger}),
                        testing::IsEmpty());
        }
    }
}

TEST(OwnTypes, CountAsCoinsByTheirRoleAndNotByTheirName) {
    const EntityType coin{{"Coin", "Only to look at.", {fields::position()}}, createOwnThing};
    const EntityType gem{{.type = "Gem", .fields = {fields::position()}, .role = EntityRole::Coin},
                         createOwnThing};
    Catalogue catalogue = builtInsAnd(coin);
    catalogue.add(gem);

    const ReadResult read =
        readWith(catalogue, playerAtOrigin + R"({"type": "Coin", "position": [1, 1]},
        {"type": "Gem", "position": [2, 1]}, {"type": "Gem", "position": [3, 1]})");

    EXPECT_EQ(coinsIn(*read.level), 2);
}

TEST(OwnTypes, AReplacedPlayerIsThePlayerWithoutSayingSo) {
    const EntityType player{
        {"Player", "Starts higher.", {fields::position()}},
        [](PlatformerGameScene& scene, const LevelObject& object) -> RenderableObject& {
            return scene.add<Player>(object.pair("position") + Vec2{0, 5}, PlayerTuning{});
        }};
    const Catalogue catalogue = builtInsAnd(player);
    const ReadResult read = readWith(catalogue, playerAtOrigin);
    ASSERT_TRUE(read.level) << problemsIn(read);

    EXPECT_FLOAT_EQ(PlatformerGameScene(read.level, catalogue).player().position().y, 5.8F);
}

TEST(OwnTypes, AFactoryThatFailsIsAnErrorAtItsObjectAndTheEditorShowsTheRest) {
    Catalogue catalogue = Catalogue::builtIn();
    catalogue.add({{"Oops", "Throws.", {fields::position()}},
                   [](PlatformerGameScene&, const LevelObject&) -> RenderableObject& {
                       throw std::runtime_error("no springs left");
                   }});
    catalogue.add({{"Unmade", "Has no factory.", {}}, nullptr});
    const ScratchFolder folder;
    const std::string file = folder.write("own.json", R"({"objects": [
        {"type": "Player", "position": [0, 1]},
        {"type": "Oops", "position": [2, 1]},
        {"type": "Unmade"}]})");
    const Game ours = ourGame(folder.path("home"));
    const Game game{"Mine", catalogue, ours.data, ours.campaignFile, ours.userFolder};

    const ReadResult read = readPlayableLevel(file, catalogue);
    Editor editor(file, game);

    EXPECT_EQ(read.level, nullptr);
    ASSERT_EQ(read.diagnostics.size(), 2);
    EXPECT_EQ(read.diagnostics[0].format(),
              file + ":3:9: error: objects[1]: the Oops can't be made: no springs left");
    EXPECT_THAT(read.diagnostics[1].cause, testing::HasSubstr("no create function"));
    EXPECT_EQ(editor.preview().diagnostics.size(), 2);
    EXPECT_NE(editor.preview().scene, nullptr);
}

TEST(OwnTypes, LinkToAnUnnamedObjectInAMapByAFieldOfAnyName) {
    const EntityType cannon{
        {"Cannon", "Aims.", {fields::position(), {.key = "aim", .kind = FieldKind::Reference}}},
        createOwnThing};

    const ReadResult read = readLevel(R"(<map width="9" height="9" tilewidth="16" tileheight="16">
        <objectgroup><object id="1" type="Player"/><object id="2" type="Box" x="40"/>
        <object id="3" type="Cannon" x="80"><properties><property name="aim" type="object" value="2"/>
        </properties></object></objectgroup></map>)",
                                      "own.tmx", builtInsAnd(cannon).schemas());

    ASSERT_NE(read.level, nullptr);
    const auto& objects = read.level->objects;
    EXPECT_EQ(std::ranges::find(objects, "Cannon", &LevelObject::type)->text("aim"),
              std::ranges::find(objects, "Box", &LevelObject::type)->name());
}

TEST(OwnTypes, AreSuggestedForTheirSynonyms) {
    const EntityType balloon{
        {.type = "Balloon", .fields = {fields::position()}, .synonyms = "blimp zeppelin"},
        createOwnThing};

    EXPECT_THAT(
        problemsIn(readWith(builtInsAnd(balloon), playerAtOrigin + R"({"type": "Zeppelin"})")),
        testing::HasSubstr(R"(did you mean "Balloon"?)"));
}

TEST(OwnTypes, WithNothingMoreSaidStandOnTheClickAndHaveTheirOwnPictureInThePalette) {
    const EntityType balloon{
        {"Balloon", "Floats.", {fields::position(), {.key = "lift", .required = true}}},
        createOwnThing};
    const Catalogue catalogue = builtInsAnd(balloon);
    const ScratchFolder folder;
    const Game ours = ourGame(folder.path("home"));
    const Game game{"Mine", catalogue, ours.data, ours.campaignFile, ours.userFolder};
    Editor editor(folder.path("new.json"), game);
    Pointer pointer(editor);

    editor.choose(balloon.schema);
    pointer.press({5, 3}, 0.03F, false);
    DrawList thumbnail;
    drawThumbnail(thumbnail, editor.samples.of(LevelObject(balloon.schema)).picture,
                  {{0, 0}, {30, 30}});

    EXPECT_EQ(editor.document.at(editor.selected().value()).read->pair("position"), (Vec2{5, 4}));
    EXPECT_EQ(editor.tool, Editor::Tool::Select);
    ASSERT_EQ(thumbnail.commands().size(), 1);
    const auto& sprite = std::get<Sprite>(thumbnail.commands().front());
    EXPECT_EQ(sprite.name, "own");
    EXPECT_THAT(sprite.rect.center, IsNear(Vec2{15, 15}, 0.01F));
    EXPECT_THAT(sprite.rect.size, IsNear(Vec2{15, 30}, 0.01F));
}

} // namespace
} // namespace cogwick
