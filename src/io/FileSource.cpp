#include "io/FileSource.h"

#include "cogwick/io/Diagnostic.h"
#include "io/FileDraft.h"

#include <algorithm>
#include <fmt/format.h>

namespace cogwick {

std::filesystem::path pathWithin(const std::filesystem::path& folder,
                                 const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path way =
        absolute(path, error)
            .lexically_normal()
            .lexically_relative(absolute(folder / ".", error).lexically_normal());
    return way.empty() || *way.begin() == ".." ? "" : way;
}

FileSource FileSource::inFolder(const std::filesystem::path& folder) {
    FileSource source;
    source._root = folder / ".";
    return source;
}

FileSource FileSource::carrying(CarriedFiles files, const std::filesystem::path& root) {
    FileSource source = inFolder(root);
    source._carried = std::make_shared<const CarriedFiles>(std::move(files));
    return source;
}

// The spelling comes first, since even to ask about a path can make Windows call another machine.
bool FileSource::allows(const std::filesystem::path& path) const {
    return _root.empty() ||
           (!pathWithin(_root, path).empty() &&
            (!isOnDisk() || !pathWithin(resolvedPath(_root), resolvedPath(path)).empty()));
}

bool FileSource::has(const std::filesystem::path& path) const {
    std::error_code error;
    return allows(path) &&
           (isOnDisk() ? is_regular_file(path, error)
                       : _carried->contains(pathWithin(_root, path).generic_string()));
}

std::vector<std::filesystem::path> FileSource::filesIn(const std::filesystem::path& folder) const {
    if (isOnDisk()) {
        return entriesOf(folder / ".");
    }
    std::vector<std::filesystem::path> files;
    for (const auto& [name, bytes] : *_carried) {
        if (const std::filesystem::path way = pathWithin(folder, _root / name);
            !way.empty() && !way.has_parent_path()) {
            files.push_back(folder / way);
        }
    }
    return files;
}

std::set<std::string> FileSource::namesIn(const std::filesystem::path& folder) const {
    std::set<std::string> names;
    if (!isOnDisk()) {
        for (const auto& [name, bytes] : *_carried) {
            if (const std::filesystem::path way = pathWithin(folder, _root / name); !way.empty()) {
                names.insert(way.begin()->string());
            }
        }
    } else if (allows(folder / ".")) {
        for (const std::filesystem::path& entry : entriesOf(folder / ".")) {
            names.insert(entry.filename().string());
        }
    }
    return names;
}

std::string FileSource::whyNotThere(const std::filesystem::path& path) const {
    const bool hasAccents = std::ranges::any_of(path.filename().string(),
                                                [](unsigned char byte) { return byte >= 0x80; });
    return !allows(path) ? std::string(outside)
           : hasAccents ? "there is no such file; a Mac may spell an accent in another way, so try "
                          "a plain name"
                        : "there is no such file";
}

void FileSource::checkAllowed(const std::filesystem::path& path) const {
    if (!allows(path)) {
        throw FileError(path.string(), std::string(outside));
    }
}

const std::shared_ptr<const std::string>&
FileSource::carriedAt(const std::filesystem::path& path) const {
    const auto found = _carried->find(pathWithin(_root, path).generic_string());
    if (found == _carried->end()) {
        throw FileError(path.string(), whyNotThere(path));
    }
    return found->second;
}

std::string FileSource::read(const std::filesystem::path& path, std::uintmax_t maxMebibytes) const {
    checkAllowed(path);
    if (isOnDisk()) {
        return readFileBytes(path, maxMebibytes);
    }
    const std::string& bytes = *carriedAt(path);
    checkFileSize(path, bytes.size(), maxMebibytes);
    return bytes;
}

std::string FileSource::readStart(const std::filesystem::path& path, std::size_t maxBytes) const {
    checkAllowed(path);
    return isOnDisk() ? readFileStart(path, maxBytes) : carriedAt(path)->substr(0, maxBytes);
}

ImageFile FileSource::image(const std::filesystem::path& path) const {
    const std::hash<std::string> hash;
    if (!has(path)) {
        return {};
    }
    if (isOnDisk()) {
        const os::FileStamp stamp = os::stampOf(path);
        return {.path = path.string(),
                .identity = hash(fmt::format("{} {} {} {}", path.string(), stamp.identity,
                                             stamp.size, stamp.changed))};
    }
    return {.path = path.string(), .identity = hash(*carriedAt(path)), .bytes = carriedAt(path)};
}

} // namespace cogwick
