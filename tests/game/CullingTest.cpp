#include "support/Playground.h"
#include "support/RandomPlay.h"

namespace cogwick {
namespace {

TEST(Culling, FindsExactlyWhatAScanWouldAndNeverChangesTheSimulation) {
    for (const char* name : {"playground", "the-last-lamp"}) {
        PlatformerGameScene watched(shippedLevel(name));
        PlatformerGameScene unseen(shippedLevel(name));
        RandomPlay play(watched, 3);
        RandomPlay samePlay(unseen, 3);
        watched.setInputSource(&play);
        unseen.setInputSource(&samePlay);
        Random random(1);

        for (int look = 0; look < 150; ++look) {
            const RectF view =
                RectF::around({random.between(0, 250), random.between(-5, 25)}, {20, 12});
            std::vector<const RenderableObject*> expected;
            for (const auto& object : watched.objects()) {
                if (object->drawBounds().overlaps(view)) {
                    expected.push_back(object.get());
                }
            }
            std::ranges::stable_sort(expected, {}, &RenderableObject::layer);

            ASSERT_EQ(watched.visibleIn(view), expected) << name << ' ' << look;
            watched.updateWorld(50ms);
            unseen.updateWorld(50ms);
        }

        EXPECT_EQ(watched.stateHash(), unseen.stateHash());
    }
}

/// Its light reaches farther every second, while its rectangle stays as it is.
class Dawn : public RenderableObject {
public:
    explicit Dawn(PlatformerGameScene& scene)
        : RenderableObject(scene.takeObjectId(), {{}, {1, 1}}) {}

    // A name of Cogwick's, which mustn't make it be taken for Cogwick's.
    std::string_view type() const override { return "Coin"; }
    RectF drawBounds() const override { return rect().bounds().grown(100 * age()); }
};

TEST(Culling, FindsWhatGrowsWithoutMoving) {
    Playground game{onFlatGround};
    const RenderableObject* dawn = &game.scene.add<Dawn>();
    const RectF view = RectF::around({60, 0}, {4, 4});
    EXPECT_THAT(game.scene.visibleIn(view), testing::Not(testing::Contains(dawn)));

    game.wait(1s);

    EXPECT_THAT(game.scene.visibleIn(view), testing::Contains(dawn));
}

TEST(Culling, FindsWhatWasMovedBetweenTwoTicks) {
    Playground game{onFlatGround + R"({"type": "Scenery", "name": "bush", "position": [0, 1]})"};
    RenderableObject* bush = game.scene.find("bush");
    const RectF view = RectF::around({60, 0}, {4, 4});
    EXPECT_THAT(game.scene.visibleIn(view), testing::Not(testing::Contains(bush)));

    bush->setRect({{60, 1}, {2, 1}});

    EXPECT_THAT(game.scene.visibleIn(view), testing::Contains(bush));
}

} // namespace
} // namespace cogwick
