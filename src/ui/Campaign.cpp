#include "ui/Campaign.h"

#include "cogwick/game/Catalogue.h"
#include "cogwick/level/LevelReader.h"
#include "platform/DataFiles.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {

std::filesystem::path shippedLevelFile(std::string_view name) {
    return dataFolder() / "levels" / fmt::format("{}.json", name);
}

std::shared_ptr<const Level> readShippedLevel(std::string_view name, const Notify& notify) {
    const ReadResult result = readLevelFile(shippedLevelFile(name), Catalogue::builtIn().schemas());
    if (!result.level) {
        notify(std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity)
                   ->format());
    }
    return result.level;
}

std::optional<std::size_t> stageOf(const std::filesystem::path& file) {
    for (std::size_t stage = 0; stage < campaign.size(); ++stage) {
        if (std::error_code error;
            equivalent(file, shippedLevelFile(campaign.at(stage).name), error)) {
            return stage;
        }
    }
    return std::nullopt;
}

bool isUnlocked(std::size_t stage, const SaveGame& save) {
    return stage == 0 || save.finished.contains(campaign.at(stage).name) ||
           save.finished.contains(campaign.at(stage - 1).name);
}

std::optional<std::size_t> firstUnfinished(const SaveGame& save) {
    for (std::size_t stage = 0; stage < campaign.size(); ++stage) {
        if (!save.finished.contains(campaign.at(stage).name)) {
            return stage;
        }
    }
    return std::nullopt;
}

int coinsIn(const Level& level) {
    return static_cast<int>(std::ranges::count(level.objects, "Coin", &LevelObject::type));
}

} // namespace cogwick
