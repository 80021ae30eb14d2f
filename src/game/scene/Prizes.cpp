#include "game/scene/Prizes.h"

#include <algorithm>

namespace cogwick {
namespace {

int countWithRole(std::span<const LevelObject> objects, EntityRole role) {
    return static_cast<int>(std::ranges::count(objects, role, &LevelObject::role));
}

} // namespace

bool isPrize(const LevelObject& object) {
    return object.role() == EntityRole::Coin || object.role() == EntityRole::Ember;
}

bool isTaken(std::size_t index, const Progress& progress) {
    return progress.coins.contains(index) || progress.embers.contains(index);
}

std::set<std::size_t> prizesTaken(const Progress& progress) {
    std::set<std::size_t> all = progress.embers;
    all.insert(progress.coins.begin(), progress.coins.end());
    return all;
}

int coinsIn(const Level& level) {
    return countWithRole(level.objects, EntityRole::Coin);
}

int embersIn(const Level& level) {
    return countWithRole(level.objects, EntityRole::Ember);
}

EmberSet embersTaken(const Level& level, const Progress& progress) {
    EmberSet taken;
    for (const std::size_t index : progress.embers) {
        if (index < level.objects.size()) {
            taken.insert(countWithRole(std::span(level.objects).first(index), EntityRole::Ember));
        }
    }
    return taken;
}

} // namespace cogwick
