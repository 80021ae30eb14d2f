#pragma once

#include "cogwick/level/Level.h"
#include "ui/save/SaveGame.h"
#include "ui/save/StoredFile.h"

namespace cogwick {

/// One level of the campaign.
struct Stage {
    std::string_view name; ///< Of its file in levels/.
    std::string_view picture;
};

/// Three to each theme.
inline constexpr std::array<Stage, 9> campaign{{
    {"first-light", "ui/level_first-light"},
    {"tipping-point", "ui/level_tipping-point"},
    {"windmill-hill", "ui/level_windmill-hill"},
    {"thin-ice", "ui/level_thin-ice"},
    {"assembly-line", "ui/level_assembly-line"},
    {"powder-store", "ui/level_powder-store"},
    {"escapement", "ui/level_escapement"},
    {"through-the-glass", "ui/level_through-the-glass"},
    {"the-last-lamp", "ui/level_the-last-lamp"},
}};

std::filesystem::path shippedLevelFile(std::string_view name);
/// Null, after a notice, if the file is missing or broken.
std::shared_ptr<const Level> readShippedLevel(std::string_view name, const Notify& notify);
/// The index of the stage that has that file, if one does.
std::optional<std::size_t> stageOf(const std::filesystem::path& file);

bool isUnlocked(std::size_t stage, const SaveGame& save);
/// Nothing once all are finished.
std::optional<std::size_t> firstUnfinished(const SaveGame& save);
int coinsIn(const Level& level);

} // namespace cogwick
