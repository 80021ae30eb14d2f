#pragma once

#include "cogwick/level/LevelReader.h"
#include "level/LevelWriter.h"

namespace cogwick {

/// A native level as the JSON that it was written in, unknown keys and faults included, with every
/// state that it has been in. States share what they have in common, so history costs little.
class LevelDocument {
public:
    /// One entry of `objects`.
    struct Entry {
        Json json;
        /// Its valid fields. Nothing if its type is unknown.
        std::optional<LevelObject> read;
    };

    struct State {
        std::shared_ptr<const Json> head; ///< All but the objects.
        std::vector<std::shared_ptr<const Entry>> objects;

        /// By content.
        bool operator==(const State& other) const;
    };

    /// Throws FileError unless the text is a JSON object with a list of `objects`.
    LevelDocument(const std::string& text, const std::string& fileName, Schemas schemas);

    const Schemas& schemas() const { return _schemas; }
    const State& state() const { return _state; }
    const Json& head() const { return *_state.head; }
    std::size_t size() const { return _state.objects.size(); }
    const Entry& at(std::size_t index) const { return *_state.objects.at(index); }
    /// The valid fields of `scene`.
    FieldValues scene() const;
    Json toJson() const;
    std::string text() const { return toTidyText(toJson()); }

    // Changes gather until commit() makes one step of them.
    void setHead(Json head);
    void set(std::size_t index, Json object);
    std::size_t append(Json object);
    void erase(std::size_t index);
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
    std::shared_ptr<const Entry> entryFor(Json object) const;

    Schemas _schemas;
    State _state;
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
/// Replaces the member in any letter case, where it stands. A null value removes it.
void setMember(Json& object, std::string_view key, Json value);

} // namespace cogwick
