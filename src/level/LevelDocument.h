#pragma once

#include "cogwick/level/LevelReader.h"
#include "level/LevelWriter.h"

#include <map>

namespace cogwick {

/// A native level as the JSON that it was written in, unknown keys and faults included, with every
/// state that it has been in. States share what they have in common, so history costs little.
class LevelDocument {
public:
    /// For the author's convenience while editing. They can be undone, but aren't in the file.
    struct Marks {
        bool isHidden = false;
        bool isLocked = false;

        bool operator==(const Marks&) const = default;
    };

    /// One entry of `objects`.
    struct Entry {
        Json json;
        /// Its valid fields. Nothing if its type is unknown.
        std::optional<LevelObject> read;
        Marks marks{};
    };
    using Entries = std::vector<std::shared_ptr<const Entry>>;

    struct State {
        std::shared_ptr<const Json> head; ///< All but the objects.
        Entries objects;

        /// By what the file would hold.
        bool operator==(const State& other) const;
    };

    /// Throws FileError unless the text is a JSON object with a list of `objects`.
    LevelDocument(const std::string& text, const std::string& fileName, Schemas schemas);

    const Schemas& schemas() const { return _schemas; }
    const State& state() const { return _state; }
    const Json& head() const { return *_state.head; }
    /// The level's objects, or those of the prefab that is open. All indices are into these.
    const Entries& entries() const { return _openPrefab.empty() ? _state.objects : _prefabEntries; }
    std::size_t size() const { return entries().size(); }
    const Entry& at(std::size_t index) const { return *entries().at(index); }
    /// The first of that name. Null if there is none.
    const LevelObject* find(std::string_view name) const;
    /// Empty if none is. It closes by itself when an undo takes it away.
    const std::string& openPrefab() const { return _openPrefab; }
    /// One of the level's `prefabs` that lists its objects, or an empty name for the level.
    void open(std::string prefab);
    /// The valid fields of `scene`.
    FieldValues scene() const;
    Json toJson() const;
    std::string text() const { return toTidyText(toJson()); }

    // Changes gather until commit() makes one step of them.
    void setHead(Json head);
    void set(std::size_t index, Json object);
    std::size_t append(Json object);
    void erase(std::size_t index);
    void setMarks(std::size_t index, Marks marks);
    void setState(State state);
    /// Does nothing if nothing has changed.
    void commit();
    /// Drops what has gathered.
    void rollBack();

    bool canUndo() const { return _now > 0; }
    bool canRedo() const { return _now + 1 < _history.size(); }
    void undo();
    void redo();
    /// Differs after any change.
    std::uint64_t revision() const { return _revision; }

private:
    std::shared_ptr<const Entry> entryFor(Json object, Marks marks) const;
    void changeEntries(const std::function<void(Entries&)>& change);
    void readOpenPrefab();

    Schemas _schemas;
    State _state;
    std::string _openPrefab;
    Entries _prefabEntries;
    /// Made when first needed after a change.
    mutable std::optional<std::map<std::string_view, const LevelObject*>> _byName;
    std::vector<State> _history;
    std::size_t _now = 0;
    std::uint64_t _revision = 0;
};

/// A file's text as a native level: itself if it is one, or else what it imports as. Throws
/// FileError if an import failed.
std::string nativeText(const std::string& text, const ReadResult& read);

/// Which are lost when it is written again.
bool hasComments(const std::string& bytes);

/// As forgiving as the level reader. Throws FileError.
Json parseJson(const std::string& text, const std::string& fileName);
/// The definition of that name among a level's `prefabs`. Null if there is none.
const Json* prefabIn(const Json& level, const std::string& name);
/// A copy of the level's `prefabs`, which is empty if that is missing or malformed.
Json prefabsOf(const Json& level);
/// Replaces the member in any letter case, where it stands. A null value removes it.
void setMember(Json& object, std::string_view key, Json value);

} // namespace cogwick
