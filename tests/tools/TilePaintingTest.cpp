#include "support/Editing.h"
#include "tools/editor/Arrange.h"
#include "tools/editor/FilePicker.h"
#include "tools/editor/Tilesets.h"

namespace cogwick {
namespace {

using testing::ElementsAre;

class TilePainting : public Editing {
protected:
    TilePainting() {
        openObjects("");
        edits::addTileset(document(), takeInFile(*editor, sheet), Vec2{192, 96},
                          {guessTileSide({sheet})});
        choose("Tiles");
    }

    void use(TileBrush::Mode mode, std::uint32_t id) {
        editor->takeBrush(mode);
        editor->brush.cell = Cell::of(id, 0);
    }
    const std::vector<std::string>& rows() {
        return object(2).get<std::vector<std::string>>("rows");
    }

    const std::string sheet = COGWICK_SOURCE "/levels/tiled/tiles.png";
};

TEST_F(TilePainting, AStrokeMakesSolidGroundWhereItWentAndIsOneStep) {
    drag({3.5F, 2.5F}, {8.5F, 2.5F});

    EXPECT_THAT(rows(), ElementsAre("1*6"));
    EXPECT_NEAR(played()->raycast({8.9F, 9}, {0, -1}, 20, {CollisionCategory::Static})->point.y, 3,
                0.02);
    EXPECT_THAT(editor->preview().diagnostics, testing::IsEmpty());
    EXPECT_EQ(document().head()["tilesets"][0].dump(),
              R"({"first":1,"image":"art/tiles.png","tileSize":[48,48],"columns":4,"count":8})");
    editor->undo();
    EXPECT_EQ(document().size(), 2);
}

TEST_F(TilePainting, TheLayerGrowsAnyWayAndEachToolDoesItsWork) {
    using enum TileBrush::Mode;
    use(Rectangle, 2);
    drag({6.5F, 4.5F}, {3.5F, 2.5F});
    use(Erase, 2);
    drag({4.5F, 9.5F}, {4.5F, 1.5F});
    use(Fill, 3);
    click({5.5F, 3.5F});
    use(Pick, 1);
    click({3.5F, 2.5F});
    click({1.5F, 5.5F});

    EXPECT_THAT(rows(), ElementsAre("2 0*5", "0*2 2 0 3*2", "0*2 2 0 3*2", "0*2 2 0 3*2"));
    EXPECT_EQ(object(2).rect().bounds().min, (Vec2{1, 2}));
    edits::mirror(document(), editor->shapes, {2});
    EXPECT_EQ(rows().back(), "3x*2 0 2x 0*2");
}

TEST_F(TilePainting, ALayerWontGrowPastItsLimit) {
    click({0.5F, 5.5F});
    click({4000, 4000});

    EXPECT_THAT(rows(), ElementsAre("1"));
    EXPECT_THAT(editor->status, testing::HasSubstr("million cells"));
}

TEST_F(TilePainting, ASecondTilesetFollowsTheFirstAndMayHaveGaps) {
    EXPECT_EQ(edits::addTileset(document(), "b.png", Vec2{50, 16}, TileCut::parse("16 1")), 9);
    EXPECT_EQ(edits::addTileset(document(), "c.svg", std::nullopt, {}), 12);
    EXPECT_EQ(edits::addTileset(document(), "d.png", Vec2{8, 8}, TileCut::parse("big")),
              std::nullopt);
}

} // namespace
} // namespace cogwick
