#include "import/reading/Node.h"

#include "core/PlainText.h"
#include "import/reading/ParseNumber.h"
#include "io/Encoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace cogwick::maps {
namespace {

constexpr double largestNumber = 1e10;

} // namespace

File::File(ReadLog& log, const std::filesystem::path& path)
    : File(log, path, toUtf8(log.source().read(path)), std::nullopt) {}

File::File(ReadLog& log, std::filesystem::path path, std::string text,
           std::optional<JsonDocument> parsed)
    : _log(log), _path(std::move(path)), _text(std::move(text)), _json(std::move(parsed)) {
    if (isXml(_text)) {
        if (constexpr std::ptrdiff_t maxTags = 8'000'000;
            std::ranges::count(_text, '<') > maxTags) {
            fail({},
                 "passes the limit of 8 million XML tags; save its tile layers as CSV or Base64");
        }
        const pugi::xml_parse_result result =
            _xml.load_buffer(_text.data(), _text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!result) {
            fail({static_cast<std::size_t>(result.offset)},
                 fmt::format("not valid XML: {}", result.description()));
        }
    } else if (Problems problems; !_json) {
        _json = JsonDocument::parse(_text, problems);
        if (!_json) {
            throw FileError(problems.locate(_path.string(), _text).front());
        }
    }
}

Diagnostic File::diagnose(const Place& place, std::string cause) const {
    Problems problems;
    problems.error(place, std::move(cause));
    return problems.locate(_path.string(), _text).front();
}

Node::Node(const File& file) : _file(&file), _xml(file._xml.document_element()) {
    if (file._json) {
        _json = file._json->root();
    }
}

Place Node::place() const {
    return _json ? _json->place()
                 : Place{static_cast<std::size_t>(
                             std::max<std::ptrdiff_t>(_xml.offset_debug() - 1, 0)),
                         shortened(_xml.name(), 60)};
}

std::string Node::tag() const {
    return _json ? text("type") : _xml.name();
}

void Node::warn(const std::string& cause) const {
    if (_file->log().isNews(cause)) {
        Diagnostic warning = _file->diagnose(place(), cause);
        warning.severity = Severity::Warning;
        _file->log().add(std::move(warning));
    }
}

bool Node::has(const char* key) const {
    const std::optional<JsonValue> member = _json ? _json->member(key) : std::nullopt;
    return _json ? member && member->kind() != JsonKind::Null : !_xml.attribute(key).empty();
}

std::string Node::asText() const {
    switch (_json.value().kind()) {
    case JsonKind::Text:
        return std::string(_json->text());
    case JsonKind::Number:
        return fmt::format("{}", _json->number());
    case JsonKind::Flag:
        return _json->number() != 0 ? "true" : "false";
    default:
        return "";
    }
}

std::string Node::text(const char* key, std::string fallback) const {
    if (!has(key)) {
        return fallback;
    }
    return _json ? child(key)->asText() : _xml.attribute(key).value();
}

double Node::number(const char* key, double fallback) const {
    const std::optional<JsonValue> member = _json ? _json->member(key) : std::nullopt;
    const std::optional<double> value = member && member->kind() == JsonKind::Number
                                            ? member->number()
                                        : has(key) ? parseNumber(text(key))
                                                   : fallback;
    if (!value || std::abs(*value) > largestNumber) {
        fail(fmt::format("\"{}\" must be a number of a sensible size, found {}", key,
                         inQuotes(text(key))));
    }
    return *value;
}

std::uint32_t Node::whole(const char* key, std::uint32_t fallback) const {
    const double value = number(key, fallback);
    if (value < 0 || value > UINT32_MAX || value != std::floor(value)) {
        fail(fmt::format("\"{}\" must be a whole number from 0 up, found {}", key, value));
    }
    return static_cast<std::uint32_t>(value);
}

bool Node::flag(const char* key, bool fallback) const {
    return has(key) ? text(key) != "0" && !sameWord(text(key), "false") : fallback;
}

std::filesystem::path Node::path(const char* key) const {
    return _file->log().refer(_file->path().parent_path(), text(key));
}

std::unique_ptr<File> Node::open(const char* key, std::string_view noun) const {
    const std::filesystem::path named = path(key);
    try {
        return std::make_unique<File>(_file->log(), named);
    } catch (const FileError& error) {
        if (error.diagnostic().line > 0) {
            throw;
        }
        fail(fmt::format("the {} \"{}\" is needed, but: {}", noun, shortened(named.string(), 300),
                         error.diagnostic().cause));
    }
}

std::vector<float> Node::numbers(const char* key, std::size_t count) const {
    std::vector<float> values;
    forEach(key, [&](const Node& entry) {
        const JsonValue* value = entry.json();
        if (value == nullptr || value->kind() != JsonKind::Number ||
            std::abs(value->number()) > largestNumber) {
            entry.fail("expected a number of a sensible size");
        }
        values.push_back(static_cast<float>(value->number()));
    });
    if (values.size() != count) {
        fail(fmt::format("\"{}\" must have {} numbers, found {}", key, count, values.size()));
    }
    return values;
}

std::optional<Node> Node::child(const char* key) const {
    if (!_json) {
        return _xml.child(key).empty() ? std::nullopt
                                       : std::optional(Node(*_file, _xml.child(key)));
    }
    return has(key) ? std::optional(Node(*_file, *_json->member(key))) : std::nullopt;
}

void Node::forEach(const char* tag, const char* key,
                   const std::function<void(const Node&)>& visit) const {
    for (const pugi::xml_node element : _xml.children()) {
        if (element.type() == pugi::node_element &&
            (tag == nullptr || std::string_view(tag) == element.name())) {
            visit({*_file, element});
        }
    }
    if (const std::optional<Node> list = _json ? child(key) : std::nullopt) {
        if (list->_json->kind() != JsonKind::List) {
            list->fail("expected a list [...]");
        }
        list->_json->forEachElement([&](const JsonValue& entry) { visit({*_file, entry}); });
    }
}

void Node::forEachMember(const std::function<void(std::string_view, const Node&)>& visit) const {
    if (_json && _json->kind() == JsonKind::Object) {
        _json->forEachMember([&](const JsonValue& key, const JsonValue& value) {
            visit(key.text(), {*_file, value});
        });
    }
}

} // namespace cogwick::maps
