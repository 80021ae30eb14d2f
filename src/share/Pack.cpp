#include "share/Pack.h"

#include "core/PlainText.h"
#include "game/scene/Flaws.h"
#include "io/Encoding.h"
#include "level/FileResemblance.h"
#include "level/Prefab.h"
#include "level/ValueReader.h"
#include "share/Zip.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace cogwick {
namespace {

constexpr std::size_t mostLevels = 500;
constexpr std::size_t mostWorlds = 4; // As many as the map shows.
constexpr double mostLevelsInAWorld = 8;
constexpr std::size_t mostEndingLines = 30;

class ListReader {
public:
    /// `locate` completes an entry, and returns what is wrong with it, if anything is.
    using Locate = std::function<std::string(Pack::Entry&)>;

    ListReader(Problems& problems, const Locate& locate)
        : _problems(problems), _read(problems), _locate(locate) {}

    void read(const JsonValue& root, Pack& pack) {
        // "campaign" is the format's key in the list of a game made before there were packs.
        constexpr std::array<std::string_view, 7> keys{"worlds", "pack",       "name",    "levels",
                                                       "ending", "playground", "campaign"};
        const std::optional<Members> members = _read.members(root, keys);
        if (!members || isTooNew(find(*members, "pack")) || isTooNew(find(*members, "campaign"))) {
            return;
        }
        readText(find(*members, "name"), pack.name);
        forEachIn(_read.required(*members, "levels", root), mostLevels,
                  [&](const JsonValue& element) {
                      if (std::optional<Pack::Entry> entry = readEntry(element)) {
                          pack.levels.push_back(std::move(*entry));
                      }
                  });
        if (const JsonValue* worlds = find(*members, "worlds")) {
            readWorlds(*worlds, pack);
        }
        if (const JsonValue* playground = find(*members, "playground")) {
            pack.playground = readEntry(*playground);
        }
        if (const JsonValue* ending = find(*members, "ending")) {
            readEnding(*ending, pack.ending);
        }
    }

private:
    bool isTooNew(const JsonValue* format) {
        const double number = format != nullptr ? _read.number(*format).value_or(0) : 0;
        if (number > Pack::format) {
            _problems.error(
                format->place(),
                fmt::format("format {} is newer than this Cogwick, which reads format {}", number,
                            Pack::format));
        }
        return number > Pack::format;
    }

    std::optional<Pack::Entry> readEntry(const JsonValue& value) {
        const std::optional<std::string> text = shortText(value);
        if (!text) {
            return std::nullopt;
        }
        Pack::Entry entry{pathFromLevel(*text, "")};
        const std::string fault = _locate(entry);
        if (!fault.empty()) {
            _problems.error(value.place(), fmt::format("{}: {}", inQuotes(*text), fault));
        }
        return entry;
    }

    void readWorlds(const JsonValue& list, Pack& pack) {
        static const std::vector<FieldSpec> table{
            {.key = "name", .kind = FieldKind::Text, .required = true},
            {.key = "levels",
             .kind = FieldKind::Integer,
             .required = true,
             .range = {1, mostLevelsInAWorld}},
            {.key = "embers", .kind = FieldKind::Integer, .fallback = 0.0, .range = {0, 1000}},
            {.key = "epilogue", .kind = FieldKind::Text, .fallback = std::string()}};
        const std::size_t listed = pack.levels.size();
        std::size_t held = 0;
        forEachIn(&list, mostWorlds, [&](const JsonValue& element) {
            FieldValues values(table);
            const std::optional<Members> members = _read.fields(element, values, {"extra"});
            if (!members || !values.has("name") || !values.has("levels")) {
                return;
            }
            Pack::World& world = pack.worlds.emplace_back(
                Pack::World{.name = values.text("name"),
                            .first = held,
                            .count = static_cast<std::size_t>(values.integer("levels")),
                            .embers = values.integer("embers"),
                            .epilogue = values.text("epilogue")});
            held += world.count;
            const JsonValue* extra = find(*members, "extra");
            if (std::optional<Pack::Entry> entry =
                    extra != nullptr ? readEntry(*extra) : std::nullopt) {
                world.extra = pack.levels.size();
                pack.levels.push_back(std::move(*entry));
            }
        });
        if (held != listed) {
            _problems.error(
                list.place(),
                fmt::format("the worlds hold {} levels, but {} are listed", held, listed));
            pack.worlds.clear();
            pack.levels.resize(listed);
        }
    }

    void readEnding(const JsonValue& value, Pack::Ending& ending) {
        constexpr std::array<std::string_view, 3> keys{"button", "title", "lines"};
        const Members members = _read.members(value, keys).value_or(Members{});
        readText(find(members, "button"), ending.button);
        readText(find(members, "title"), ending.title);
        if (const JsonValue* lines = find(members, "lines")) {
            ending.lines.clear();
            forEachIn(lines, mostEndingLines,
                      [&](const JsonValue& line) { readText(&line, ending.lines.emplace_back()); });
        }
    }

    std::optional<std::string> shortText(const JsonValue& value) {
        const std::optional<FieldValue> text = _read.field(value, {.kind = FieldKind::Text});
        return text ? std::optional(std::get<std::string>(*text)) : std::nullopt;
    }

    void readText(const JsonValue* value, std::string& text) {
        if (value != nullptr) {
            text = shortText(*value).value_or(text);
        }
    }

    void forEachIn(const JsonValue* list, std::size_t longest,
                   const std::function<void(const JsonValue&)>& visit) {
        if (list == nullptr || !_read.expect(*list, JsonKind::List)) {
            return;
        }
        if (list->size() > longest) {
            return _problems.error(list->place(), fmt::format("has {} entries; the limit is {}",
                                                              list->size(), longest));
        }
        list->forEachElement(visit);
    }

    Problems& _problems;
    ValueReader _read;
    const Locate& _locate;
};

PackResult readList(std::string bytes, const std::string& fileName,
                    const ListReader::Locate& locate) {
    const std::string text = toUtf8(std::move(bytes));
    Problems problems;
    PackResult result;
    if (const std::optional<JsonDocument> document = JsonDocument::parse(text, problems)) {
        ListReader(problems, locate).read(document->root(), result.pack);
    }
    result.diagnostics = problems.locate(fileName, text);
    return result;
}

PackResult readPackIn(const FileSource& source, const std::filesystem::path& list) {
    const std::filesystem::path folder = list.parent_path();
    std::set<std::string> listed;
    PackResult result =
        readList(source.read(list), list.string(), [&](Pack::Entry& entry) -> std::string {
            entry.file = folder / entry.listed;
            if (!source.has(entry.file)) {
                return source.whyNotThere(entry.file);
            }
            return listed.insert(entry.listed).second ? "" : "it is listed twice";
        });
    Pack& pack = result.pack;
    pack.folder = folder;
    pack.source = source;
    pack.name = trimmed(pack.name);
    for (Pack::Entry& level : pack.levels) {
        level.saveName = fmt::format("pack:{}/{}", pack.name, level.listed);
    }
    if (std::ranges::count(result.diagnostics, Severity::Error, &Diagnostic::severity) == 0 &&
        (pack.name.empty() || pack.levels.empty())) {
        result.diagnostics.push_back(
            {.file = list.string(),
             .cause = pack.name.empty() ? R"(a pack needs a "name", by which saves know it)"
                                        : R"(a pack needs at least one of "levels")"});
    }
    return result;
}

/// People zip a folder as often as what is in it.
std::filesystem::path listAmong(const CarriedFiles& files, const std::string& fileName) {
    std::vector<std::filesystem::path> inFolders;
    for (const auto& [name, bytes] : files) {
        if (name == Pack::listName) {
            return name;
        }
        if (std::ranges::count(name, '/') == 1 &&
            std::filesystem::path(name).filename() == Pack::listName) {
            inFolders.emplace_back(name);
        }
    }
    if (inFolders.size() != 1) {
        throw FileError(fileName, inFolders.empty()
                                      ? "this zip is no pack, since it has no pack.json"
                                      : "this zip has several packs; zip each by itself");
    }
    return inFolders.front();
}

} // namespace

std::vector<Pack::Entry> Pack::allLevels() const {
    std::vector<Entry> all = levels;
    if (playground) {
        all.push_back(*playground);
    }
    return all;
}

ReadResult Pack::read(const Entry& level, const Catalogue& catalogue) const {
    return readPlayableLevel(level.file, catalogue, source);
}

std::optional<std::size_t> Pack::stageOf(const std::filesystem::path& file) const {
    for (std::size_t stage = 0; stage < levels.size(); ++stage) {
        if (std::error_code error; equivalent(file, levels[stage].file, error)) {
            return stage;
        }
    }
    return std::nullopt;
}

const Pack& PackResult::value() const {
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != diagnostics.end()) {
        throw FileError(*error);
    }
    return pack;
}

bool isPack(const std::filesystem::path& path) {
    std::error_code error;
    if (is_directory(path, error)) {
        return exists(symlink_status(path / Pack::listName, error));
    }
    try {
        return sameWord(path.extension().string(), Pack::extension) ||
               (is_regular_file(path, error) &&
                (readFileStart(path, 2) == "PK" ||
                 (path.filename() == Pack::listName &&
                  resemblanceOf(readFileBytes(path)) != Resemblance::Level)));
    } catch (const FileError&) {
        return false; // Whoever opens it as a level says why it can't be read.
    }
}

PackResult openPack(const std::filesystem::path& path) {
    try {
        std::error_code error;
        const std::filesystem::path list = is_directory(path, error) ? path / Pack::listName : path;
        return list.filename() == Pack::listName
                   ? readPackIn(FileSource::inFolder(list.parent_path()), list)
                   : openZippedPack(readFileBytes(path, maxZipMebibytes), path.string());
    } catch (const FileError& error) {
        return {.diagnostics = {error.diagnostic()}};
    }
}

PackResult openZippedPack(std::string bytes, const std::string& fileName) {
    try {
        CarriedFiles files = unzipped(std::move(bytes), fileName);
        const std::filesystem::path list = fileName / listAmong(files, fileName);
        return readPackIn(FileSource::carrying(std::move(files), fileName), list);
    } catch (const FileError& error) {
        return {.diagnostics = {error.diagnostic()}};
    }
}

PackResult readLevelList(std::string bytes, const std::string& fileName) {
    return readList(std::move(bytes), fileName, [](Pack::Entry& /*entry*/) { return ""; });
}

} // namespace cogwick
