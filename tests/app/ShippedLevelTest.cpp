#include "support/Playground.h"

namespace cogwick {
namespace {

TEST(ShippedLevels, ThePlaygroundHasEveryEntityThatIsAToy) {
    const std::shared_ptr<const Level> level = shippedLevel("playground");

    for (const EntitySchema* schema : Catalogue::builtIn().schemas()) {
        EXPECT_TRUE(schema->type == "Image" || schema->type == "Tiles" ||
                    std::ranges::count(level->objects, schema->type, &LevelObject::type) > 0)
            << schema->type;
    }
}

TEST(ShippedLevels, NothingBreaksOrKillsWhileThePlayerWaits) {
    for (const char* name : {"first-light", "playground"}) {
        Playground game{shippedLevel(name)};
        const std::size_t objects = game.scene.objects().size();

        game.wait(20s);

        EXPECT_EQ(game.deaths(), 0) << name;
        EXPECT_EQ(game.scene.objects().size(), objects) << name;
    }
}

} // namespace
} // namespace cogwick
