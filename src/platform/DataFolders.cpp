#include "platform/DataFolders.h"

#include "os/Host.h"

#include <SDL_filesystem.h>

#include <algorithm>
#include <cstdlib>
#include <fmt/format.h>
#include <memory>
#include <set>

namespace cogwick {
namespace {

std::filesystem::path takePath(char* fromSdl) {
    const std::unique_ptr<char, void (*)(void*)> text(fromSdl, SDL_free);
    return text ? text.get() : "";
}

std::filesystem::path besideTheProgram(const std::filesystem::path& path) {
    return (takePath(SDL_GetBasePath()) / path).lexically_normal();
}

bool isFile(const std::filesystem::path& path) {
    std::error_code error;
    return is_regular_file(path, error);
}

} // namespace

DataFolders::DataFolders(const std::filesystem::path& cogwicks,
                         std::vector<std::filesystem::path> own)
    : _cogwicks(besideTheProgram(COGWICK_BIN_TO_DATA)), _own(std::move(own)) {
    // From the program's own place if possible, so that an installed prefix can be moved.
    if (std::error_code error;
        _cogwicks.is_relative() || !is_directory(_cogwicks / "assets", error)) {
        _cogwicks = cogwicks;
    }
    std::ranges::transform(_own, _own.begin(), besideTheProgram);
}

std::filesystem::path DataFolders::find(const std::filesystem::path& relative) const {
    for (const std::filesystem::path& folder : _own) {
        if (isFile(folder / relative)) {
            return folder / relative;
        }
    }
    return (_own.empty() || isFile(_cogwicks / relative) ? _cogwicks : _own.front()) / relative;
}

bool DataFolders::has(const std::filesystem::path& relative) const {
    return isFile(find(relative));
}

std::vector<std::filesystem::path>
DataFolders::filesIn(const std::filesystem::path& relative) const {
    std::vector<std::filesystem::path> folders = _own;
    folders.push_back(_cogwicks);
    std::set<std::filesystem::path> files;
    for (const std::filesystem::path& folder : folders) {
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder / relative, error), end; entry != end;
             entry.increment(error)) {
            files.insert(find(relative / entry->path().filename()));
        }
    }
    return {files.begin(), files.end()};
}

bool DataFolders::isOwn(const std::filesystem::path& relative) const {
    return std::ranges::any_of(
        _own, [&](const std::filesystem::path& folder) { return isFile(folder / relative); });
}

std::filesystem::path DataFolders::picturePath(std::string_view name) {
    return fmt::format("assets/{}.svg", name);
}

std::filesystem::path DataFolders::font() const {
    return bundled(COGWICK_FONT);
}

std::filesystem::path DataFolders::fallbackFont() const {
    return bundled(COGWICK_FALLBACK_FONT);
}

// A checkout has no fonts of its own, and uses the system's.
bool DataFolders::isInstalled() const {
    std::error_code error;
    return is_directory(_cogwicks / "fonts", error);
}

std::filesystem::path DataFolders::bundled(const std::filesystem::path& systemFont) const {
    return isInstalled() ? _cogwicks / "fonts" / systemFont.filename() : systemFont;
}

bool DataFolders::isInstalledFile(const std::filesystem::path& path) const {
    std::error_code error;
    const std::filesystem::path inside =
        weakly_canonical(absolute(path, error), error)
            .lexically_relative(weakly_canonical(_cogwicks, error));
    return isInstalled() && !inside.empty() && *inside.begin() != "..";
}

std::filesystem::path userFolderFor(const std::string& name) {
    const char* chosen = std::getenv("COGWICK_HOME");
    return chosen != nullptr && *chosen != 0 ? chosen : os::userFolder(name);
}

} // namespace cogwick
