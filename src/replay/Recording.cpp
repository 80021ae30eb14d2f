#include "replay/Recording.h"

#include "core/ByName.h"
#include "core/PlainText.h"
#include "io/Base64.h"
#include "io/Encoding.h"
#include "io/TextFile.h"
#include "level/SourcedLevel.h"
#include "level/ValueReader.h"
#include "os/Files.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace cogwick {
namespace {

/// In Command::Kind's order.
constexpr std::array<std::string_view, 14> commandNames{
    "force", "velocity",     "teleport", "freeze",   "kinematic", "gravity", "tuning",
    "spawn", "invulnerable", "giveUp",   "property", "layer",     "mask",    "drag"};
constexpr double maxSteps = 1e9;

std::string hex(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

/// So that an older Cogwick can play whatever it knows the words for.
int oldestFormatFor(const Recording& recording) {
    const Timeline& timeline = recording.timeline;
    const auto isHandsOn = [](const auto& entry) {
        return entry.second.kind > Command::Kind::GiveUp;
    };
    const auto grabs = [](const Timeline::Change& change) {
        return change.input.held.has(Action::Grab) || change.input.pressed.has(Action::Grab);
    };
    return !recording.images.empty()                           ? 4
           : std::ranges::any_of(timeline.commands, isHandsOn) ? 3
           : std::ranges::any_of(timeline.inputs, grabs)       ? 2
                                                               : 1;
}

class RecordingReader {
public:
    explicit RecordingReader(Problems& problems) : _problems(problems), _read(problems) {}

    Recording read(const JsonValue& root) {
        const std::optional<JsonValue> format = root.member("recording");
        if (!format) {
            _problems.error(root.place(), "this is not a recording; make one with --record");
            return {};
        }
        if (const std::int64_t version = whole(*format, 1, maxSteps); version > Recording::format) {
            _problems.error(
                format->place(),
                fmt::format("format {} is newer than this Cogwick, which reads format {}", version,
                            Recording::format));
            return {};
        }
        constexpr std::array<std::string_view, 11> keys{
            "images", "imageFolder", "recording", "backend", "simulation", "steps",
            "level",  "inputs",      "commands",  "hashes",  "finalHash"};
        const Members members = _read.members(root, keys).value_or(Members{});
        for (const std::string_view key : std::span(keys).subspan(2)) {
            _read.required(members, key, root);
        }
        return _problems.errorCount() == 0 ? readBody(members) : Recording{};
    }

private:
    Recording readBody(const Members& members) {
        Recording recording;
        recording.backend = _read.text(members.at("backend")).value_or("");
        recording.simulation = static_cast<int>(whole(members.at("simulation"), 1, maxSteps));
        recording.steps = whole(members.at("steps"), 0, maxSteps);
        recording.level = _read.text(members.at("level")).value_or("");
        if (const JsonValue* images = find(members, "images");
            images != nullptr && _read.expect(*images, JsonKind::Object)) {
            images->forEachMember([&](const JsonValue& name, const JsonValue& content) {
                recording.images[std::string(name.text())] = bytesOf(content);
            });
        }
        recording.finalHash = hash(members.at("finalHash"));
        forEachIn(members.at("hashes"),
                  [&](const JsonValue& each) { recording.hashes.push_back(hash(each)); });
        forEachIn(members.at("inputs"), [&](const JsonValue& each) { readInput(each, recording); });
        std::ranges::stable_sort(recording.timeline.inputs, {}, &Timeline::Change::step);
        forEachIn(members.at("commands"),
                  [&](const JsonValue& each) { readCommand(each, recording); });
        if (const std::int64_t expected = recording.steps / Recording::hashInterval + 1;
            std::ssize(recording.hashes) != expected) {
            _problems.error(members.at("hashes").place(),
                            fmt::format("{} steps need {} hashes, found {}", recording.steps,
                                        expected, recording.hashes.size()));
        }
        return recording;
    }

    std::shared_ptr<const std::string> bytesOf(const JsonValue& value) {
        std::optional<std::string> bytes = fromBase64(_read.text(value).value_or(""));
        if (!bytes) {
            _problems.error(value.place(), "expected base64");
        }
        return std::make_shared<const std::string>(std::move(bytes).value_or(""));
    }

    void forEachIn(const JsonValue& list, const std::function<void(const JsonValue&)>& visit) {
        if (_read.expect(list, JsonKind::List)) {
            list.forEachElement(visit);
        }
    }

    /// Empty after an error.
    std::vector<JsonValue> row(const JsonValue& value, std::size_t size) {
        std::vector<JsonValue> cells;
        if (value.kind() == JsonKind::List && value.size() == size) {
            value.forEachElement([&](const JsonValue& cell) { cells.push_back(cell); });
        } else {
            _problems.error(value.place(), fmt::format("expected a list of {}", size));
        }
        return cells;
    }

    /// Zero after an error.
    std::int64_t whole(const JsonValue& value, double min, double max) {
        const std::optional<FieldValue> number =
            _read.field(value, {.kind = FieldKind::Integer, .range = {min, max}});
        return number ? static_cast<std::int64_t>(std::get<double>(*number)) : 0;
    }

    std::uint64_t hash(const JsonValue& value) {
        const std::string digits = _read.text(value).value_or(hex(0));
        std::uint64_t parsed = 0;
        if (digits.size() != hex(0).size() ||
            std::from_chars(digits.data(), digits.data() + digits.size(), parsed, 16).ptr !=
                digits.data() + digits.size()) {
            _problems.error(value.place(), fmt::format("expected 16 hexadecimal digits, found {}",
                                                       inQuotes(digits)));
        }
        return parsed;
    }

    void readInput(const JsonValue& value, Recording& recording) {
        const auto actions = [&](const JsonValue& bits) {
            return ActionSet{
                static_cast<std::uint16_t>(whole(bits, 0, (1U << actionNames.size()) - 1))};
        };
        if (const std::vector<JsonValue> cells = row(value, 3); !cells.empty()) {
            recording.timeline.inputs.push_back(
                {whole(cells[0], 1, static_cast<double>(recording.steps)),
                 {actions(cells[1]), actions(cells[2])}});
        }
    }

    void readCommand(const JsonValue& value, Recording& recording) {
        const std::vector<JsonValue> cells = row(value, 6);
        const std::optional<std::string> kind =
            cells.empty() ? std::nullopt : _read.choice(cells[1], commandNames, "command");
        if (kind) {
            const Command command{byName<Command::Kind>(commandNames, *kind),
                                  static_cast<ObjectId>(whole(cells[2], 0, UINT32_MAX)),
                                  _read.pair(cells[3]).value_or(Vec2{}),
                                  toFloat(_read.number(cells[4]).value_or(0)),
                                  _read.text(cells[5]).value_or("")};
            recording.timeline.commands.emplace(
                whole(cells[0], 1, static_cast<double>(recording.steps)), command);
        }
    }

    Problems& _problems;
    ValueReader _read;
};

/// Before format 4, a recording had only the way to its images, from its own folder or from "~".
std::filesystem::path imageFolderOf(const JsonValue& way, const std::filesystem::path& file) {
    const std::string_view text = way.kind() == JsonKind::Text ? way.text() : "";
    const char* home = std::getenv(os::homeVariable);
    return text.starts_with("~/") && home != nullptr ? std::filesystem::path(home) / text.substr(2)
                                                     : file.parent_path() / text;
}

} // namespace

std::optional<std::uint64_t> Recording::hashAt(std::int64_t step) const {
    if (step == steps) {
        return finalHash;
    }
    return step < steps && step % hashInterval == 0
               ? std::optional(hashes.at(static_cast<std::size_t>(step / hashInterval)))
               : std::nullopt;
}

std::string Recording::reasonsToDiffer() const {
    std::vector<std::string> reasons;
    if (backend != backendVersion()) {
        reasons.push_back(fmt::format(
            "it was recorded on Box2D {} and this is {}, whose solver gives other results",
            shortened(backend, 20), backendVersion()));
    }
    if (simulation != simulationVersion) {
        reasons.push_back(fmt::format(
            "it was recorded with simulation version {} and this is {}, whose rules differ",
            simulation, simulationVersion));
    }
    return fmt::to_string(fmt::join(reasons, "; "));
}

std::string toText(const Recording& recording) {
    using Json = nlohmann::ordered_json;
    Json inputs = Json::array();
    for (const auto& [step, input] : recording.timeline.inputs) {
        inputs.push_back({step, input.held.bits, input.pressed.bits});
    }
    Json commands = Json::array();
    for (const auto& [step, command] : recording.timeline.commands) {
        commands.push_back({step,
                            commandNames.at(static_cast<std::size_t>(command.kind)),
                            command.object,
                            {command.vector.x, command.vector.y},
                            command.number,
                            command.text});
    }
    Json hashes = Json::array();
    for (const std::uint64_t hash : recording.hashes) {
        hashes.push_back(hex(hash));
    }
    Json whole{{"recording", oldestFormatFor(recording)},
               {"backend", recording.backend},
               {"simulation", recording.simulation},
               {"steps", recording.steps},
               {"level", recording.level},
               {"inputs", inputs},
               {"commands", commands},
               {"hashes", hashes},
               {"finalHash", hex(recording.finalHash)}};
    for (const auto& [name, bytes] : recording.images) {
        whole["images"][name] = toBase64(*bytes);
    }
    return whole.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

RecordingResult readRecording(std::string bytes, const std::string& fileName,
                              const Schemas& schemas) {
    const std::string text = toUtf8(std::move(bytes));
    Problems problems;
    const std::optional<JsonDocument> document = JsonDocument::parse(text, problems);
    Recording recording = document ? RecordingReader(problems).read(document->root()) : Recording{};
    RecordingResult result{.diagnostics = problems.locate(fileName, text)};
    if (!document) {
        result.diagnostics.front().cause.insert(0, "the recording is cut short or damaged: ");
    }
    if (problems.errorCount() > 0) {
        return result;
    }
    const std::optional<JsonValue> way = document->root().member("imageFolder");
    const std::filesystem::path folder =
        way ? imageFolderOf(*way, fileName) : std::filesystem::path(fileName);
    ReadResult level =
        readLevel(recording.level, (folder / "level").string(), schemas,
                  way ? FileSource() : FileSource::carrying(recording.images, folder));
    for (Diagnostic& diagnostic : level.diagnostics) {
        diagnostic.file = fileName + " (its level)";
    }
    result.diagnostics.insert(result.diagnostics.end(), level.diagnostics.begin(),
                              level.diagnostics.end());
    if (const std::string reasons = recording.reasonsToDiffer(); !reasons.empty()) {
        result.diagnostics.push_back({.severity = Severity::Warning,
                                      .file = fileName,
                                      .cause = "the replay may differ: " + reasons});
    }
    if (level.level) {
        result.level = level.level;
        result.recording = std::move(recording);
    }
    return result;
}

RecordingResult readRecordingFile(const std::filesystem::path& path, const Schemas& schemas) {
    // The largest level, with all of it escaped, and more.
    constexpr std::uintmax_t maxMebibytes = 160;
    return readRecording(readFileBytes(path, maxMebibytes), path.string(), schemas);
}

} // namespace cogwick
