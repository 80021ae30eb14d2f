// Maps that are made with our own Tiled project: its points, its tileset, its colours and its
// lists.

#include "level/LevelWriter.h"
#include "support/TiledFolder.h"

#include <SDL_image.h>
#include <pugixml.hpp>

#include <set>

namespace cogwick {
namespace {

using testing::HasSubstr;

class TiledProject : public TiledFolder {
protected:
    static constexpr float floorTop = -10;

    TiledProject() {
        std::filesystem::copy(COGWICK_SOURCE "/levels/tiled", folder.path(""),
                              std::filesystem::copy_options::recursive);
        tiles.load_file(folder.path("entities.tsx").c_str());
    }

    /// An object that marks (20, floorTop).
    static std::string point(std::string_view type, std::string_view properties = "") {
        return fmt::format(
            R"(<object id="2" type="{}" x="320" y="160"><properties>{}</properties><point/></object>)",
            type, properties);
    }
    /// The tile with that picture.
    pugi::xml_node tileOf(const std::string& name) const {
        return tiles.select_node(("//tile[image/@source='entities/" + name + ".png']").c_str())
            .node();
    }
    std::uint32_t gidOf(const std::string& name) const {
        return 3 + tileOf(name).attribute("id").as_uint();
    }
    /// That tile, with the middle of its lower edge on (20, floorTop).
    std::string placed(const std::string& name, Vec2 stretch = {1, 1},
                       std::uint32_t flips = 0) const {
        const pugi::xml_node image = tileOf(name).child("image");
        const Vec2 size = scaled(
            {image.attribute("width").as_float(), image.attribute("height").as_float()}, stretch);
        return fmt::format(R"(<object id="2" gid="{}" x="{}" y="160" width="{}" height="{}"/>)",
                           gidOf(name) | flips, 320 - size.x / 2, size.x, size.y);
    }
    /// Has a floor, a player and those layers. An empty rule is left out.
    static std::string mapWith(const std::string& layers, std::string_view rule = "") {
        return map(
            tileset() + R"(<tileset firstgid="3" source="entities.tsx"/>)" + floor() +
                objects(R"(<object id="1" type="Player" x="32" y="160"/>)") + layers,
            R"(<property name="cogwick.scale" value="16"/>)" +
                (rule.empty()
                     ? ""
                     : fmt::format(R"(<property name="cogwick.points" value="{}"/>)", rule)));
    }
    /// The only entity besides the floor and the player.
    LevelObject madeFrom(const std::string& object, std::string_view rule = "") const {
        return level(mapWith(objects(object), rule))->objects.at(1);
    }
    /// Where that entity is in the running game.
    RectF boundsInGame(const std::string& object, std::string_view rule = "") const {
        const PlatformerGameScene scene(level(mapWith(objects(object), rule)));
        const auto made = std::ranges::find_if(
            scene.objects(), [](const auto& each) { return each->levelIndex() == 1; });
        return (*made)->rect().bounds();
    }

    pugi::xml_document tiles;
};

const std::vector<std::string> typesThatStand{
    "Block",  "Box",    "Slime",  "Trigger",  "Spikes", "Checkpoint", "Goal",
    "Ball",   "Ladder", "Spring", "Conveyor", "Fan",    "Door",       "Barrel",
    "Portal", "Sign",   "Beetle", "Brazier",  "Lobber"};
const std::vector<std::string> typesThatFloat{"Coin",    "Moth",     "Snuffer", "Icicle", "Chute",
                                              "Crumble", "Platform", "Gear",    "Water"};

TEST_F(TiledProject, WhatStandsHasItsFeetOnItsPointAndWhatFloatsIsCentredOnIt) {
    for (const std::string& type : typesThatStand) {
        const RectF bounds = boundsInGame(point(type), "feet");
        EXPECT_THAT((Vec2{bounds.center().x, bounds.min.y}), IsNear(Vec2{20, floorTop}, 0.001F))
            << type;
    }
    for (const std::string& type : typesThatFloat) {
        EXPECT_THAT(boundsInGame(point(type), "feet").center(), IsNear(Vec2{20, floorTop}, 0.001F))
            << type;
    }
    EXPECT_NEAR(Playground{level(mapWith("", "feet"))}.feet(), floorTop, 0.05);
}

TEST_F(TiledProject, APropertyThatMakesItTallerOrAGuessedClassKeepsItsFeetThere) {
    for (const std::string& object :
         {point("Slime", R"(<property name="size" value="3, 2"/>)"),
          point("Scenery", R"(<property name="sprite" value="tree"/>)"), point("pushable")}) {
        EXPECT_NEAR(boundsInGame(object, "feet").min.y, floorTop, 0.001) << object;
    }
}

TEST_F(TiledProject, WhatTheEditorCentresOnAClickIsCentredOnAPointToo) {
    for (const EntityType* type : Catalogue::builtIn().types()) {
        if (type->editor.anchor == EditorHints::Anchor::Center) {
            EXPECT_EQ(LevelObject(type->schema).footDepth(), 0) << type->schema.type;
        }
    }
}

TEST_F(TiledProject, AMapThatNamesNoRuleKeepsItsCentresAndIsToldOfTheOther) {
    const auto notesOn = [&](std::string_view rule) {
        return runCogwick({"check", folder.write("a.tmx", mapWith(objects(point("Box")), rule))})
            .err;
    };

    EXPECT_EQ(madeFrom(point("Box")).pair("position"), (Vec2{20, floorTop}));
    EXPECT_EQ(madeFrom(point("Box"), "centres").pair("position"), (Vec2{20, floorTop}));
    EXPECT_THAT(notesOn(""), HasSubstr("set the map property cogwick.points to feet"));
    EXPECT_THAT(notesOn("centres"), testing::Not(HasSubstr("cogwick.points")));
    EXPECT_THAT(notesOn("toes"), HasSubstr(R"(expected feet or centres, found "toes")"));
}

TEST_F(TiledProject, ATileMakesItsEntityWithItsOwnLookAndSizeAtAnyScale) {
    for (const pugi::xpath_node& found : tiles.select_nodes("//tile")) {
        const std::string type = found.node().attribute("type").value();
        const std::string name =
            std::filesystem::path(found.node().child("image").attribute("source").value()).stem();
        const std::vector<FieldSpec>& fields = Catalogue::builtIn().at(type).schema.fields;
        const bool needsALink = std::ranges::any_of(fields, [](const FieldSpec& field) {
            return field.required && field.kind == FieldKind::Reference;
        });
        if (needsALink) {
            EXPECT_THAT(problemsIn(read(mapWith(objects(placed(name))))),
                        HasSubstr("needs the property"));
        } else if (type != "Player") {
            Json made = toJson(madeFrom(placed(name)));
            made.erase("position");
            made.erase("sprite");
            EXPECT_EQ(made, (Json{{"type", type}}));
        }
    }
    EXPECT_EQ(madeFrom(placed("Scenery-well")).text("sprite"), "well");
}

TEST_F(TiledProject, ATileOnTheGroundStandsItsEntityThere) {
    for (const std::string& type : typesThatStand) {
        EXPECT_NEAR(boundsInGame(placed(type)).min.y, floorTop, 0.001) << type;
    }
    const Playground game{level(map(tileset() + R"(<tileset firstgid="3" source="entities.tsx"/>)" +
                                    floor() + objects(placed("Player"))))};
    EXPECT_THAT((Vec2{game.position().x, game.feet()}), IsNear(Vec2{20, floorTop}, 0.05F));
}

TEST_F(TiledProject, AStretchedTileIsAsLargeAsItLooksAndAMirroredEnemyFacesRight) {
    constexpr std::uint32_t mirrored = 0x8000'0000;
    // The tiles have 48 pixels to the metre, and this map has 16.
    EXPECT_THAT(boundsInGame(placed("Box", {2, 1})).size(), IsNear(Vec2{6, 3}, 0.001F));
    EXPECT_THAT(boundsInGame(placed("Goal", {0.5F, 0.5F})).size(), IsNear(Vec2{3, 3}, 0.001F));
    EXPECT_THAT(boundsInGame(placed("Slime", {2, 2})).size(), IsNear(Vec2{6.6F, 4.8F}, 0.001F));

    const LevelObject slime = madeFrom(placed("Slime", {1, 1}, mirrored));
    EXPECT_EQ(slime.text("facing"), "right");
    EXPECT_FALSE(slime.isSet("flip"));
    EXPECT_TRUE(madeFrom(placed("Scenery-crane", {1, 1}, mirrored)).isSet("flip"));
}

TEST_F(TiledProject, ATileThatIsPaintedIntoALayerIsItsEntityToo) {
    for (const char* type : {"Spikes", "Block", "Coin", "Lever"}) {
        const auto made = level(mapWith(fmt::format(
            R"(<layer name="Bits" offsetx="320" width="1" height="1"><data encoding="csv">{}</data></layer>)",
            gidOf(type))));

        ASSERT_EQ(made->objects.size(), 3) << type;
        EXPECT_EQ(made->objects[1].type(), type);
        EXPECT_FALSE(made->objects[1].isSet("tile") || made->objects[1].flag("hidden")) << type;
    }
}

TEST_F(TiledProject, TilesKeepTheIdsThatMapsKnowThemBy) {
    EXPECT_EQ(tileOf("Slime").attribute("id").as_int(), 3608);
    EXPECT_EQ(tileOf("Box").attribute("id").as_int(), 32869);
}

TEST_F(TiledProject, APictureIsTheEntityAtItsSizeOnAClearGround) {
    ASSERT_EQ(runCogwick({"schema", "--tiled-project", folder.path("new")}).status, 0);
    const SdlPtr<SDL_Surface> ball(IMG_Load(folder.path("new/entities/Ball.png").c_str()));
    ASSERT_TRUE(ball && ball->format->format == SDL_PIXELFORMAT_RGBA32);
    const auto alphaAt = [&](int x, int y) {
        return static_cast<const Color*>(ball->pixels)[y * ball->w + x].a;
    };

    EXPECT_EQ(ball->w, 48);
    EXPECT_EQ(alphaAt(0, 0), 0);
    EXPECT_GT(alphaAt(24, 24), 250);
}

TEST_F(TiledProject, IsNotWrittenOverOneThatExists) {
    folder.write("entities/Ball.png", "mine");

    EXPECT_THAT(runCogwick({"schema", "--tiled-project", folder.path("")}).err,
                HasSubstr("won't overwrite it"));
    EXPECT_EQ(readFile(folder.path("entities/Ball.png")), "mine");
}

TEST_F(TiledProject, EachTypeHasItsOwnColourAndEachChoiceAList) {
    pugi::xml_document types;
    types.load_file(folder.path("objecttypes.xml").c_str());
    const Json project = Json::parse(readFile(folder.path("cogwick.tiled-project")));
    std::map<std::string, Json> lists;
    for (const Json& list : project["propertyTypes"]) {
        lists[list["name"]] = list;
    }

    std::set<std::string> colors;
    for (const pugi::xml_node type : types.child("objecttypes")) {
        const LevelObject object(Catalogue::builtIn().at(type.attribute("name").value()).schema);
        EXPECT_TRUE(colors.insert(type.attribute("color").value()).second) << object.type();
        for (const pugi::xml_node property : type) {
            const FieldSpec& field = *object.spec(property.attribute("name").value());
            if (field.kind == FieldKind::Choice || field.kind == FieldKind::Choices) {
                const Json& list = lists.at(property.attribute("propertytype").value());
                auto values = list["values"].get<std::vector<std::string>>();
                std::erase(values, "");
                EXPECT_THAT(values, testing::ElementsAreArray(field.choices));
                EXPECT_EQ(list["valuesAsFlags"], field.kind == FieldKind::Choices);
            }
        }
    }
}

TEST_F(TiledProject, WhatTiledSavesFromAListIsRead) {
    const LevelObject sign =
        madeFrom(point("Sign", R"(<property name="keys" propertytype="keys" value="up,jump"/>)"));
    const LevelObject chute = madeFrom(
        point("Chute", R"(<property name="material" propertytype="Chute.material" value=""/>)"));

    EXPECT_THAT(sign.names("keys"), testing::ElementsAre("up", "jump"));
    EXPECT_FALSE(chute.has("material"));
}

} // namespace
} // namespace cogwick
