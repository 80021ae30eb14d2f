#pragma once

#include <filesystem>
#include <vector>

namespace cogwick {

/// Where a game's art, sound and levels are: in its own folders, or else in Cogwick's.
class DataFolders {
public:
    /// `cogwicks` is passed over if the program has Cogwick's data installed beside it. A relative
    /// path in `own` starts from the program's folder.
    explicit DataFolders(const std::filesystem::path& cogwicks,
                         std::vector<std::filesystem::path> own = {});

    /// The first file with that path, such as "levels/a.json". If there is none, where it belongs.
    std::filesystem::path find(const std::filesystem::path& relative) const;
    bool has(const std::filesystem::path& relative) const;
    /// Of all the folders with that path. Of two with one name, it is the one that find() gives.
    std::vector<std::filesystem::path> filesIn(const std::filesystem::path& relative) const;
    /// Whether the game brings that file itself.
    bool isOwn(const std::filesystem::path& relative) const;
    const std::vector<std::filesystem::path>& own() const { return _own; }
    /// The path within a data folder of a Sprite's picture.
    static std::filesystem::path picturePath(std::string_view name);
    std::filesystem::path picture(std::string_view name) const { return find(picturePath(name)); }

    std::filesystem::path font() const;
    std::filesystem::path fallbackFont() const;

    /// Whether it came with an installed Cogwick, and so must not be written.
    bool isInstalledFile(const std::filesystem::path& path) const;

private:
    bool isInstalled() const;
    std::filesystem::path bundled(const std::filesystem::path& systemFont) const;

    std::filesystem::path _cogwicks;
    std::vector<std::filesystem::path> _own;
};

/// For saves and settings: COGWICK_HOME, or else a folder of that name in the system's usual place.
/// Empty if there is none.
std::filesystem::path userFolderFor(const std::string& name);

} // namespace cogwick
