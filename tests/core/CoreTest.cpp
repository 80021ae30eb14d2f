#include "cogwick/core/EventBus.h"
#include "cogwick/core/Geometry.h"
#include "cogwick/core/Scheduler.h"
#include "core/PlainText.h"

#include <gmock/gmock.h>

namespace cogwick {
namespace {

using testing::ElementsAre;

TEST(RotatedRect, InterpolatesTheShortWayRound) {
    const RotatedRectF from{{0, 0}, {1, 1}, toRadians(170)};
    const RotatedRectF to{{2, 0}, {1, 1}, toRadians(-170)};

    const RotatedRectF halfway = lerp(from, to, 0.5F);

    EXPECT_NEAR(toDegrees(halfway.angle), 180, 0.01);
    EXPECT_EQ(halfway.center, (Vec2{1, 0}));
}

TEST(RotatedRect, BoundsFollowTheTurn) {
    const RectF bounds = RotatedRectF{{1, 1}, {4, 2}, toRadians(90)}.bounds();

    EXPECT_NEAR(bounds.size().x, 2, 1e-5);
    EXPECT_NEAR(bounds.size().y, 4, 1e-5);
}

TEST(Clipping, KeepsOnlyWhatIsInside) {
    const RectF area{{0, 0}, {2, 2}};
    Vec2 from{-2, 1};
    Vec2 to{6, 1};
    ASSERT_TRUE(clipSegment(from, to, area));
    EXPECT_EQ(from, (Vec2{0, 1}));
    EXPECT_EQ(to, (Vec2{2, 1}));
    EXPECT_FALSE(clipSegment(from, to, {{0, 3}, {2, 4}}));

    const RectF corner = RectF::covering(clipPolygon({{1, 1}, {5, 1}, {5, 5}, {1, 5}}, area));
    EXPECT_EQ(corner.min, (Vec2{1, 1}));
    EXPECT_EQ(corner.max, (Vec2{2, 2}));
}

TEST(Scheduler, RunsATaskOnTheStepThatItNames) {
    Scheduler scheduler;
    int step = 0;
    std::vector<int> ranAt;
    scheduler.after(1, [&] {
        ranAt.push_back(step);
        scheduler.after(0, [&] { ranAt.push_back(step); });
    });
    scheduler.after(0.3F, [&] { ranAt.push_back(step); });

    for (step = 1; step <= 200; ++step) {
        scheduler.advance(0.01F);
    }

    EXPECT_THAT(ranAt, ElementsAre(30, 100, 101));
}

TEST(EventBus, DeliversOnPublishWhileTheSubscriptionLives) {
    EventBus<int> bus;
    std::vector<int> heard;
    Subscription subscription = bus.subscribe([&](int event) { heard.push_back(event); });
    bus.post(1);
    bus.post(2);
    EXPECT_TRUE(heard.empty());

    bus.publish();
    subscription.reset();
    bus.post(3);
    bus.publish();

    EXPECT_THAT(heard, ElementsAre(1, 2));
}

TEST(PlainText, EscapesControlsAndKeepsLetters) {
    EXPECT_EQ(printable("é\x1b[2J\xc2\x9b%s"), "é\\u001b[2J\\u009b%s");
    EXPECT_EQ(printable("\xe2\x80!\x80😀"), "\\xe2\\x80!\\x80😀");
    EXPECT_EQ(shortened("ééé", 3), "é...");
}

TEST(PlainText, SuggestsOnlyLikelySpellings) {
    const std::array<std::string_view, 2> known{"position", "size"};

    EXPECT_EQ(suggestion("postion", known), "; did you mean \"position\"?");
    EXPECT_EQ(suggestion("Szie", known), "; did you mean \"size\"?");
    for (const char* stranger : {"banana", "rotation", "sides", "dize", ""}) {
        EXPECT_EQ(suggestion(stranger, known), "") << stranger;
    }
}

} // namespace
} // namespace cogwick
