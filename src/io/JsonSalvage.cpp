#include "io/JsonSalvage.h"

#include <nlohmann/json.hpp>

namespace cogwick {
namespace {

std::optional<std::size_t> offsetOfSlip(const std::string& text) {
    try {
        const nlohmann::json parsed = nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        return error.byte - 1;
    } catch (const nlohmann::json::exception&) { // It has no place.
    }
    return std::nullopt;
}

/// Ends the line before `offset` with a comma, if that is all that was wrong there.
bool addCommaBefore(std::string& text, std::size_t offset) {
    const std::size_t lineEnd = text.rfind('\n', offset);
    if (lineEnd == std::string::npos) {
        return false;
    }
    std::string mended = text;
    mended[lineEnd] = ',';
    if (offsetOfSlip(mended).value_or(text.size() + 1) <= offset) {
        return false;
    }
    text = std::move(mended);
    return true;
}

/// Overwrites with spaces the innermost member or element that holds `offset`, and its comma, so
/// that nothing else moves. False if none does.
bool blankEntryAt(std::string& text, std::size_t offset) {
    std::vector<std::size_t> starts; // Of the current entry in each open list or object.
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char symbol = text[i];
        if (symbol == '"') { // A text whose closing quote is missing ends with its line.
            while (++i < text.size() && text[i] != '"' && text[i] != '\n') {
                i += text[i] == '\\' ? 1U : 0U;
            }
        } else if (symbol == '{' || symbol == '[') {
            starts.push_back(i + 1);
        } else if (!starts.empty() && (symbol == ',' || symbol == '}' || symbol == ']')) {
            const std::size_t start = starts.back();
            if (start <= offset && offset <= i) {
                const std::size_t length = i - start + (symbol == ',' ? 1 : 0);
                const bool isBlank = text.find_first_not_of(" \t\n", start) >= start + length;
                text.replace(start, length, length, ' ');
                return !isBlank;
            }
            starts.back() = i + 1;
            if (symbol != ',') {
                starts.pop_back();
            }
        }
    }
    return false;
}

} // namespace

std::optional<JsonDocument> salvageJson(std::string_view original, Problems& problems) {
    constexpr int mostSlips = 10;
    std::string text(original);
    for (int slips = 0; slips <= mostSlips; ++slips) {
        if (std::optional<JsonDocument> document = JsonDocument::parse(text, problems)) {
            return document;
        }
        text = withExtrasBlanked(text);
        const std::optional<std::size_t> slip = offsetOfSlip(text);
        if (!slip || !(addCommaBefore(text, *slip) || blankEntryAt(text, *slip))) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace cogwick
