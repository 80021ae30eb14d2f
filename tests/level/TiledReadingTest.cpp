// What is in a map, however it was written, and how it is drawn.

#include "support/TiledFolder.h"

#include <zlib.h>
#include <zstd.h>

namespace cogwick {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using TiledReading = TiledFolder;

std::string base64(const std::string& bytes) {
    const ScratchFolder folder;
    return Process({"base64", "-w0", folder.write("bytes", bytes)}).finish().out;
}

std::string packed(std::string bytes, const std::string& compression) {
    std::string out(bytes.size() + 100, '\0');
    if (compression == "zstd") {
        out.resize(ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1));
    } else if (!compression.empty()) {
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                        .avail_in = static_cast<uInt>(bytes.size()),
                        .next_out = reinterpret_cast<Bytef*>(out.data()),
                        .avail_out = static_cast<uInt>(out.size())};
        deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (compression == "gzip" ? 16 : 0), 8,
                     Z_DEFAULT_STRATEGY);
        deflate(&stream, Z_FINISH);
        out.resize(stream.total_out);
        deflateEnd(&stream);
    }
    return base64(compression.empty() ? bytes : out);
}

std::string xmlWith(const std::string& data, const std::string& size = R"(width="3" height="1")") {
    return fmt::format(
        R"(<map {0} tilewidth="16" tileheight="16"><tileset firstgid="1" source="sheet.tsx"/>
<layer {0}>{1}</layer></map>)",
        size, data);
}

std::string jsonWith(const std::string& data) {
    return R"({"width": 3, "height": 1, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "source": "sheet.tsx"}],
        "layers": [{"type": "tilelayer", "width": 3, "height": 1, )" +
           data + "}]}";
}

TEST_F(TiledReading, EveryEncodingInEitherSpellingGivesTheSameLevel) {
    folder.write("sheet.tsx", tileset("", ""));
    const std::string bytes("\1\0\0\0\2\0\0\x80\1\0\0\0", 12);
    const std::string expected =
        level(xmlWith(R"(<data encoding="csv">1,2147483650,1</data>)"))->source;
    EXPECT_THAT(expected, HasSubstr(R"("1 2x 1")"));

    std::vector<std::string> maps{
        xmlWith(R"(<data><tile gid="1"/><tile gid="2147483650"/><tile gid="1"/></data>)"),
        jsonWith(R"("data": [1, 2147483650, 1])"), jsonWith(R"("data": [1, -2147483646, 1])")};
    for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
        maps.push_back(
            xmlWith(fmt::format("<data encoding=\"base64\" compression=\"{}\">\r\n {}\r\n</data>",
                                compression, packed(bytes, compression))));
        maps.push_back(
            jsonWith(fmt::format(R"("encoding": "base64", "compression": "{}", "data": "{}")",
                                 compression, packed(bytes, compression))));
    }
    for (const std::string& text : maps) {
        EXPECT_EQ(level(text)->source, expected) << text;
    }
}

TEST_F(TiledReading, JsonFromBeforeVersion12HasObjectsForLists) {
    Playground game{level(
        R"({"version": 1, "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16, "properties": {"cogwick.scale": "16"},
        "tilesets": [{"firstgid": 1, "image": "sheet.png", "tilewidth": 16, "tileheight": 16, "tileproperties": {"0": {"collides": "true"}},
                      "tiles": {"1": {"animation": [{"tileid": 1, "duration": 500}, {"tileid": 0, "duration": 500}]}}}],
        "layers": [{"type": "tilelayer", "name": "a", "width": 4, "height": 3, "data": [0, 0, 0, 2, 0, 0, 0, 0, 1, 1, 1, 1]}]})")};
    EXPECT_EQ(colorAt(game.scene, {3.5F, -0.8F}), blue);

    game.wait(700ms);

    EXPECT_NEAR(game.feet(), -2, 0.03);
    EXPECT_EQ(colorAt(game.scene, {3.5F, -0.8F}), yellow);
    EXPECT_FALSE(game.scene.raycast({3.5F, 3}, {0, -1}, 4, obstacles));
}

TEST_F(TiledReading, AllEightFlipsAreDrawnDiagonalFirstAndTurnTheShapesToo) {
    // The red quarter is also the tile's one collision shape.
    const std::array<std::pair<unsigned, Vec2>, 8> redQuarter{{{0, {-1, 1}},
                                                               {8, {1, 1}},
                                                               {4, {-1, -1}},
                                                               {12, {1, -1}},
                                                               {2, {-1, 1}},
                                                               {10, {1, 1}},
                                                               {6, {-1, -1}},
                                                               {14, {1, -1}}}};
    for (const auto& [bits, corner] : redQuarter) {
        const PlatformerGameScene scene(level(map(
            tileset(
                R"(<tile id="1"><objectgroup><object width="8" height="8"/></objectgroup></tile>)") +
            floor() +
            fmt::format(
                R"(<layer name="ground" offsetx="320" width="1" height="1"><data encoding="csv">{}</data></layer>)",
                bits << 28U | 2U))));
        const Vec2 middle{20.5F, -0.5F};
        const Vec2 greenCorner =
            (bits & 2U) != 0 ? Vec2{corner.x, -corner.y} : Vec2{-corner.x, corner.y};

        EXPECT_EQ(colorAt(scene, middle + corner / 4), red) << bits;
        EXPECT_EQ(colorAt(scene, middle + greenCorner / 4), green) << bits;
        EXPECT_THAT(scene.overlapCircle(middle, 0.1F, obstacles).at(0)->position(),
                    IsNear(middle + corner / 4, 0.01))
            << bits;
    }
}

TEST_F(TiledReading, GroupsPassDownOffsetOpacityAndParallaxAndAnImageRepeats) {
    const PlatformerGameScene scene(level(map(tileset() + floor() + R"(
        <group offsetx="160" opacity="0.5" parallaxx="0.5"><group offsety="32" tintcolor="#ff00ff00" parallaxx="0.5">
        <imagelayer repeatx="1"><image source="sheet.png"/></imagelayer></group></group>
        <group visible="0">)" + layer(R"(name="unseen")", {"1"}) +
                                              "</group>")));

    for (const float x : {10.5F, 8.5F, 6.5F}) { // The camera is 8 m from the origin, and the layer
                                                // lags by three quarters of that.
        EXPECT_NEAR(colorAt(scene, {x + 6, -2.5F}, Vec2{8, 0}).g, 127, 2);
        EXPECT_EQ(colorAt(scene, {x + 6, -2.5F}, Vec2{8, 0}).r, 0);
    }
    EXPECT_EQ(colorAt(scene, {0.5F, -0.5F}), black);
}

TEST_F(TiledReading, ATemplateBringsItsOwnTilesetAndTileObjectsTurnAboutTheirAnchor) {
    std::filesystem::create_directory(folder.path("parts"));
    folder.write(
        "parts/collection.tsj",
        R"({"tilewidth": 16, "tileheight": 16, "tiles": [{"id": 7, "image": "..\\sheet.png", "x": 16, "width": 16, "height": 16, "class": "Box",
        "properties": [{"name": "mass", "value": 9}, {"name": "kinematic", "value": true}]}]})");
    folder.write(
        "parts/crate.tx",
        R"(<template><tileset firstgid="1" source="collection.tsj"/><object gid="8" width="32" height="32"/></template>)");

    Playground game{level(map(
        tileset() + floor() +
        objects(
            R"(<object id="1" name="crate" template="parts/crate.tx" x="320" y="64" rotation="90">
        <properties><property name="mass" value="3"/></properties></object>)")))};

    EXPECT_THAT(game.object("crate").position(), IsNear(Vec2{21, -5}, 1e-3));
    EXPECT_EQ(game.object("crate").def().mass, 3);
    EXPECT_FALSE(game.object("crate").isDynamic());
    EXPECT_EQ(colorAt(game.scene, {21.5F, -4.5F}), red);
}

TEST_F(TiledReading, AnInfiniteMapHasNegativeChunksAndOversizedTilesGrowUpAndRight) {
    const PlatformerGameScene scene(
        level(R"(<map infinite="1" width="1" height="1" tilewidth="8" tileheight="8">
        <properties><property name="cogwick.scale" value="8"/></properties>)" +
              tileset() + R"(<layer width="1" height="1"><data encoding="csv">
        <chunk x="-20" y="-4" width="2" height="1">2,0</chunk><chunk x="0" y="4" width="4" height="1">1,1,1,1</chunk></data></layer></map>)"));

    EXPECT_EQ(colorAt(scene, {-19.5F, 4.5F}), red);
    EXPECT_EQ(colorAt(scene, {-18.5F, 3.5F}), blue);
}

TEST_F(TiledReading, AMissingImageIsAWarningAndAPlaceholderAndStillGround) {
    std::filesystem::remove(folder.path("sheet.png"));

    const ReadResult result = read(map(tileset() + floor()));

    EXPECT_THAT(problemsIn(result),
                HasSubstr("map.tmx:2:1: warning: tileset: a placeholder stands in for the image "
                          "\"sheet.png\": there is no such file"));
    Playground game{result.level};
    game.settle();
    EXPECT_NE(colorAt(game.scene, {20.3F, -10.3F}), black);
}

TEST_F(TiledReading, WhatCannotBePlayedIsAnErrorThatSaysWhereAndWhy) {
    folder.write("sheet.tsx", tileset("", ""));
    folder.write("a.tx", R"(<template><object template="b.tx"/></template>)");
    folder.write("b.tx", R"(<template><object template="./a.tx"/></template>)");
    folder.write("broken.tsx", "<tileset>\n<tile</tileset>");
    const auto bomb = [](const char* compression) {
        return xmlWith(fmt::format(R"(<data encoding="base64" compression="{}">{}</data>)",
                                   compression, packed(std::string(1'000'000, '\0'), compression)));
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(<map orientation="isometric"/>)",
         "map.tmx:1:1: error: map: the map is \"isometric\", and only orthogonal"},
        {map(R"(<tileset source="gone.tsx"/>)"), "gone.tsx\" is needed, but: can't open it"},
        {map(R"(<tileset source="broken.tsx"/>)"), "broken.tsx:2:7: error: not valid XML"},
        {map(R"(<tileset source="map.tmx"/>)"), "this is not a Tiled tileset"},
        {map(objects(R"(<object template="a.tx"/>)")),
         "b.tx:1:11: error: object: the template \"./a.tx\" is part of a cycle"},
        {bomb("zlib"), "inflates past the limit of 12 bytes"},
        {bomb("zstd"), "inflates past the limit of 12 bytes"},
        {xmlWith(R"(<data encoding="csv">1</data>)", R"(width="4001" height="4000")"),
         "limit of 16 million tiles"},
        {xmlWith(R"(<data encoding="csv">1,1</data>)"), "call for 3 tiles, found 2"},
        {xmlWith(R"(<data encoding="csv">1,x,1</data>)"), "tile 2 must be a tile id, found \"x\""},
        {xmlWith(R"(<data encoding="base64" compression="zlib">AAAA</data>)"), "damaged"},
        {map(objects(R"(<object type="Coin" x="1e9"/>)")),
         "its position: x must be within the limit of ±5000"},
        {map(objects(R"(<object x="left"/>)")), "\"x\" must be a number"},
        {tileset(), "this is a Tiled tileset; open a map that uses it"},
        {"<html/>", "not a Tiled map"}};

    for (const auto& [text, cause] : cases) {
        const ReadResult result = read(text);
        EXPECT_FALSE(result.level);
        EXPECT_THAT(problemsIn(result), AllOf(HasSubstr("error: "), HasSubstr(cause)));
    }
}

TEST_F(TiledReading, ANativeLevelHasItsOwnTilesAndImages) {
    folder.write("dot.svg",
                 R"(<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="#00ff00"/></svg>)");
    Playground game{level(
        R"({"tilesets": [{"image": "sheet.png", "tileSize": [16, 16], "columns": 2, "count": 2}], "objects": [
        {"type": "Player", "position": [0, 3]}, {"type": "Box", "position": [-3, 1.5], "image": "dot.svg"},
        {"type": "Tiles", "position": [0, 0], "size": [10, 2], "rows": ["1*9 2y", "1"], "solid": true}]})")};

    game.settle();

    EXPECT_NEAR(game.feet(), 1, 0.03);
    EXPECT_EQ(colorAt(game.scene, {4.25F, 0.25F}), red);
    EXPECT_EQ(colorAt(game.scene, {-3, 1.5F}), green);
    EXPECT_THAT(
        problemsIn(readText(R"({"objects": [)" + playerAtOrigin +
                            R"({"type": "Tiles", "position": [0, 0], "rows": ["1 2q"]}]})")),
        HasSubstr("rows[0]: expected a tile such as 7, 7x or 7*20, found \"2q\""));
    EXPECT_THAT(problemsIn(readText(
                    R"({"objects": [)" + playerAtOrigin +
                    R"({"type": "Tiles", "position": [0, 0], "rows": ["0*8000001", ""]}]})")),
                HasSubstr("limit of 16 million tiles"));
}

} // namespace
} // namespace cogwick
