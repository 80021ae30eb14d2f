#include "ui/save/StoredFile.h"

#include "io/Encoding.h"
#include "io/FileLock.h"
#include "io/JsonSalvage.h"
#include "io/TextFile.h"
#include "level/ValueReader.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {

StoredFile::StoredFile(const std::filesystem::path& folder, std::string_view kind, int version,
                       Notify notify)
    : _path(pathOf(folder, kind)), _kind(kind), _version(version), _notify(std::move(notify)) {}

std::filesystem::path StoredFile::pathOf(const std::filesystem::path& folder,
                                         std::string_view kind) {
    return folder.empty() ? folder : folder / fmt::format("{}.json", kind);
}

void StoredFile::load(const Reader& read) {
    constexpr std::uintmax_t maxMebibytes = 16;
    _inTheWay = false;
    _hasErrors = false;
    std::error_code error;
    if (!exists(_path, error)) {
        return;
    }
    std::string text;
    try {
        text = toUtf8(readFileBytes(_path, maxMebibytes));
    } catch (const FileError& failure) {
        setAside("damaged", fmt::format("can't be used ({})", failure.diagnostic().cause));
        return;
    }
    Problems problems;
    ValueReader reader(problems);
    const std::optional<JsonDocument> document = salvageJson(text, problems);
    if (!document || !reader.expect(document->root(), JsonKind::Object)) {
        const Diagnostic first = problems.locate("", text).front();
        setAside("damaged", fmt::format("is damaged (line {}: {})", first.line, first.cause));
        return;
    }
    const std::optional<JsonValue> given = reader.required(document->root(), _kind);
    const std::optional<FieldValue> version =
        given ? reader.field(*given, {.kind = FieldKind::Integer, .range = {1, 1e18}})
              : std::nullopt;
    if (version && std::get<double>(*version) > _version) {
        setAside("newer", "comes from a newer Cogwick");
        return;
    }
    read(document->root(), problems);
    _hasErrors = problems.errorCount() > 0;
    tellOf(problems.locate("", text));
}

void StoredFile::tellOf(const std::vector<Diagnostic>& faults) {
    constexpr std::size_t mostTold = 12; // Each stays on the screen for some seconds.
    const auto tell = [this](const std::string& message) {
        if (_told.insert(message).second) {
            _notify(message);
        }
    };
    for (const Diagnostic& fault : std::span(faults).first(std::min(faults.size(), mostTold))) {
        tell(fmt::format("{}, line {}: {}{}. The rest of the file is used.", _path.string(),
                         fault.line, fault.path.empty() ? "" : fault.path + ": ", fault.cause));
    }
    if (faults.size() > mostTold) {
        tell(fmt::format("{} has more faults than these.", _path.string()));
    }
}

void StoredFile::setAside(std::string_view suffix, const std::string& reason) {
    std::error_code error;
    std::filesystem::path aside;
    for (int number = 1; aside.empty() || exists(symlink_status(aside, error)); ++number) {
        aside = fmt::format("{}.{}-{}", _path.string(), suffix, number);
    }
    rename(_path, aside, error);
    _inTheWay = static_cast<bool>(error);
    _notify(fmt::format(
        "{} {}. {}", _path.string(), reason,
        _inTheWay ? fmt::format("It can't be moved ({}), so nothing will be saved in its place.",
                                error.message())
                  : fmt::format("It is kept as {}, and the game goes on without it.",
                                aside.filename().string())));
}

bool StoredFile::update(const Reader& read, const std::function<std::string()>& write) {
    constexpr std::chrono::seconds patience{3}; // The other game may be stopped in a debugger.
    if (_path.empty()) {
        _notify("Nothing can be saved, because there is no folder for it. Set COGWICK_HOME.");
        return false;
    }
    std::error_code error; // The write that follows reports it.
    create_directories(_path.parent_path(), error);
    const FileLock lock(_path.parent_path(), patience);
    load(read);
    if (_inTheWay) {
        return false;
    }
    try {
        if (_hasErrors) {
            _notify(fmt::format("{} is written again without its faults. What it held is in {}.",
                                _path.string(), keepBackup(_path).filename().string()));
        }
        writeFileSafely(_path, write());
        return true;
    } catch (const FileError& failure) {
        _notify(fmt::format("Not saved. {}: {}", _path.string(), failure.diagnostic().cause));
        return false;
    }
}

} // namespace cogwick
