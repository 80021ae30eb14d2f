#include "io/JsonMistakes.h"

#include "core/PlainText.h"
#include "core/Spelling.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace cogwick {
namespace {

/// A sign, a text in quotes, or a run of anything else. It is empty at the end of the file.
struct Token {
    std::size_t start;
    std::string_view text;

    std::size_t end() const { return start + text.size(); }
    bool startsWithAnyOf(std::string_view symbols) const {
        return !text.empty() && symbols.find(text.front()) != std::string_view::npos;
    }
    bool isQuoted() const { return startsWithAnyOf("\""); }
    bool isWord() const { return !text.empty() && !isQuoted() && !startsWithAnyOf(signs); }
    bool isValue() const { return nlohmann::json::accept(text); }

    static constexpr std::string_view signs = ",:[]{};=()";
};

/// The first token at or after `from`. A text that is never closed ends with its line.
Token tokenFrom(std::string_view text, std::size_t from) {
    const std::size_t start = std::min(text.find_first_not_of(" \t\n", from), text.size());
    const std::string_view rest = text.substr(start);
    if (!rest.starts_with('"')) {
        const std::size_t size = rest.find_first_of(std::string(Token::signs) + " \t\n\"");
        return {start, rest.substr(0, std::max<std::size_t>(size, 1))};
    }
    std::size_t last = 1;
    while (last < rest.size() && rest[last] != '"' && rest[last] != '\n') {
        last += rest[last] == '\\' ? 2U : 1U;
    }
    return {start, rest.substr(0, last + 1)};
}

/// What a word processor, a web page or another keyboard puts where JSON needs plain ASCII.
struct Lookalikes {
    std::vector<std::string_view> characters;
    std::string_view cause;

    std::optional<JsonMistake> firstIn(const Token& token) const {
        std::size_t first = std::string_view::npos;
        for (const std::string_view character : characters) {
            first = std::min(first, token.text.find(character));
        }
        if (first == std::string_view::npos) {
            return std::nullopt;
        }
        return JsonMistake{token.start + first, std::string(cause)};
    }
};

const Lookalikes curlyQuotes{{"“", "”", "„", "‘", "’", "«", "»"},
                             "the quotes are curly; use straight double quotes (\")"};

std::optional<JsonMistake> lookalikeIn(const Token& token) {
    static const std::array<Lookalikes, 5> kinds{
        curlyQuotes,
        {{"\u00A0", "\u2009", "\u200B", "\u202F", "\u3000", "\uFEFF"},
         "this is a no-break or invisible space; delete it, or type a plain space"},
        {{"−", "–", "—"}, "this is a typographic dash; type a plain minus sign (-)"},
        {{"，", "：", "［", "］", "｛", "｝"}, "this sign is full-width; type the plain ASCII one"},
        {{"\uFFFD"}, "the file is damaged here: its bytes are not text"}};
    for (const Lookalikes& kind : kinds) {
        if (std::optional<JsonMistake> found = kind.firstIn(token)) {
            return found;
        }
    }
    return std::nullopt;
}

/// The mistakes that are the same wherever the token stands.
std::optional<JsonMistake> foreignNotation(const Token& token) {
    const auto because = [&](const char* cause) { return JsonMistake{token.start, cause}; };
    if (token.isQuoted()) {
        return std::nullopt;
    }
    if (token.startsWithAnyOf("'")) {
        return because("single quotes don't work; use double quotes (\")");
    }
    if (token.startsWithAnyOf("`")) {
        return because("backticks don't work; remove a code fence, and use double quotes (\")");
    }
    if (token.startsWithAnyOf("()")) {
        return because("round brackets don't work; a list takes square brackets, as in [1, 2]");
    }
    if (token.text.starts_with("/*")) {
        return because("this comment is never closed with */");
    }
    if (!token.text.empty() && static_cast<unsigned char>(token.text.front()) < ' ') {
        return because("there is an invisible control character here; delete it");
    }
    if (token.text == "/" || token.text == "--") {
        return because("a comment starts with //");
    }
    if (token.startsWithAnyOf("#")) {
        return because("a comment starts with //, and a colour needs quotes, as in \"#ff8800\"");
    }
    return lookalikeIn(token);
}

/// For a text in quotes that the parser refuses.
JsonMistake mistakeInText(const Token& token) {
    const std::string_view text = token.text;
    const auto isEscape = [](std::string_view rest) {
        constexpr std::size_t hexDigits = 4;
        return rest.starts_with('u')
                   ? rest.find_first_not_of("0123456789abcdefABCDEF", 1) > hexDigits
                   : rest.find_first_of("\"\\/bfnrt") == 0;
    };
    for (std::size_t i = 1; i + 1 < text.size(); ++i) {
        if (text[i] == '\\' && !isEscape(text.substr(++i))) {
            return {token.start + i - 1,
                    "a backslash starts an escape; in a path write / instead, or double it"};
        }
    }
    if (text.size() < 2 || !text.ends_with('"')) {
        return curlyQuotes.firstIn(token).value_or(JsonMistake{
            token.start,
            text.find("\\\"") != std::string_view::npos
                ? "the closing quote is missing; one after a backslash doesn't count"
                : "the closing quote is missing; for a line break in a text write \\n"});
    }
    const auto control = std::ranges::find_if(text, [](unsigned char byte) { return byte < ' '; });
    if (control != text.end()) {
        return {token.start + static_cast<std::size_t>(control - text.begin()),
                "a text can't hold a tab or another control character; for a tab write \\t"};
    }
    return {token.start, "this text is unfinished, or has half of a pair of \\u escapes"};
}

/// For something that starts like a number and isn't one.
std::string mistakeInNumber(std::string_view word) {
    const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
    const bool isPlain = digits.find_first_not_of("0123456789.") == std::string_view::npos &&
                         std::ranges::count(digits, '.') <= 1;
    const char* rule = "write only digits and one point, with no unit and no arithmetic";
    if (word.starts_with('+')) {
        rule = "leave out the plus sign";
    } else if (digits.empty()) {
        rule = "the digits must follow the minus sign, with no space";
    } else if (isPlain && digits.starts_with('.')) {
        rule = "it needs a digit before the point, as in 0.5";
    } else if (isPlain && digits.ends_with('.')) {
        rule = "it needs a digit after the point, as in 5.0";
    } else if (isPlain) {
        rule = "leave out the leading zero";
    }
    return fmt::format("{} is not a number; {}", inQuotes(word), rule);
}

/// For a word with no quotes that stands where a value belongs, and isn't one.
JsonMistake mistakeInWord(const Token& token) {
    constexpr auto spellings =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"true", "true"},
                                                                      {"yes", "true"},
                                                                      {"false", "false"},
                                                                      {"no", "false"},
                                                                      {"null", "null"},
                                                                      {"none", "null"},
                                                                      {"nil", "null"},
                                                                      {"undefined", "null"}});
    for (const auto& [written, meant] : spellings) {
        if (sameWord(token.text, written)) {
            return {token.start,
                    fmt::format("write {}{} instead of {}", meant,
                                written == meant ? ", in lower case," : "", token.text)};
        }
    }
    for (const std::string_view endless : {"nan", "inf", "-inf", "infinity", "-infinity"}) {
        if (sameWord(token.text, endless)) {
            return {token.start, fmt::format("a number must be finite, found {}", token.text)};
        }
    }
    if (token.text.starts_with("...")) {
        return {token.start, "\"...\" only stands for something left out; remove it"};
    }
    if (token.startsWithAnyOf("0123456789+-.")) {
        return {token.start, mistakeInNumber(token.text)};
    }
    constexpr std::array<std::string_view, 3> literals{"true", "false", "null"};
    if (const std::optional<std::string_view> meant = closestSpelling(token.text, literals)) {
        return {token.start,
                fmt::format("found {}; did you mean {}?", inQuotes(token.text), *meant)};
    }
    return {token.start, fmt::format("a text needs double quotes, as in {}", inQuotes(token.text))};
}

/// Reads on from the last token that the parser accepted, to the one that it refused.
class MistakeFinder {
public:
    MistakeFinder(std::string_view text, const ParserStop& stop) : _text(text), _stop(stop) {}

    JsonMistake find() const {
        if (!_stop.lastToken) {
            return inPlaceOfValue(tokenFrom(_text, 0));
        }
        const Token last = tokenFrom(_text, *_stop.lastToken);
        const Token next = after(last);
        if (last.isWord() && !last.isValue()) { // It accepted the 12 of 12px.
            return inPlaceOfValue(last);
        }
        if (last.startsWithAnyOf("[{")) {
            return inPlaceOfEntry(next);
        }
        if (next.text == (_stop.lastWasKey ? ":" : ",") && _stop.openBracket) {
            return _stop.lastWasKey ? inPlaceOfValue(after(next)) : afterComma(last, after(next));
        }
        return inPlaceOfSeparator(last, next);
    }

private:
    Token after(const Token& token) const { return tokenFrom(_text, token.end()); }
    bool isInObject() const { return _stop.openBracket && _text[*_stop.openBracket] == '{'; }
    char closingBracket() const { return isInObject() ? '}' : ']'; }

    /// Such as "the [ at line 3, column 12".
    std::string bracketAt(std::size_t offset) const {
        const std::string_view before = _text.substr(0, offset);
        const std::string_view line = before.substr(before.rfind('\n') + 1);
        return fmt::format("the {} at line {}, column {}", _text[offset],
                           std::ranges::count(before, '\n') + 1, characterCount(line) + 1);
    }

    JsonMistake unclosedBracket(const Token& found) const {
        const std::string opened = bracketAt(_stop.openBracket.value());
        if (found.text.empty()) {
            return {found.start,
                    fmt::format("unexpected end of input; a {} is missing, to close {}",
                                closingBracket(), opened)};
        }
        const bool mayBeSpare = found.startsWithAnyOf("]}") &&
                                after(found).startsWithAnyOf(std::string{',', closingBracket()});
        return {found.start,
                fmt::format("found {}, but {} must first be closed with {}{}", found.text, opened,
                            closingBracket(), mayBeSpare ? "; or is it one too many?" : "")};
    }

    JsonMistake afterComma(const Token& last, const Token& found) const {
        constexpr std::string_view digits = "-0123456789";
        if (isInObject() && last.startsWithAnyOf(digits) && found.startsWithAnyOf(digits) &&
            after(found).text != ":") {
            return {last.end(), found.start == last.end() + 1
                                    ? "a decimal takes a point and not a comma, as in 1.5; a pair "
                                      "takes square brackets, as in [1, 5]"
                                    : "a pair takes square brackets, as in [1, 5]"};
        }
        if (found.text == std::string{closingBracket()}) { // One trailing comma was blanked.
            return {after(last).start, "there is a comma too many"};
        }
        return inPlaceOfEntry(found);
    }

    /// Where a list's element or an object's key belongs.
    JsonMistake inPlaceOfEntry(const Token& found) const {
        if (found.text == ",") {
            return {found.start, "there is a comma too many"};
        }
        if (found.text.empty() || found.startsWithAnyOf("]}")) {
            return unclosedBracket(found);
        }
        return isInObject() ? inPlaceOfKey(found) : inPlaceOfValue(found);
    }

    JsonMistake inPlaceOfKey(const Token& found) const {
        if (std::optional<JsonMistake> foreign = foreignNotation(found)) {
            return *foreign;
        }
        if (found.isQuoted()) {
            return mistakeInText(found);
        }
        if (found.startsWithAnyOf("[{") && _stop.lastToken != _stop.openBracket) {
            return unclosedBracket(found);
        }
        if (found.startsWithAnyOf("[{") || (found.isValue() && after(found).text != ":")) {
            return {found.start, fmt::format("{} needs keys; a list takes square brackets",
                                             bracketAt(_stop.openBracket.value()))};
        }
        return {found.start,
                found.isWord()
                    ? fmt::format("a key needs double quotes, as in {}", inQuotes(found.text))
                    : fmt::format("a key is missing before {}", inQuotes(found.text))};
    }

    JsonMistake inPlaceOfValue(const Token& found) const {
        if (std::optional<JsonMistake> foreign = foreignNotation(found)) {
            return *foreign;
        }
        if (found.text.empty() && _stop.openBracket) {
            return unclosedBracket(found);
        }
        if (found.isQuoted()) {
            return mistakeInText(found);
        }
        if (!_stop.lastToken) {
            return {found.start,
                    fmt::format("it should start with {{, found {}", inQuotes(found.text))};
        }
        return found.isWord() ? mistakeInWord(found)
                              : JsonMistake{found.start, fmt::format("a value is missing before {}",
                                                                     inQuotes(found.text))};
    }

    /// A text that lacks its closing quote runs on to the next text's opening one.
    static JsonMistake strayQuote(const Token& text) {
        const std::string_view inside = trimmed(text.text.substr(1, text.text.size() - 2));
        const bool ranOn = inside.ends_with(',') || inside.ends_with(':') || inside.ends_with('{');
        return curlyQuotes.firstIn(text).value_or(
            ranOn ? JsonMistake{text.start, "the closing quote is missing"}
                  : JsonMistake{text.end() - 1, "a quote inside a text must be written \\\""});
    }

    /// Where a comma, a colon, a closing bracket or the end of the file belongs.
    JsonMistake inPlaceOfSeparator(const Token& last, const Token& found) const {
        if (std::optional<JsonMistake> foreign = foreignNotation(found)) {
            return *foreign;
        }
        if (last.isQuoted() && found.isWord() && found.start == last.end() && !found.isValue()) {
            return strayQuote(last);
        }
        if (!_stop.openBracket && found.text == "," && after(found).text.empty()) {
            return {found.start, "there is a comma too many"};
        }
        if (!_stop.openBracket) {
            return {found.start, last.startsWithAnyOf("]}")
                                     ? fmt::format("there is more after {}, which closes the whole "
                                                   "file; is a closing bracket one too many?",
                                                   bracketAt(last.start))
                                     : "the { that starts the file is missing"};
        }
        if (_stop.lastWasKey && !found.text.empty()) {
            return {found.start,
                    fmt::format("a colon is missing after the key {}{}", shortened(last.text, 60),
                                found.text == "=" ? "; write : instead of =" : "")};
        }
        if (found.text.empty() || found.startsWithAnyOf("]}")) {
            return unclosedBracket(found);
        }
        if (found.text == ":" && last.isQuoted()) {
            return {
                last.start,
                isInObject()
                    ? fmt::format("a value is missing before the key {}", shortened(last.text, 60))
                    : fmt::format("the key {} stands in a list; a ] or a {{ is missing after {}",
                                  shortened(last.text, 60), bracketAt(*_stop.openBracket))};
        }
        if (found.startsWithAnyOf(":;=")) {
            return {found.start, fmt::format("write a comma instead of {}", inQuotes(found.text))};
        }
        if (last.isWord() && found.isWord() && !found.isValue() && after(found).text != ":") {
            const std::string_view both = _text.substr(last.start, found.end() - last.start);
            return mistakeInWord({last.start, both}); // Such as 3 m, or 1 + 2.
        }
        return {found.start, fmt::format("a comma is missing before {}",
                                         found.isQuoted() ? shortened(trimmed(found.text), 60)
                                                          : inQuotes(found.text))};
    }

    std::string_view _text;
    ParserStop _stop;
};

} // namespace

JsonMistake explainMistake(std::string_view text, const ParserStop& stop) {
    return MistakeFinder(text, stop).find();
}

} // namespace cogwick
