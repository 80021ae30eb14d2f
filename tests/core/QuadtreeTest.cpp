#include "core/Quadtree.h"
#include "cogwick/core/Random.h"

#include <gmock/gmock.h>

namespace cogwick {
namespace {

TEST(Quadtree, TakesExactlyWhatOverlapsAndOnlyOnce) {
    Random random(11);
    const auto anyRect = [&] {
        return RectF::around({random.between(-50, 50), random.between(-50, 50)},
                             {random.between(0, 12), random.between(0, 12)});
    };
    std::vector<RectF> rects(100, RectF::around({}, {1, 1})); // Coincident ones too.
    std::generate_n(std::back_inserter(rects), 500, anyRect);
    Quadtree tree(rects);
    std::vector<bool> taken(rects.size());

    for (int query = 0; query < 200; ++query) {
        const RectF area = anyRect();
        std::vector<std::size_t> expected;
        for (std::size_t i = 0; i < rects.size(); ++i) {
            if (!taken[i] && rects[i].overlaps(area)) {
                taken[i] = true;
                expected.push_back(i);
            }
        }
        std::vector<std::size_t> found;
        tree.takeOverlapping(area, found);

        std::ranges::sort(found);
        ASSERT_EQ(found, expected);
    }
}

} // namespace
} // namespace cogwick
