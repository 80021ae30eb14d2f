#include "ui/Campaign.h"

#include "game/scene/Flaws.h"
#include "io/Encoding.h"
#include "io/TextFile.h"
#include "level/ValueReader.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

class CampaignReader {
public:
    explicit CampaignReader(Problems& problems) : _problems(problems), _read(problems) {}

    Campaign read(const JsonValue& root) {
        constexpr std::array<std::string_view, 4> keys{"campaign", "levels", "playground",
                                                       "ending"};
        Campaign campaign;
        const std::optional<Members> members = _read.members(root, keys);
        if (!members || isTooNew(find(*members, "campaign"))) {
            return campaign;
        }
        readTexts(_read.required(*members, "levels", root), campaign.levels);
        readText(find(*members, "playground"), campaign.playground);
        if (const JsonValue* ending = find(*members, "ending")) {
            readEnding(*ending, campaign.ending);
        }
        return campaign;
    }

private:
    bool isTooNew(const JsonValue* format) {
        const double number = format != nullptr ? _read.number(*format).value_or(0) : 0;
        if (number > Campaign::format) {
            _problems.error(
                format->place(),
                fmt::format("format {} is newer than this Cogwick, which reads format {}", number,
                            Campaign::format));
        }
        return number > Campaign::format;
    }

    void readEnding(const JsonValue& value, Campaign::Ending& ending) {
        constexpr std::array<std::string_view, 3> keys{"button", "title", "lines"};
        if (const std::optional<Members> members = _read.members(value, keys)) {
            readText(find(*members, "button"), ending.button);
            readText(find(*members, "title"), ending.title);
            readTexts(find(*members, "lines"), ending.lines);
        }
    }

    void readText(const JsonValue* value, std::string& text) {
        if (value != nullptr) {
            text = _read.text(*value).value_or(text);
        }
    }

    void readTexts(const JsonValue* list, std::vector<std::string>& texts) {
        if (list == nullptr || !_read.expect(*list, JsonKind::List)) {
            return;
        }
        texts.clear();
        list->forEachElement([&](const JsonValue& element) {
            if (std::optional<std::string> text = _read.text(element)) {
                texts.push_back(std::move(*text));
            }
        });
    }

    Problems& _problems;
    ValueReader _read;
};

} // namespace

Campaign readCampaign(const Game& game, const Notify& notify) {
    const std::filesystem::path& file = game.campaignFile;
    std::string text;
    try {
        text = toUtf8(readFileBytes(file));
    } catch (const FileError& error) {
        notify(error.what());
        return {};
    }
    Problems problems;
    const std::optional<JsonDocument> document = JsonDocument::parse(text, problems);
    Campaign campaign = document ? CampaignReader(problems).read(document->root()) : Campaign{};
    for (const Diagnostic& diagnostic : problems.locate(file.string(), text)) {
        notify(diagnostic.format());
    }
    for (std::string& level : campaign.levels) {
        if (level.ends_with(".json")) { // Saves know a level by its name alone.
            level.erase(level.rfind('.'));
        }
        if (std::error_code error; !exists(game.levelFile(level), error)) {
            notify(fmt::format("{} lists a level that is missing: {}", file.string(),
                               game.levelFile(level).string()));
        }
        const std::string own = "ui/level_" + level;
        campaign.pictures.push_back(game.data.has(DataFolders::picturePath(own)) ? own
                                                                                 : "ui/level");
    }
    return campaign;
}

std::shared_ptr<const Level> readShippedLevel(const Game& game, std::string_view name,
                                              const Notify& notify) {
    const ReadResult result = readPlayableLevel(game.levelFile(name), game.catalogue);
    if (!result.level) {
        notify(std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity)
                   ->format());
    }
    return result.level;
}

std::optional<std::size_t> Campaign::stageOf(const Game& game,
                                             const std::filesystem::path& file) const {
    for (std::size_t stage = 0; stage < levels.size(); ++stage) {
        if (std::error_code error; equivalent(file, game.levelFile(levels[stage]), error)) {
            return stage;
        }
    }
    return std::nullopt;
}

bool Campaign::isUnlocked(std::size_t stage, const SaveGame& save) const {
    return stage == 0 || save.finished.contains(levels.at(stage)) ||
           save.finished.contains(levels.at(stage - 1));
}

std::optional<std::size_t> Campaign::firstUnfinished(const SaveGame& save) const {
    for (std::size_t stage = 0; stage < levels.size(); ++stage) {
        if (!save.finished.contains(levels[stage])) {
            return stage;
        }
    }
    return std::nullopt;
}

} // namespace cogwick
