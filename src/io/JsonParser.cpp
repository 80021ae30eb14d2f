// JsonDocument::parse(): nlohmann_json does the parsing, and this notes where each value stood.

#include "core/PlainText.h"
#include "io/JsonDocument.h"
#include "io/JsonMistakes.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cogwick {
namespace {

constexpr std::size_t maxNesting = 64;
constexpr std::size_t maxValues = 17'000'000; // Each tile of the largest map, and the rest of it.
constexpr auto npos = std::string_view::npos;

/// The position after the comment at `start`, or npos if there is no complete one.
std::size_t endOfComment(std::string_view text, std::size_t start) {
    if (text.substr(start, 2) == "//") {
        return std::min(text.find('\n', start), text.size());
    }
    const std::size_t close = text.substr(start, 2) == "/*" ? text.find("*/", start + 2) : npos;
    return close == npos ? npos : close + 2;
}

/// Shares its position, so that the builder can see how far the parser has read.
struct TrackedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** position;

    reference operator*() const { return **position; }
    TrackedIterator& operator++() {
        ++*position;
        return *this;
    }
    bool operator==(const TrackedIterator& other) const { return *position == *other.position; }
};

} // namespace

std::string withExtrasBlanked(std::string_view original) {
    std::string text(original);
    std::size_t comma = npos;
    char previous = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char symbol = text[i];
        if (symbol == '/') {
            const std::size_t end = endOfComment(text, i);
            if (end == npos) {
                break; // The parser will complain here.
            }
            text.replace(i, end - i, end - i, ' ');
            i = end - 1;
        } else if (symbol != ' ' && symbol != '\t' && symbol != '\n') {
            if ((symbol == ']' || symbol == '}') && comma != npos) {
                text[comma] = ' ';
            }
            comma = symbol == ',' && previous != '[' && previous != '{' ? i : npos;
            previous = symbol;
            while (symbol == '"' && ++i < text.size() && text[i] != '"') {
                i += text[i] == '\\' ? 1U : 0U;
            }
        }
    }
    return text;
}

class JsonDocument::Builder : public nlohmann::json_sax<nlohmann::json> {
public:
    Builder(std::string_view text, Problems& problems)
        : _text(withExtrasBlanked(text)), _position(_text.data()), _problems(problems) {}

    std::optional<JsonDocument> run() {
        if (_text.find_first_not_of(" \t\n") == npos) {
            _problems.error({}, "the file is empty");
            return std::nullopt;
        }
        const char* end = _text.data() + _text.size();
        if (!nlohmann::json::sax_parse(TrackedIterator{&_position}, TrackedIterator{&end}, this)) {
            return std::nullopt;
        }
        return std::move(_document);
    }

    bool null() override { return addNumber(JsonKind::Null, 0); }
    bool boolean(bool value) override { return addNumber(JsonKind::Flag, value ? 1 : 0); }
    bool number_integer(number_integer_t value) override {
        return addNumber(JsonKind::Number, static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return addNumber(JsonKind::Number, static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& /*spelling*/) override {
        return addNumber(JsonKind::Number, value);
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool string(string_t& value) override {
        add(JsonKind::Text).text = {narrow(_document._strings.size()), narrow(value.size())};
        _document._strings += value;
        return hasRoom();
    }
    bool key(string_t& value) override {
        const bool goesOn = string(value);
        --_open.back()->children.size; // Only the values count.
        _stop.lastWasKey = true;
        return goesOn;
    }
    bool start_object(std::size_t /*size*/) override { return open(JsonKind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonKind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        if (!_open.empty()) {
            _stop.openBracket = _open.back()->offset;
        }
        const bool overflows = dynamic_cast<const nlohmann::json::out_of_range*>(&error) != nullptr;
        const JsonMistake mistake =
            overflows ? JsonMistake{position - 1, "number overflow; it is far too large"}
                      : explainMistake(_text, _stop);
        _problems.error({mistake.offset}, "not valid JSON: " + mistake.cause);
        return false;
    }

private:
    static std::uint32_t narrow(std::size_t size) { return static_cast<std::uint32_t>(size); }

    /// The parser tells of a token once it has read it; it started after the one before.
    std::size_t takeTokenStart() {
        const std::size_t start = _text.find_first_not_of(" \t\n,:", _previousEnd);
        _previousEnd = static_cast<std::size_t>(_position - _text.data());
        return start;
    }
    Node& add(JsonKind kind) {
        if (!_open.empty()) {
            ++_open.back()->children.size;
        }
        const std::size_t start = takeTokenStart();
        _stop = {.lastToken = start};
        return _document._nodes.emplace_back(Node{narrow(start), kind, {}});
    }
    bool addNumber(JsonKind kind, double value) {
        add(kind).number = value;
        return hasRoom();
    }
    bool hasRoom() {
        if (++_values > maxValues) {
            _problems.error({_document._nodes.back().offset},
                            "more values than fit the limits of 200,000 objects, 1,000,000 parts "
                            "and 16 million tiles");
        }
        return _values <= maxValues;
    }
    bool open(JsonKind kind) {
        Node& node = add(kind);
        node.children = {0, 0};
        _open.push_back(&node);
        if (_open.size() > maxNesting) {
            _problems.error(
                {node.offset},
                fmt::format("nested too deeply; the limit is {} levels of nesting", maxNesting));
        }
        return _open.size() <= maxNesting && hasRoom();
    }
    bool close() {
        takeTokenStart();
        _stop = {.lastToken = _previousEnd - 1};
        _open.back()->children.start = narrow(_document._nodes.size());
        _open.pop_back();
        return true;
    }

    std::string _text;
    const char* _position;
    std::size_t _previousEnd = 0;
    ParserStop _stop;
    std::size_t _values = 0;
    Problems& _problems;
    JsonDocument _document;
    std::vector<Node*> _open;
};

std::optional<JsonDocument> JsonDocument::parse(std::string_view text, Problems& problems) {
    return Builder(text, problems).run();
}

} // namespace cogwick
