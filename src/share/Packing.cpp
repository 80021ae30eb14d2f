#include "share/Packing.h"

#include "core/PlainText.h"
#include "io/Encoding.h"
#include "level/Portable.h"
#include "share/Zip.h"

#include <algorithm>
#include <set>

namespace cogwick {
namespace {

std::shared_ptr<const std::string> carried(std::string bytes) {
    return std::make_shared<const std::string>(std::move(bytes));
}

bool givesCredit(const std::filesystem::path& file) {
    constexpr std::array names{"readme", "license", "licence", "credits", "copying"};
    return std::ranges::any_of(
        names, [&](const char* name) { return sameWord(file.stem().string(), name); });
}

ReadResult soundLevel(const Pack& pack, const Pack::Entry& level, const Catalogue& catalogue) {
    ReadResult read = pack.read(level, catalogue);
    if (!read.level) {
        throw FileError(firstError(read));
    }
    return read;
}

} // namespace

CarriedFiles filesOf(const Pack& pack, const Catalogue& catalogue) {
    std::vector<std::filesystem::path> wanted{pack.folder / Pack::listName};
    for (const Pack::Entry& level : pack.allLevels()) {
        wanted.push_back(level.file);
        std::ranges::copy(soundLevel(pack, level, catalogue).files, std::back_inserter(wanted));
    }
    std::set<std::filesystem::path> folders;
    for (const std::filesystem::path& file : wanted) {
        if (pack.source.has(file)) {
            folders.insert(file.parent_path());
        }
    }
    for (const std::filesystem::path& folder : folders) {
        std::ranges::copy_if(pack.source.filesIn(folder), std::back_inserter(wanted), givesCredit);
    }
    CarriedFiles files;
    std::uintmax_t total = 0;
    for (const std::filesystem::path& file : wanted) {
        const std::string name = pathWithin(pack.folder, file).generic_string();
        // What is missing was warned of as its level was read.
        if (!files.contains(name) && pack.source.has(file)) {
            files[name] = carried(pack.source.read(file, maxZipMebibytes));
            checkZipLimits(pack.folder.string(), files.size(), total += files[name]->size());
        }
    }
    return files;
}

CarriedFiles filesOf(const std::string& name, const std::vector<LevelToPack>& levels,
                     const Catalogue& catalogue) {
    CarriedFiles files;
    Json list{{"pack", Pack::format}, {"name", name}, {"levels", Json::array()}};
    for (const auto& [fileName, level] : levels) {
        const std::string path = fileName == Pack::listName ? "the-" + fileName : toUtf8(fileName);
        files[path] =
            carried(toTidyText(portableLevel(*level, catalogue.schemas(), keepAmong(files))));
        list["levels"].push_back(path);
    }
    files[std::string(Pack::listName)] = carried(toTidyText(list));
    return files;
}

std::string packed(const CarriedFiles& files, const std::string& fileName,
                   const Catalogue& catalogue) {
    std::string bytes = zipped(files, fileName);
    const Pack pack = openZippedPack(bytes, fileName).value();
    for (const Pack::Entry& level : pack.allLevels()) {
        soundLevel(pack, level, catalogue); // Throws if it doesn't read from the zip alone.
    }
    return bytes;
}

} // namespace cogwick
