#include "support/Playground.h"

namespace cogwick {
namespace {

TEST(ShippedLevels, ThePlaygroundAndTheWorkshopHaveEveryEntityThatIsAToy) {
    std::set<std::string_view> shown{"Image", "Tiles", "Prefab"};
    for (const char* name : {"playground", "workshop"}) {
        const std::shared_ptr<const Level> level = shippedLevel(name);
        for (const LevelObject& object : level->objects) {
            shown.insert(object.type());
        }
    }

    for (const EntitySchema* schema : Catalogue::builtIn().schemas()) {
        EXPECT_TRUE(shown.contains(schema->type)) << schema->type;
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
