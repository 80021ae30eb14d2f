#include "Measure.h"

#include "cogwick/game/Catalogue.h"
#include "cogwick/level/LevelReader.h"
#include "io/TextFile.h"
#include "share/Pack.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace cogwick::bench {

double millisecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

std::pair<double, double> timeInTurns(benchmark::State& state, int burst, const Work& first,
                                      const Work& second) {
    std::vector<double> firsts;
    std::vector<double> seconds;
    while (state.KeepRunning()) {
        for (int i = 0; i < burst; ++i) {
            firsts.push_back(millisecondsOf(first));
        }
        for (int i = 0; i < burst; ++i) {
            seconds.push_back(millisecondsOf(second));
        }
    }
    return {medianOf(firsts), medianOf(seconds)};
}

std::string atMost(double value, double bound, std::string_view unit) {
    return fmt::format("{:.2f}{} ({} {}{})", value, unit, value <= bound ? "within" : "OVER", bound,
                       unit);
}

std::string atLeast(double value, double bound, std::string_view unit) {
    return fmt::format("{:.1f}{} ({} {}{})", value, unit, value >= bound ? "above" : "UNDER", bound,
                       unit);
}

std::shared_ptr<const Level> levelFrom(std::string text, std::string_view name) {
    const ReadResult result =
        readLevel(std::move(text), std::string(name), Catalogue::builtIn().schemas());
    if (!result.level) {
        throw FileError(result.diagnostics.front());
    }
    return result.level;
}

std::shared_ptr<const Level> shippedLevel(std::string_view name) {
    const std::string file = fmt::format("{}/levels/{}.json", COGWICK_SOURCE, name);
    return levelFrom(readFileBytes(file), file);
}

std::vector<std::string> campaignLevels() {
    const PackResult campaign = openPack(COGWICK_SOURCE "/pack.json");
    std::vector<std::string> names;
    for (const Pack::Entry& level : campaign.value().levels) {
        names.push_back(level.file.stem().string());
    }
    return names;
}

} // namespace cogwick::bench
