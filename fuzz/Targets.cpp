// A libFuzzer target for each reader. COGWICK_FUZZ names the one to run; scripts/fuzz sets it.

#include "cogwick/game/Player.h"
#include "cogwick/level/LevelReader.h"
#include "cogwick/replay/InputScript.h"
#include "image/ImageReader.h"
#include "io/Encoding.h"
#include "replay/Replayer.h"
#include "replay/RouteDriver.h"
#include "share/Pack.h"
#include "share/Zip.h"
#include "ui/save/SaveGame.h"
#include "ui/save/Settings.h"

#include <cstdlib>

namespace cogwick {
namespace {

constexpr int stepsToRun = 25;

void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "broken promise: %s\n", promise);
        std::abort();
    }
}

void checkDiagnostics(const std::vector<Diagnostic>& diagnostics, bool wasAccepted) {
    require(wasAccepted ==
                (std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) == 0),
            "a file is refused if and only if an error says why");
    for (const Diagnostic& diagnostic : diagnostics) {
        require(std::ranges::none_of(diagnostic.format(),
                                     [](unsigned char byte) { return byte < ' '; }),
                "a diagnostic is one line of plain text");
    }
}

void stepAndDraw(PlatformerGameScene& scene) {
    scene.updateWorld(stepsToRun * scene.stepDuration());
    DrawList list;
    list.begin(RectF::around(scene.player().position(), {26, 15}));
    scene.draw(list, 1);
    for (const auto& object : scene.objects()) {
        require(isFinite(object->rect().center), "no position is a NaN");
    }
}

// The format is told by content, so the four kinds of level differ only in their seeds.
void fuzzLevel(const std::string& bytes) {
    const ReadResult result =
        readLevel(bytes, COGWICK_SOURCE "/levels/tiled/fuzz", Catalogue::builtIn().schemas());
    checkDiagnostics(result.diagnostics, result.level != nullptr);
    if (result.level) {
        PlatformerGameScene scene(result.level);
        InputScript script =
            InputScript::fromText("5 right\n5 right jump fire\n5 dash\n10 left down", "");
        std::optional<RouteDriver> driver;
        scene.setInputSource(result.level->route ? static_cast<InputSource*>(&driver.emplace(scene))
                                                 : &script);
        stepAndDraw(scene);
    }
}

// A checksum would stop nearly every change to a zip, so a text is tried as the list of a sound
// one.
void fuzzPack(const std::string& bytes) {
    const auto carried = std::make_shared<const std::string>(bytes);
    const PackResult result = openZippedPack(
        bytes.starts_with("PK") ? bytes
                                : zipped({{"pack.json", carried}, {"a.json", carried}}, "pack"),
        "pack");
    for (const Pack::Entry& level : result.pack.allLevels()) {
        const ReadResult read = result.pack.read(level, Catalogue::builtIn());
        checkDiagnostics(read.diagnostics, read.level != nullptr);
    }
}

void fuzzImage(const std::string& bytes) {
    const ImageFile file{.path = bytes.starts_with('<') ? "input.svg" : "input.png",
                         .bytes = std::make_shared<const std::string>(bytes)};
    try {
        readImage(file);
    } catch (const ImageError& error) {
        require(*error.what() != 0, "an image is refused with a reason");
    }
}

void fuzzScript(const std::string& bytes) {
    InputScript script = InputScript::fromText(toUtf8(bytes), "script");
    checkDiagnostics(script.errors(), script.errors().empty());
    require(script.inputFor(script.length() + 1) == StepInput{}, "nothing is held after the end");
}

void fuzzRecording(const std::string& bytes) {
    const RecordingResult result =
        readRecording(bytes, "recording", Catalogue::builtIn().schemas());
    checkDiagnostics(result.diagnostics, result.recording.has_value());
    if (result.recording) {
        PlatformerGameScene scene(result.level);
        const Replayer replayer(scene, *result.recording);
        stepAndDraw(scene);
    }
}

template <auto Read>
auto readStored(const std::string& bytes)
    -> std::optional<decltype(Read(std::declval<JsonValue>(), std::declval<Problems&>()))> {
    Problems problems;
    const std::optional<JsonDocument> document = JsonDocument::parse(toUtf8(bytes), problems);
    if (!document) {
        return std::nullopt;
    }
    auto value = Read(document->root(), problems);
    return problems.errorCount() == 0 ? std::optional(std::move(value)) : std::nullopt;
}

template <auto Read>
void fuzzStored(const std::string& bytes) {
    if (const auto value = readStored<Read>(bytes)) {
        const std::string text = toText(*value);
        const auto again = readStored<Read>(text);
        require(again && toText(*again) == text, "what was read can be saved and read again");
    }
}

using Target = void (*)(const std::string& bytes);

Target chosenTarget() {
    const std::map<std::string_view, Target> targets{{"level", fuzzLevel},
                                                     {"agp", fuzzLevel},
                                                     {"tiled", fuzzLevel},
                                                     {"ldtk", fuzzLevel},
                                                     {"pack", fuzzPack},
                                                     {"image", fuzzImage},
                                                     {"script", fuzzScript},
                                                     {"recording", fuzzRecording},
                                                     {"save", fuzzStored<readSaveGame>},
                                                     {"settings", fuzzStored<readSettings>}};
    const char* name = std::getenv("COGWICK_FUZZ");
    require(name != nullptr && targets.contains(name), "COGWICK_FUZZ names a reader");
    return targets.at(name);
}

} // namespace
} // namespace cogwick

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const cogwick::Target target = cogwick::chosenTarget();
    target(std::string(data, data + size));
    return 0;
}
