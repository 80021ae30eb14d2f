#include "cogwick/core/Random.h"
#include "physics/Crossings.h"
#include "physics/Outlines.h"

#include <gmock/gmock.h>

#include <algorithm>

// These outlines are large enough to be worked on in many patches, whose seams must not show.

namespace cogwick {
namespace {

/// Teeth 0.2 m wide and 0.1 m high on a base 5 m deep.
Polygon sawtooth(int points) {
    Polygon ring;
    for (int i = 0; i < points; ++i) {
        ring.push_back({static_cast<float>(i) / 10, i % 2 == 0 ? 0 : 0.1F});
    }
    ring.push_back({ring.back().x, -5});
    ring.push_back({0, -5});
    return ring;
}

/// Bars that cross each other, and leave a hole between every four.
std::vector<Region> lattice(int barsEachWay) {
    const auto side = static_cast<float>(barsEachWay - 1);
    std::vector<Region> bars;
    for (int i = 0; i < barsEachWay; ++i) {
        bars.push_back({outlineOf({{side / 2, static_cast<float>(i)}, {side, 0.2F}})});
        bars.push_back({outlineOf({{static_cast<float>(i), side / 2}, {0.2F, side}})});
    }
    return bars;
}

TEST(Weld, ALongSawtoothKeepsEveryToothAndGainsNoPoint) {
    const Polygon saw = sawtooth(5001);
    const Polygon footing = outlineOf({{250, -6}, {500, 2}});

    const Region whole = welded(std::array{regionInside(saw), Region{footing}});

    ASSERT_EQ(whole.size(), 1);
    EXPECT_NEAR(static_cast<double>(whole.front().size()), static_cast<double>(saw.size()), 2);
    EXPECT_TRUE(contains(whole, {499.9F, 0.08F}));
    EXPECT_FALSE(contains(whole, {250, 0.02F}));
    EXPECT_NEAR(boundsOf(whole).min.y, -7, 0.002);
}

TEST(Weld, AWallOfManyBlocksWithWindowsHasOnlyItsCorners) {
    std::vector<Region> blocks;
    for (int row = 0; row < 61; ++row) {
        for (int column = 0; column < 61; ++column) {
            if (row % 2 == 0 || column % 2 == 0) {
                const Vec2 center{static_cast<float>(column), static_cast<float>(row)};
                blocks.push_back({outlineOf({center, {0.998F, 0.998F}})});
            }
        }
    }

    const Region wall = welded(blocks);

    EXPECT_EQ(wall.size(), 1 + 30 * 30);
    EXPECT_THAT(wall, testing::Each(testing::SizeIs(4)));
}

TEST(Weld, AHeapOfTiltedPlanksCoversWhatThePlanksCover) {
    Random random(7);
    const auto anywhere = [&] { return Vec2{random.between(0, 40), random.between(0, 40)}; };
    std::vector<Region> planks;
    std::vector<Region> withMargins;
    for (int i = 0; i < 800; ++i) {
        const RotatedRectF plank{anywhere(), {random.between(1, 9), 0.3F}, random.between(0, pi)};
        planks.push_back({outlineOf(plank)});
        withMargins.push_back(
            {outlineOf({plank.center, plank.size + Vec2{0.02F, 0.02F}, plank.angle})});
    }

    const Region heap = welded(planks);

    for (int i = 0; i < 2000; ++i) {
        const Vec2 point = anywhere();
        const auto covers = [&](const Region& plank) { return contains(plank, point); };
        if (std::ranges::none_of(withMargins, covers)) {
            ASSERT_FALSE(contains(heap, point)) << point.x << ", " << point.y;
        }
    }
    for (const Region& plank : planks) {
        const Polygon& corners = plank.front();
        ASSERT_TRUE(contains(heap, lerp(corners[0], corners[2], random.between(0.1F, 0.9F))));
    }
}

TEST(Weld, ABandCutFromALongSawtoothFollowsIt) {
    const Region saw = regionInside(sawtooth(2001));

    const Region band = difference(saw, shifted(saw, {0, -1}));

    ASSERT_EQ(band.size(), 1);
    for (float x = 0.1F; x < 200; x += 7) {
        EXPECT_TRUE(contains(band, {x, -0.85F}));
        EXPECT_FALSE(contains(band, {x, -0.95F}));
    }
}

TEST(Weld, TheOneCrossingInALongLineIsFound) {
    Polygon line = sawtooth(5001);
    EXPECT_EQ(findCrossing(line, true), std::nullopt);

    line[3001].y = -6;

    EXPECT_THAT(findCrossing(line, true), testing::Optional(testing::Pair(3000, 5001)));
}

TEST(Weld, ALongRingGivesTheSameRegionInEitherWinding) {
    Polygon saw = sawtooth(5001);
    const Region clockwise = regionInside(saw);
    std::ranges::reverse(saw);

    for (const Region& region : {clockwise, regionInside(saw)}) {
        ASSERT_EQ(region.size(), 1);
        EXPECT_EQ(region.front().size(), saw.size());
        // Rings that wound opposite ways would cancel here.
        EXPECT_TRUE(contains({region.front(), outlineOf({{9, -2}, {1, 1}})}, {9, -2}));
    }
}

TEST(Weld, ALongRingThatCrossesItselfAtACornerIsSolidOnBothSides) {
    Polygon ring = sawtooth(5001);
    ring.insert(ring.end(), {{-1, -2}, {-2, -1}, {-2, -3}, {-1, -2}});

    const Region whole =
        welded(std::array{regionInside(ring), Region{outlineOf({{-1.8F, -2}, {0.2F, 0.2F}})}});

    EXPECT_TRUE(contains(whole, {-1.8F, -2}));
    EXPECT_TRUE(contains(whole, {9, -2}));
}

TEST(WeldBudget, GivesUpOnAVastLatticeAndStillWeldsASmallOne) {
    WeldBudget budget;

    EXPECT_EQ(budget.tryWelding(lattice(300)), std::nullopt);
    EXPECT_THAT(budget.tryWelding(lattice(10)), testing::Optional(testing::SizeIs(1 + 9 * 9)));
}

TEST(WeldBudget, GivesUpOnTeethTooSlantedToCutIntoPatches) {
    Polygon comb{{0, -1}, {2000, -1}};
    for (int i = 20'000; i >= 0; --i) {
        comb.push_back(Vec2{static_cast<float>(i) / 10, 0} +
                       (i % 2 == 0 ? Vec2{} : Vec2{2500, 2500}));
    }
    const std::array parts{regionInside(comb), Region{outlineOf({{0, -1}, {1, 1}})}};

    EXPECT_EQ(WeldBudget().tryWelding(parts), std::nullopt);
}

TEST(WeldBudget, OnceSpentItWeldsOnlyHeaps) {
    WeldBudget budget;
    const std::vector<Region> bars = lattice(30);
    for (int i = 0; i < 60; ++i) {
        budget.tryWelding(bars);
    }
    const Region square{outlineOf({{0, 0}, {1, 1}})};

    EXPECT_EQ(budget.tryWelding(std::vector(2, square)), std::nullopt);
    EXPECT_THAT(budget.tryWelding(std::vector(1000, square)),
                testing::Optional(testing::SizeIs(1)));
}

} // namespace
} // namespace cogwick
