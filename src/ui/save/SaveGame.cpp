#include "ui/save/SaveGame.h"

#include "level/ValueReader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace cogwick {
namespace {

/// In format 1 the campaign was these nine, and each opened the next. Others lie between them now.
void keepOpenWhatFormat1Opened(SaveGame& save) {
    constexpr std::array<std::string_view, 9> order{
        "first-light",  "tipping-point", "windmill-hill",     "thin-ice",     "assembly-line",
        "powder-store", "escapement",    "through-the-glass", "the-last-lamp"};
    for (std::size_t i = 1; i < order.size(); ++i) {
        if (save.finished.contains(order.at(i - 1))) {
            save.opened.emplace(order.at(i));
        }
    }
}

/// Calls visit(values) for each entry of the list that names a level.
void forEachEntry(const std::optional<JsonValue>& list, const std::vector<FieldSpec>& table,
                  ValueReader& read, const std::function<void(const FieldValues&)>& visit) {
    if (list && read.expect(*list, JsonKind::List)) {
        list->forEachElement([&](const JsonValue& entry) {
            if (FieldValues values(table); read.fields(entry, values) && values.has("level")) {
                visit(values);
            }
        });
    }
}

std::string entryFor(const std::string& level, const std::string& rest = "") {
    return fmt::format(R"(    {{"level": {}{}}})", nlohmann::json(level).dump(), rest);
}

std::string fieldsOf(int edition, const TimedRun& run) {
    std::vector<std::string> places;
    places.reserve(run.ghost.places.size());
    for (const Vec2 place : run.ghost.places) {
        places.push_back(fmt::format("[{},{}]", place.x, place.y));
    }
    return fmt::format(R"({}, "seconds": {}, "ghost": [{}])",
                       edition > 1 ? fmt::format(R"(, "edition": {})", edition) : "", run.seconds,
                       fmt::join(places, ","));
}

} // namespace

std::optional<double> Record::secondsIn(int edition) const {
    return fastest.contains(edition) ? std::optional(fastest.at(edition).seconds) : std::nullopt;
}

const TimedRun* Record::fastestUpTo(int edition) const {
    const auto later = fastest.upper_bound(edition);
    return later != fastest.begin() ? &std::prev(later)->second : nullptr;
}

const Record* SaveGame::recordOf(std::string_view level) const {
    const auto found = finished.find(level);
    return found != finished.end() ? &found->second : nullptr;
}

const EmberSet& SaveGame::embersOf(std::string_view level) const {
    static const EmberSet none;
    const auto found = embers.find(level);
    return found != embers.end() ? found->second : none;
}

void SaveGame::add(std::string_view level, const Record& run) {
    Record& best = finished[std::string(level)];
    best.coins = std::max(best.coins, run.coins);
    for (const auto& [edition, timed] : run.fastest) {
        if (const std::optional<double> before = best.secondsIn(edition);
            !before || timed.seconds < *before) {
            best.fastest[edition] = timed;
        }
    }
}

void SaveGame::add(const SaveGame& other) {
    for (const auto& [level, record] : other.finished) {
        add(level, record);
    }
    for (const auto& [level, found] : other.embers) {
        embers[level].insert(found.begin(), found.end());
    }
    opened.insert(other.opened.begin(), other.opened.end());
}

SaveGame readSaveGame(const JsonValue& root, Problems& problems) {
    static const FieldSpec level{.key = "level", .kind = FieldKind::Text, .required = true};
    static const std::vector<FieldSpec> runTable{
        level,
        {.key = "coins", .kind = FieldKind::Integer, .fallback = 0.0, .range = {0, 1e6}},
        {.key = "edition", .kind = FieldKind::Integer, .fallback = 1.0, .range = {1, 1000}},
        {.key = "seconds", .range = {0, 1e9}},
        {.key = "ghost",
         .kind = FieldKind::Points,
         .fallback = std::vector<Vec2>(),
         .range = {-1e5, 1e5}}};
    static const std::vector<FieldSpec> emberTable{
        level, {.key = "ember", .kind = FieldKind::Integer, .fallback = 0.0, .range = {0, 1e6}}};
    ValueReader read(problems);
    SaveGame save;
    forEachEntry(read.required(root, "finished"), runTable, read, [&](const FieldValues& values) {
        Record run{values.integer("coins")};
        if (values.has("seconds")) {
            run.fastest[values.integer("edition")] = {values.get<double>("seconds"),
                                                      {values.points("ghost")}};
        }
        save.add(values.text("level"), run);
    });
    forEachEntry(root.member("embers"), emberTable, read, [&](const FieldValues& values) {
        save.embers[values.text("level")].insert(values.integer("ember"));
    });
    forEachEntry(root.member("opened"), {level}, read,
                 [&](const FieldValues& values) { save.opened.insert(values.text("level")); });
    if (const std::optional<JsonValue> format = root.member("save");
        format && format->kind() == JsonKind::Number && format->number() == 1) {
        keepOpenWhatFormat1Opened(save);
    }
    return save;
}

std::string toText(const SaveGame& save) {
    std::vector<std::string> runs;
    for (const auto& [level, record] : save.finished) {
        const std::string coins = fmt::format(R"(, "coins": {})", record.coins);
        if (record.fastest.empty()) {
            runs.push_back(entryFor(level, coins));
        }
        for (const auto& [edition, run] : record.fastest) {
            runs.push_back(entryFor(level, coins + fieldsOf(edition, run)));
        }
    }
    std::vector<std::string> embers;
    for (const auto& [level, found] : save.embers) {
        for (const int ember : found) {
            embers.push_back(entryFor(level, fmt::format(R"(, "ember": {})", ember)));
        }
    }
    std::vector<std::string> opened(save.opened.size());
    std::ranges::transform(save.opened, opened.begin(),
                           [](const std::string& level) { return entryFor(level); });
    const auto list = [](const std::vector<std::string>& entries) {
        return entries.empty() ? "[]" : fmt::format("[\n{}\n  ]", fmt::join(entries, ",\n"));
    };
    return fmt::format(
        "{{\n  \"save\": {},\n  \"finished\": {},\n  \"embers\": {},\n  \"opened\": {}\n}}\n",
        SaveGame::format, list(runs), list(embers), list(opened));
}

} // namespace cogwick
