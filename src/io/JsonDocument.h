#pragma once

#include "io/Problems.h"

#include <deque>
#include <functional>
#include <optional>

namespace cogwick {

enum class JsonKind : std::uint8_t { Null, Flag, Number, Text, List, Object };

/// Overwrites comments and trailing commas with spaces, so that nothing else moves.
std::string withExtrasBlanked(std::string_view original);

class JsonValue;

/// Parsed JSON in which every value remembers where it stood. Unlike nlohmann::json it keeps
/// repeated keys, and at 16 bytes a value it holds the largest allowed file in modest memory.
class JsonDocument {
public:
    /// Accepts comments and trailing commas. Reports a syntax error and returns nothing.
    static std::optional<JsonDocument> parse(std::string_view text, Problems& problems);

    JsonValue root() const;

private:
    friend class JsonValue;
    class Builder;

    struct Slice {
        std::uint32_t start;
        std::uint32_t size;
    };
    /// Children follow their parent, and an object's keys and values alternate.
    struct Node {
        std::uint32_t offset;
        JsonKind kind;
        union {
            double number;
            Slice text;     ///< Of `_strings`.
            Slice children; ///< `start` is the node after the last; `size` counts the values.
        };
    };

    std::deque<Node> _nodes;
    std::string _strings;
};

/// A view of one value of a JsonDocument.
class JsonValue {
public:
    JsonKind kind() const { return node().kind; }
    const Place& place() const { return _place; }
    double number() const { return node().number; } ///< A Flag is 0 or 1.
    std::string_view text() const;
    /// How many elements or members it has.
    std::size_t size() const { return node().children.size; }

    void forEachElement(const std::function<void(const JsonValue&)>& visit) const;
    /// The key is a Text with the same path as its value.
    void forEachMember(
        const std::function<void(const JsonValue& key, const JsonValue& value)>& visit) const;
    /// The last member with that key in any letter case. Nothing if this is no object.
    std::optional<JsonValue> member(std::string_view key) const;

private:
    friend class JsonDocument;

    JsonValue(const JsonDocument& document, std::size_t index, std::string path);
    const JsonDocument::Node& node() const { return _document->_nodes[_index]; }
    std::size_t indexAfter(std::size_t index) const;
    JsonValue memberAt(std::size_t keyIndex) const;

    const JsonDocument* _document;
    std::size_t _index;
    Place _place;
};

} // namespace cogwick
