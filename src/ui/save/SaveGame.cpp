#include "ui/save/SaveGame.h"

#include "level/ValueReader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace cogwick {

const Record* SaveGame::recordOf(std::string_view level) const {
    const auto found = finished.find(level);
    return found != finished.end() ? &found->second : nullptr;
}

void SaveGame::add(std::string_view level, const Record& run) {
    Record& best = finished[std::string(level)];
    best.coins = std::max(best.coins, run.coins);
    if (run.seconds && (!best.seconds || run.seconds < best.seconds)) {
        best.seconds = run.seconds;
        best.ghost = run.ghost;
    }
}

SaveGame readSaveGame(const JsonValue& root, Problems& problems) {
    static const std::vector<FieldSpec> table{
        {.key = "level", .kind = FieldKind::Text, .required = true},
        {.key = "coins", .kind = FieldKind::Integer, .fallback = 0.0, .range = {0, 1e6}},
        {.key = "seconds", .range = {0, 1e9}},
        {.key = "ghost",
         .kind = FieldKind::Points,
         .fallback = std::vector<Vec2>(),
         .range = {-1e5, 1e5}}};
    ValueReader read(problems);
    SaveGame save;
    const std::optional<JsonValue> list = read.required(root, "finished");
    if (list && read.expect(*list, JsonKind::List)) {
        list->forEachElement([&](const JsonValue& entry) {
            FieldValues values(table);
            if (read.fields(entry, values) && values.has("level")) {
                save.add(values.text("level"),
                         {values.integer("coins"),
                          values.has("seconds") ? std::optional(values.get<double>("seconds"))
                                                : std::nullopt,
                          {values.points("ghost")}});
            }
        });
    }
    return save;
}

std::string toText(const SaveGame& save) {
    std::vector<std::string> lines;
    for (const auto& [level, record] : save.finished) {
        std::string& line = lines.emplace_back(fmt::format(
            R"(    {{"level": {}, "coins": {})", nlohmann::json(level).dump(), record.coins));
        if (record.seconds) {
            std::vector<std::string> places;
            places.reserve(record.ghost.places.size());
            for (const Vec2 place : record.ghost.places) {
                places.push_back(fmt::format("[{},{}]", place.x, place.y));
            }
            line += fmt::format(R"(, "seconds": {}, "ghost": [{}])", *record.seconds,
                                fmt::join(places, ","));
        }
        line += '}';
    }
    return fmt::format("{{\n  \"save\": {},\n  \"finished\": [\n{}\n  ]\n}}\n", SaveGame::format,
                       fmt::join(lines, ",\n"));
}

} // namespace cogwick
