#include "level/LevelDocument.h"

#include "core/PlainText.h"
#include "io/Encoding.h"
#include "level/SourcedLevel.h"
#include "level/ValueReader.h"

#include <algorithm>
#include <utility>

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

const Json* prefabIn(const Json& level, const std::string& name) {
    const Json* prefabs = memberOf(level, "prefabs");
    return prefabs != nullptr && prefabs->contains(name) ? &prefabs->at(name) : nullptr;
}

Json prefabsOf(const Json& level) {
    const Json* prefabs = memberOf(level, "prefabs");
    return prefabs != nullptr && prefabs->is_object() ? *prefabs : Json::object();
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

std::shared_ptr<const LevelDocument::Entry> LevelDocument::entryFor(Json object,
                                                                    Marks marks) const {
    Entry entry{std::move(object), std::nullopt, marks};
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

const LevelObject* LevelDocument::find(std::string_view name) const {
    if (!_byName) {
        _byName.emplace();
        for (const auto& entry : entries()) {
            if (entry->read && !entry->read->name().empty()) {
                _byName->emplace(entry->read->name(), &*entry->read);
            }
        }
    }
    const auto found = _byName->find(name);
    return found != _byName->end() ? found->second : nullptr;
}

void LevelDocument::open(std::string prefab) {
    _openPrefab = std::move(prefab);
    _prefabEntries.clear();
    readOpenPrefab();
}

void LevelDocument::readOpenPrefab() {
    const Json* prefab = _openPrefab.empty() ? nullptr : prefabIn(head(), _openPrefab);
    const Json* objects = prefab != nullptr ? memberOf(*prefab, "objects") : nullptr;
    const Entries before = std::exchange(_prefabEntries, {});
    if (objects == nullptr || !objects->is_array()) {
        _openPrefab.clear();
    } else {
        for (const Json& object : *objects) {
            const bool linesUp = before.size() == objects->size();
            _prefabEntries.push_back(entryFor(object, linesUp ? before[size()]->marks : Marks{}));
        }
    }
    _byName.reset();
    ++_revision;
}

void LevelDocument::changeEntries(const std::function<void(Entries&)>& change) {
    change(_openPrefab.empty() ? _state.objects : _prefabEntries);
    if (!_openPrefab.empty()) {
        Json changed = head();
        Json& objects = *memberOf(memberOf(changed, "prefabs")->at(_openPrefab), "objects");
        objects.clear();
        for (const auto& entry : _prefabEntries) {
            objects.push_back(entry->json);
        }
        _state.head = std::make_shared<const Json>(std::move(changed));
    }
    _byName.reset();
    ++_revision;
}

void LevelDocument::setHead(Json head) {
    _state.head = std::make_shared<const Json>(std::move(head));
    readOpenPrefab();
}

void LevelDocument::set(std::size_t index, Json object) {
    changeEntries(
        [&](Entries& all) { all.at(index) = entryFor(std::move(object), at(index).marks); });
}

std::size_t LevelDocument::append(Json object) {
    changeEntries([&](Entries& all) { all.push_back(entryFor(std::move(object), {})); });
    return size() - 1;
}

void LevelDocument::erase(std::size_t index) {
    changeEntries(
        [&](Entries& all) { all.erase(all.begin() + static_cast<std::ptrdiff_t>(index)); });
}

void LevelDocument::setMarks(std::size_t index, Marks marks) {
    changeEntries([&](Entries& all) { all.at(index) = entryFor(at(index).json, marks); });
}

void LevelDocument::setState(State state) {
    _state = std::move(state);
    readOpenPrefab();
}

void LevelDocument::commit() {
    const auto marksOf = [](const auto& entry) { return entry->marks; };
    if (_state != _history[_now] ||
        !std::ranges::equal(_state.objects, _history[_now].objects, {}, marksOf, marksOf)) {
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
