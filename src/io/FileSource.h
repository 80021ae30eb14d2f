#pragma once

#include "cogwick/core/DrawList.h"
#include "io/TextFile.h"

#include <map>
#include <set>

namespace cogwick {

/// Files in memory, by paths such as "art/sky.png".
using CarriedFiles = std::map<std::string, std::shared_ptr<const std::string>>;

/// Where a level finds the files that it names. Every such file is opened through this, so a
/// stranger's level can be kept to those that came with it.
class FileSource {
public:
    /// The whole disk.
    FileSource() = default;
    /// Only that folder. Neither "..", an absolute path nor a link leads out of it.
    static FileSource inFolder(const std::filesystem::path& folder);
    /// Only those files, as if they were in a folder at `root`.
    static FileSource carrying(CarriedFiles files, const std::filesystem::path& root);

    bool isOnDisk() const { return _carried == nullptr; }
    /// Whether it may be looked for. It need not be there.
    bool allows(const std::filesystem::path& path) const;
    bool has(const std::filesystem::path& path) const;
    /// For a file that it doesn't have.
    std::string whyNotThere(const std::filesystem::path& path) const;
    /// But not those in its folders.
    std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder) const;
    /// Of its files and its folders.
    std::set<std::string> namesIn(const std::filesystem::path& folder) const;
    /// Throws FileError, as readFileBytes() does.
    std::string read(const std::filesystem::path& path,
                     std::uintmax_t maxMebibytes = maxFileMebibytes) const;
    std::string readStart(const std::filesystem::path& path, std::size_t maxBytes) const;
    /// Not yet read or checked. Its path is empty if there is no such file.
    ImageFile image(const std::filesystem::path& path) const;

    static constexpr std::string_view outside = "it lies outside the folder that the level came in";

private:
    /// Throws FileError.
    void checkAllowed(const std::filesystem::path& path) const;
    const std::shared_ptr<const std::string>& carriedAt(const std::filesystem::path& path) const;

    std::filesystem::path _root; ///< Empty for the whole disk.
    std::shared_ptr<const CarriedFiles> _carried;
};

/// The path from `folder`, by their spelling alone. Empty if it doesn't lie within.
std::filesystem::path pathWithin(const std::filesystem::path& folder,
                                 const std::filesystem::path& path);

} // namespace cogwick
