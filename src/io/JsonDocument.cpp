#include "io/JsonDocument.h"

#include "core/PlainText.h"

#include <fmt/format.h>

namespace cogwick {

JsonValue JsonDocument::root() const {
    return {*this, 0, ""};
}

JsonValue::JsonValue(const JsonDocument& document, std::size_t index, std::string path)
    : _document(&document), _index(index), _place{node().offset, std::move(path)} {}

std::string_view JsonValue::text() const {
    return std::string_view(_document->_strings).substr(node().text.start, node().text.size);
}

void JsonValue::forEachElement(const std::function<void(const JsonValue&)>& visit) const {
    std::size_t child = _index + 1;
    for (std::size_t i = 0; i < size(); ++i, child = indexAfter(child)) {
        visit({*_document, child, fmt::format("{}[{}]", _place.path, i)});
    }
}

void JsonValue::forEachMember(
    const std::function<void(const JsonValue&, const JsonValue&)>& visit) const {
    for (std::size_t key = _index + 1; key < indexAfter(_index); key = indexAfter(key + 1)) {
        const JsonValue value = memberAt(key);
        visit({*_document, key, value.place().path}, value);
    }
}

std::optional<JsonValue> JsonValue::member(std::string_view key) const {
    if (kind() != JsonKind::Object) {
        return std::nullopt;
    }
    std::optional<std::size_t> last;
    for (std::size_t index = _index + 1; index < indexAfter(_index);
         index = indexAfter(index + 1)) {
        if (sameWord(JsonValue(*_document, index, "").text(), key)) {
            last = index;
        }
    }
    return last ? std::optional(memberAt(*last)) : std::nullopt;
}

std::size_t JsonValue::indexAfter(std::size_t index) const {
    const JsonDocument::Node& skipped = _document->_nodes[index];
    return skipped.kind == JsonKind::List || skipped.kind == JsonKind::Object
               ? skipped.children.start
               : index + 1;
}

JsonValue JsonValue::memberAt(std::size_t keyIndex) const {
    const std::string key = shortened(JsonValue(*_document, keyIndex, "").text(), 60);
    return {*_document, keyIndex + 1, _place.path.empty() ? key : _place.path + '.' + key};
}

} // namespace cogwick
