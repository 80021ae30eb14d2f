#include "level/LevelDocument.h"

#include "core/PlainText.h"
#include "io/Encoding.h"
#include "level/SourcedLevel.h"
#include "level/ValueReader.h"

#include <algorithm>

namespace cogwick {
namespace {

void readValidFields(const Json& object, FieldValues& values) {
    Problems ignored;
    const std::string text = object.dump(-1, ' ', false, Json::error_handler_t::replace);
    if (const std::optional<JsonDocument> document = JsonDocument::parse(text, ignored)) {
        ValueReader(ignored).fields(document->root(), values, {"type", "bounds"});
    }
}

} // namespace

std::string nativeText(const std::string& text, const ReadResult& read) {
    if (read.imported && !read.level) {
        throw FileError(firstError(read));
    }
    return read.imported ? toTidyText(toJson(*read.level)) : text;
}

bool hasComments(const std::string& bytes) {
    const std::string text = toUtf8(bytes);
    return std::ranges::count(withExtrasBlanked(text), '/') != std::ranges::count(text, '/');
}

Json parseJson(const std::string& text, const std::string& fileName) {
    Problems problems;
    if (!JsonDocument::parse(text, problems)) { // It has the limits, and the better messages.
        throw FileError(problems.locate(fileName, text).front());
    }
    return Json::parse(withExtrasBlanked(text));
}

void setMember(Json& object, std::string_view key, Json value) {
    Json result = Json::object();
    for (auto member = object.begin(); object.is_object() && member != object.end(); ++member) {
        if (!sameWord(member.key(), key)) {
            result[member.key()] = std::move(*member);
        } else if (!value.is_null()) {
            result[std::string(key)] = value;
        }
    }
    if (!value.is_null()) {
        result[std::string(key)] = std::move(value);
    }
    object = std::move(result);
}

bool LevelDocument::State::operator==(const State& other) const {
    return (head == other.head || *head == *other.head) &&
           std::ranges::equal(objects, other.objects, [](const auto& a, const auto& b) {
               return a == b || a->json == b->json;
           });
}

LevelDocument::LevelDocument(const std::string& text, const std::string& fileName, Schemas schemas)
    : _schemas(std::move(schemas)) {
    Json root = parseJson(text, fileName);
    Json* objects = memberOf(root, "objects");
    if (objects == nullptr || !objects->is_array()) {
        throw FileError(fileName, "this is not a level, since it has no list of \"objects\"");
    }
    for (Json& object : *objects) {
        append(std::move(object));
    }
    setMember(root, "objects", Json::array());
    setHead(std::move(root));
    _history.push_back(_state);
}

std::shared_ptr<const LevelDocument::Entry> LevelDocument::entryFor(Json object) const {
    Entry entry{std::move(object), std::nullopt};
    const Json* type = memberOf(entry.json, "type");
    for (const EntitySchema* schema : _schemas) {
        if (type != nullptr && type->is_string() &&
            sameWord(schema->type, trimmed(type->get_ref<const std::string&>()))) {
            readValidFields(entry.json, entry.read.emplace(*schema));
        }
    }
    return std::make_shared<const Entry>(std::move(entry));
}

FieldValues LevelDocument::scene() const {
    FieldValues values(sceneFields());
    if (const Json* given = memberOf(head(), "scene")) {
        readValidFields(*given, values);
    }
    return values;
}

Json LevelDocument::toJson() const {
    Json root = head();
    Json& objects = root["objects"];
    for (const auto& entry : _state.objects) {
        objects.push_back(entry->json);
    }
    return root;
}

void LevelDocument::setHead(Json head) {
    _state.head = std::make_shared<const Json>(std::move(head));
    ++_revision;
}

void LevelDocument::set(std::size_t index, Json object) {
    _state.objects.at(index) = entryFor(std::move(object));
    ++_revision;
}

std::size_t LevelDocument::append(Json object) {
    _state.objects.push_back(entryFor(std::move(object)));
    ++_revision;
    return size() - 1;
}

void LevelDocument::erase(std::size_t index) {
    _state.objects.erase(_state.objects.begin() + static_cast<std::ptrdiff_t>(index));
    ++_revision;
}

void LevelDocument::setState(State state) {
    _state = std::move(state);
    ++_revision;
}

void LevelDocument::commit() {
    if (_state != _history[_now]) {
        _history.resize(++_now);
        _history.push_back(_state);
    }
}

void LevelDocument::rollBack() {
    setState(_history[_now]);
}

void LevelDocument::undo() {
    commit();
    _now -= canUndo() ? 1U : 0U;
    rollBack();
}

void LevelDocument::redo() {
    commit();
    _now += canRedo() ? 1U : 0U;
    rollBack();
}

} // namespace cogwick
