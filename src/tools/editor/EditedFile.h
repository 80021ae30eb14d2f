#pragma once

#include "level/LevelDocument.h"
#include "share/Library.h"
#include "ui/Game.h"

namespace cogwick {

/// The file that the editor works on, and all that keeps its contents from being lost.
class EditedFile {
public:
    struct Autosave {
        LevelDocument::State state;
        bool isStale; ///< The file has changed since that work began.
    };

    /// There need be no such file yet. Throws FileError if there is one that can't be edited.
    /// `part` is as for readLevel().
    EditedFile(const std::filesystem::path& path, const Game& game, std::string_view part);

    /// Where a save goes. For an imported level, that is a new file beside it, and for an installed
    /// one, a new file in the user's folder.
    const std::filesystem::path& path() const { return _path; }
    /// The document's images are found from this name's folder, wherever it is saved.
    const std::string& baseName() const { return _baseName; }
    std::filesystem::path folder() const { return std::filesystem::path(_baseName).parent_path(); }
    /// The file as it was opened.
    LevelDocument document() const { return parse(_openedText); }
    bool exists() const { return _onDisk.has_value(); }
    /// It was there, and has been deleted.
    bool hasVanished() const;

    /// Whether there is a file there that isn't meant to be written. A save could still replace it,
    /// since it renames a new file over the old.
    static bool isReadOnly(const std::filesystem::path& target);
    /// Whether saving there would overwrite something that the editor hasn't seen.
    bool wouldOverwrite(const std::filesystem::path& target) const;
    /// What a save there would write.
    std::string textFor(const LevelDocument& document, const std::filesystem::path& target) const;
    /// Whatever it overwrites unseen, or with comments, is kept as a backup. Returns what to tell
    /// the author. Throws FileError.
    std::string save(const LevelDocument& document, const std::filesystem::path& target);
    /// What the file now holds. Throws FileError.
    LevelDocument::State reload();

    /// Throws FileError.
    void autosave(const LevelDocument& document) const;
    /// What an editor that ended without saving left behind.
    std::optional<Autosave> autosaved() const;
    /// Makes the next save treat what is in the file as someone else's change.
    void forgetContents() { _onDisk = ""; }
    void dropAutosave() const;

private:
    LevelDocument parse(const std::string& text) const;
    std::filesystem::path autosavePath() const { return autosaveFileFor(_path, _userFolder); }
    std::string fingerprint() const;

    std::filesystem::path _path;
    std::string _baseName;
    std::filesystem::path _userFolder;
    Schemas _schemas;
    std::string _openedText;
    std::optional<std::string> _onDisk; ///< The bytes last read from `_path` or written to it.
};

} // namespace cogwick
