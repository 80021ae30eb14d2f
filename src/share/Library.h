#pragma once

#include "level/LevelWriter.h"
#include "share/Pack.h"

namespace cogwick {

/// What a player has made and been given: the levels/ and packs/ beside the saves. Whatever changes
/// a file throws FileError.
class Library {
public:
    /// `userFolder` may be empty, and then nothing can be kept.
    Library(std::filesystem::path userFolder, const Catalogue& catalogue)
        : _folder(std::move(userFolder)), _catalogue(catalogue) {}

    /// The latest changed comes first.
    std::vector<std::filesystem::path> levels() const;
    std::vector<std::filesystem::path> deletedLevels() const;
    bool holds(const std::filesystem::path& level) const;
    /// Where a new level goes. If an editor ended before it first saved one, it is that one's
    /// place.
    std::filesystem::path newLevelFile() const;

    // These return the file that they make.

    /// With copies of its images and music.
    std::filesystem::path add(const Level& level, const std::string& name) const;
    /// Of one of levels(), faults and all.
    std::filesystem::path copy(const std::filesystem::path& level, const std::string& name) const;
    static std::filesystem::path moveToDeleted(const std::filesystem::path& level);
    static std::filesystem::path restore(const std::filesystem::path& deleted);
    /// A level or a pack, for good.
    void remove(const std::filesystem::path& file) const;
    /// Changes the name within it, and not the file's.
    static void rename(const std::filesystem::path& level, const std::string& name);

    struct Installed {
        Pack pack;
        bool isUpdate;
    };
    std::vector<std::filesystem::path> packs() const;
    /// From a zip or a folder, once all of it has been read without an error. It replaces any of
    /// the same name.
    Installed install(const std::filesystem::path& pack) const;
    /// Where the pack of that name is, or would be.
    std::filesystem::path packFile(const std::string& name) const;
    /// Where a pack that has been made in the game is put.
    std::filesystem::path outboxFile(std::string_view name) const;

private:
    /// No other level has it, had it until it was deleted, or has an autosave for it.
    std::filesystem::path freeLevelFile(std::string_view name) const;
    std::filesystem::path levelFile(std::string_view name, int number) const;
    std::vector<std::filesystem::path> filesIn(const char* folder,
                                               std::string_view extension) const;
    std::filesystem::path madeFolder(const char* name) const;

    std::filesystem::path _folder;
    const Catalogue& _catalogue;
};

/// Where the editor keeps unsaved work on a level, wherever that is.
std::filesystem::path autosaveFileFor(const std::filesystem::path& level,
                                      const std::filesystem::path& userFolder);

/// By which a save knows one of the player's own levels. It goes by what is played, so a best time
/// outlasts a new name or route, but not a moved platform.
std::string saveNameOf(const Level& level);

/// The level's own name, or else its file's.
std::string titleOf(const Level* level, const std::filesystem::path& file);

} // namespace cogwick
