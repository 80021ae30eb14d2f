#include "ui/save/StoredFile.h"

#include "level/Encoding.h"
#include "level/TextFile.h"
#include "level/ValueReader.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {

StoredFile::StoredFile(const std::filesystem::path& folder, std::string_view kind, int version,
                       Notify notify)
    : _path(folder.empty() ? folder : folder / fmt::format("{}.json", kind)), _kind(kind),
      _version(version), _notify(std::move(notify)) {}

bool StoredFile::load(const Reader& read) {
    constexpr std::uintmax_t maxMebibytes = 16;
    _inTheWay = false;
    std::error_code error;
    if (!exists(_path, error)) {
        return false;
    }
    std::string text;
    try {
        text = toUtf8(readFileBytes(_path, maxMebibytes));
    } catch (const FileError& failure) {
        setAside("damaged", fmt::format("can't be used ({})", failure.diagnostic().cause));
        return false;
    }
    Problems problems;
    if (const std::optional<JsonDocument> document = JsonDocument::parse(text, problems)) {
        ValueReader reader(problems);
        const std::optional<JsonValue> given = reader.required(document->root(), _kind);
        const std::optional<FieldValue> version =
            given ? reader.field(*given, {.kind = FieldKind::Integer, .range = {1, 1e18}})
                  : std::nullopt;
        if (version && std::get<double>(*version) > _version) {
            setAside("newer", "comes from a newer Cogwick");
            return false;
        }
        if (version) {
            read(document->root(), problems);
        }
    }
    if (problems.errorCount() > 0) {
        const std::vector<Diagnostic> found = problems.locate("", text);
        const Diagnostic& first = *std::ranges::find(found, Severity::Error, &Diagnostic::severity);
        setAside("damaged",
                 fmt::format("is damaged (line {}: {})", first.line,
                             first.path.empty() && first.cause.starts_with("not valid JSON")
                                 ? "not valid JSON"
                                 : first.cause));
    }
    return problems.errorCount() == 0;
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

void StoredFile::store(std::string_view text) {
    if (_path.empty()) {
        _notify("Nothing can be saved, because there is no folder for it. Set COGWICK_HOME.");
    } else if (!_inTheWay) {
        try {
            std::error_code error; // The write that follows reports it.
            create_directories(_path.parent_path(), error);
            writeFileSafely(_path, text);
        } catch (const FileError& failure) {
            _notify(fmt::format("Not saved. {}: {}", _path.string(), failure.diagnostic().cause));
        }
    }
}

} // namespace cogwick
