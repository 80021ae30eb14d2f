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

} // namespace
} // namespace cogwick
