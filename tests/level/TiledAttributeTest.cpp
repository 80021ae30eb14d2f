// The finer attributes in Tiled's reference, and what is said of those that we lack.

#include "support/TiledFolder.h"

namespace cogwick {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class TiledAttributes : public TiledFolder {
protected:
    /// A collection whose tile 0, the map's 3, is the whole sheet: 32 by 16 pixels.
    static std::string wideTile(const std::string& ofTileset, const std::string& ofTile = "",
                                const std::string& inside = "") {
        return fmt::format(
            R"(<tileset firstgid="3" tilewidth="32" tileheight="16" {}><tile id="0" {}><image source="sheet.png" width="32" height="16"/>{}</tile></tileset>)",
            ofTileset, ofTile, inside);
    }
    static bool isSolidAt(const PlatformerGameScene& scene, Vec2 point) {
        return scene.raycast(point + Vec2{0, 3}, {0, -1}, 3, obstacles).has_value();
    }

    const std::string base =
        tileset() + floor() + objects(R"(<object name="player" x="32" y="160"/>)");
};

TEST_F(TiledAttributes, ABackgroundColourHasItsAlphaFirst) {
    std::string text = map(base);
    text.insert(std::string("<map").size(), R"( backgroundcolor="#ff2040c0")");

    EXPECT_EQ(level(text)->scene.text("background"), "#2040c0");
}

TEST_F(TiledAttributes, ACapsuleHasAFlatTopAndRoundEnds) {
    const PlatformerGameScene scene(level(
        map(base + objects(R"(<object x="160" y="80" width="160" height="32"><capsule/></object>)",
                           "collisions"))));

    EXPECT_TRUE(isSolidAt(scene, {11.1F, -5.05F}));
    EXPECT_FALSE(isSolidAt(scene, {10.1F, -5.3F}));
    EXPECT_TRUE(isSolidAt(scene, {10.1F, -5.9F}));
}

TEST_F(TiledAttributes, AnImageLayersColourKeyIsClear) {
    const PlatformerGameScene scene(level(map(
        base +
        R"(<imagelayer offsetx="160"><image source="sheet.png" trans="ffff00"/></imagelayer>)")));

    EXPECT_EQ(colorAt(scene, {10.5F, -0.5F}), black);
    EXPECT_EQ(colorAt(scene, {11.5F, -0.8F}), blue);
}

TEST_F(TiledAttributes, TilesAreDrawnAtTheGridsSizeIfTheirTilesetSaysSo) {
    const PlatformerGameScene scene(level(map(base + wideTile(R"(tilerendersize="grid")") +
                                              layer(R"(name="deco")", {"          3"}))));

    EXPECT_EQ(colorAt(scene, {10.25F, -0.5F}), yellow);
    EXPECT_EQ(colorAt(scene, {10.75F, -0.8F}), blue);
    EXPECT_EQ(colorAt(scene, {11.5F, -0.8F}), black);
}

TEST_F(TiledAttributes, ATileObjectMayKeepItsProportionsAndBeFaint) {
    const PlatformerGameScene scene(level(
        map(base + wideTile(R"(fillmode="preserve-aspect-fit")") +
            objects(R"(<object gid="3" x="160" y="64" width="64" height="64" opacity="0.5"/>)"))));

    EXPECT_EQ(colorAt(scene, {11, -0.5F}), black);
    EXPECT_NEAR(colorAt(scene, {11, -2}).r, 127, 2);
}

TEST_F(TiledAttributes, ALayerBlendsWithWhatIsBehindIt) {
    const auto blended = [&](const std::string& mode) {
        const PlatformerGameScene scene(
            level(map(base + layer(R"(name="deco")", {"          1"}) +
                      layer(R"(name="shadow" mode=")" + mode + '"', {"          2"}))));
        return std::pair(colorAt(scene, {10.25F, -0.25F}), colorAt(scene, {10.5F, -0.8F}));
    };

    EXPECT_EQ(blended("normal"), std::pair(red, blue));
    EXPECT_EQ(blended("multiply"), std::pair(red, black));
    EXPECT_EQ(blended("add"), std::pair(yellow, Color{}));
    EXPECT_EQ(blended("screen"), std::pair(yellow, Color{}));
}

TEST_F(TiledAttributes, ALargeTilesShapeIsAsLargeAsTheTile) {
    const std::string strip =
        R"(<objectgroup><object x="0" y="12" width="32" height="4"/></objectgroup>)";
    Playground ledge{level(
        map(base + wideTile("", R"(type="one-way")", strip) + layer("", {"          3"}, 7)))};
    ledge.player().teleport({11.7F, -6});
    ledge.wait(1s);
    EXPECT_NEAR(ledge.feet(), -7.75, 0.03);

    Playground hazard{
        level(map(base + wideTile("", R"(type="hazard")", strip) + layer("", {"          3"}, 9)))};
    ASSERT_EQ(hazard.all("Spikes").size(), 1);
    EXPECT_THAT(hazard.all("Spikes")[0]->obb().size, IsNear(Vec2{2, 0.25F}, 0.01));
}

TEST_F(TiledAttributes, WhatIsNotSupportedGetsAWarning) {
    const ReadResult result =
        read(map(base + layer(R"(name="deco" mode="difference")", {"1"}) +
                 objects(R"(<object width="50" height="16"><text>Hello</text></object>)")));

    EXPECT_TRUE(result.level);
    EXPECT_THAT(problemsIn(result), AllOf(HasSubstr("difference"), HasSubstr("text")));
}

TEST_F(TiledAttributes, EveryFaultIsListed) {
    const ReadResult result =
        read(map(R"(<tileset firstgid="9" source="gone.tsx"/>)" + base +
                 R"(<layer width="2" height="1"><data encoding="csv">1</data></layer>)" +
                 objects(R"(<object x="left"/><object y="up"/>)")));

    EXPECT_EQ(std::ranges::count(result.diagnostics, Severity::Error, &Diagnostic::severity), 4)
        << problemsIn(result);
}

TEST_F(TiledAttributes, APathThatDiffersInLetterCaseIsFound) {
    std::filesystem::create_directory(folder.path("Art"));
    std::filesystem::rename(folder.path("sheet.png"), folder.path("Art/Sheet.PNG"));
    folder.write("Art/Tiles.tsx", tileset("", ""));

    const PlatformerGameScene scene(
        level(map(R"(<tileset firstgid="1" source="art/tiles.tsx"/>)" + floor())));

    EXPECT_EQ(colorAt(scene, {20.5F, -10.5F}), yellow);
}

} // namespace
} // namespace cogwick
