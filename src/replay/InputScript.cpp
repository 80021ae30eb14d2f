#include "cogwick/replay/InputScript.h"

#include "core/FromChars.h"
#include "core/PlainText.h"
#include "io/Encoding.h"
#include "io/Problems.h"
#include "io/TextFile.h"
#include "level/Suggestions.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace cogwick {
namespace {

constexpr std::int64_t maxStepsPerLine = 1'000'000'000;

/// The size in bytes of the separator that `text` starts with, or zero.
std::size_t separatorSize(std::string_view text) {
    // Text pasted from a page has no-break spaces.
    for (const std::string_view separator : {" ", "\t", ",", "\u00A0"}) {
        if (text.starts_with(separator)) {
            return separator.size();
        }
    }
    return 0;
}

/// Cuts the next word off `line`. Empty when there is none left.
std::string_view takeWord(std::string_view& line) {
    while (const std::size_t size = separatorSize(line)) {
        line.remove_prefix(size);
    }
    std::size_t end = 0;
    while (end < line.size() && separatorSize(line.substr(end)) == 0) {
        ++end;
    }
    const std::string_view word = line.substr(0, end);
    line.remove_prefix(word.size());
    return word;
}

} // namespace

InputScript InputScript::fromFile(const std::filesystem::path& path) {
    return fromText(toUtf8(readFileBytes(path)), path.string());
}

InputScript InputScript::fromText(std::string_view text, const std::string& fileName) {
    InputScript script;
    Problems problems;
    const auto placeOf = [&](std::string_view word) {
        return Place{static_cast<std::size_t>(word.data() - text.data())};
    };
    for (std::size_t start = 0; start < text.size() && !problems.isFull(Severity::Error);) {
        std::string_view line = text.substr(start, text.find('\n', start) - start);
        start += line.size() + 1;
        line = line.substr(0, line.find('#'));
        const std::string_view count = takeWord(line);
        if (count.empty()) {
            continue;
        }
        std::int64_t steps = 0;
        const auto [end, error] = std::from_chars(count.data(), endOf(count), steps);
        if (error != std::errc() || end != endOf(count) || steps < 0 || steps > maxStepsPerLine) {
            problems.error(
                placeOf(count),
                fmt::format("a line starts with a number of steps from 0 to {}, found {}",
                            maxStepsPerLine, inQuotes(count)));
            steps = 0;
        }
        ActionSet held;
        for (std::string_view word = takeWord(line);
             !word.empty() && !problems.isFull(Severity::Error); word = takeWord(line)) {
            const auto action = std::ranges::find_if(
                actionNames, [&](std::string_view name) { return sameWord(name, word); });
            if (action != actionNames.end()) {
                held.set(static_cast<Action>(action - actionNames.begin()));
            } else {
                problems.error(placeOf(word),
                               fmt::format("unknown action {}{}", inQuotes(word),
                                           adviceOnWord(word, actionNames, "actions")));
            }
        }
        if (steps > 0) {
            script._lines.push_back({script.length() + steps, held});
        }
    }
    script._errors = problems.locate(fileName, text);
    return script;
}

ActionSet InputScript::heldAt(std::int64_t step) const {
    const auto line = std::ranges::lower_bound(_lines, step, {}, &Line::lastStep);
    return step < 1 || line == _lines.end() ? ActionSet{} : line->held;
}

StepInput InputScript::inputFor(std::int64_t step) {
    const ActionSet held = heldAt(step);
    return {held, {static_cast<std::uint16_t>(held.bits & ~heldAt(step - 1).bits)}};
}

} // namespace cogwick
