#include "game/scene/Flaws.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "io/JsonDocument.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace cogwick {
namespace {

// Each takes a look at all that is above or below it, so a huge level is only sampled.
constexpr std::size_t mostExamined = 5000;
constexpr std::size_t mostFlaws = 100;

/// The names that any object refers to.
std::set<std::string_view> targetsIn(const Level& level) {
    std::set<std::string_view> targets;
    for (const LevelObject& object : level.objects) {
        for (const FieldSpec& field : object.table()) {
            if (field.kind == FieldKind::Reference) {
                targets.insert(object.names(field.key).begin(), object.names(field.key).end());
            }
        }
    }
    return targets;
}

/// By the index of their object in the level.
using Causes = std::map<std::size_t, std::string>;

std::vector<Diagnostic> located(const Causes& causes, Severity severity, const ReadResult& read,
                                const std::string& fileName) {
    if (read.imported || causes.empty()) { // Its objects are ours, and have no line in the file.
        std::vector<Diagnostic> found;
        for (const auto& [index, cause] : causes) {
            found.push_back({.severity = severity, .file = fileName, .cause = cause});
        }
        return found;
    }
    const std::string& text = read.level->text();
    Problems problems;
    const JsonDocument document = JsonDocument::parse(text, problems).value();
    std::multimap<std::size_t, std::string> byEntry;
    for (const auto& [object, cause] : causes) {
        byEntry.emplace(read.entries.at(object), cause);
    }
    std::size_t index = 0;
    document.root().member("objects").value().forEachElement([&](const JsonValue& entry) {
        for (auto cause = byEntry.lower_bound(index); cause != byEntry.upper_bound(index);
             ++cause) {
            problems.warning(entry.place(), cause->second);
        }
        ++index;
    });
    std::vector<Diagnostic> found = problems.locate(fileName, text);
    for (Diagnostic& diagnostic : found) {
        diagnostic.severity = severity;
    }
    return found;
}

bool isOwn(const LevelObject& object, const Catalogue& catalogue) {
    return &catalogue.at(object.type()) != Catalogue::builtIn().find(object.type());
}

/// What the work throws, if it does.
std::optional<std::string> failureOf(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const std::exception& error) {
        return error.what();
    }
}

/// Adds the objects one by one to a scene that has only the player.
Causes failingFactories(const Level& level, const Catalogue& catalogue) {
    const auto player = std::ranges::find(level.objects, EntityRole::Player, &LevelObject::role);
    const auto bare = std::make_shared<Level>(level);
    bare->objects = {*player};
    Causes causes;
    const auto attempt = [&](const LevelObject& object, const std::function<void()>& work) {
        if (const std::optional<std::string> failure = failureOf(work)) {
            causes[static_cast<std::size_t>(&object - level.objects.data())] =
                fmt::format("the {} can't be made: {}", object.type(), *failure);
        }
    };
    std::optional<PlatformerGameScene> scene;
    attempt(*player, [&] { scene.emplace(bare, catalogue); });
    for (const LevelObject& object : level.objects) {
        if (scene && &object != &*player && causes.size() < mostFlaws) {
            attempt(object, [&] { scene->add(object); });
        }
    }
    return causes;
}

} // namespace

ReadResult withFactoriesTried(ReadResult read, const std::string& fileName,
                              const Catalogue& catalogue) {
    if (!read.level || std::ranges::none_of(read.level->objects, [&](const LevelObject& object) {
            return isOwn(object, catalogue);
        })) {
        return read;
    }
    if (const std::optional<std::string> failure =
            failureOf([&] { const PlatformerGameScene scene(read.level, catalogue); })) {
        std::vector<Diagnostic> errors =
            located(failingFactories(*read.level, catalogue), Severity::Error, read, fileName);
        if (errors.empty()) {
            errors.push_back({.file = fileName, .cause = "it can't be built: " + *failure});
        }
        read.diagnostics.insert(read.diagnostics.end(), errors.begin(), errors.end());
        read.level = nullptr;
    }
    return read;
}

ReadResult readPlayableLevel(const std::filesystem::path& file, const Catalogue& catalogue,
                             const FileSource& source, std::string_view part) {
    return withFactoriesTried(readLevelFile(file, catalogue.schemas(), source, part), file.string(),
                              catalogue);
}

std::vector<Diagnostic> findFlaws(const ReadResult& read, const std::string& fileName,
                                  const Catalogue& catalogue) {
    const Level& level = *read.level;
    const PlatformerGameScene scene(read.level, catalogue);
    const std::set<std::string_view> targets = targetsIn(level);
    Causes causes;
    std::size_t examined = 0;
    for (const auto& object : scene.objects()) {
        if (!object->levelIndex()) {
            continue;
        }
        const LevelObject& given = level.objects[*object->levelIndex()];
        const auto* body = dynamic_cast<const RigidObject*>(object.get());
        if (object->freezed() && !given.isSet("frozen")) {
            continue; // It thaws with the rest of its machine.
        }
        if ((body != nullptr && ++examined > mostExamined) || causes.size() == mostFlaws) {
            break;
        }
        if (const std::string flaw = object->flaw(targets.contains(object->name()));
            !flaw.empty()) {
            const Vec2 at = (body != nullptr ? body->def().rect : object->rect()).center;
            const std::string where =
                given.hasPlace() ? fmt::format(" at ({:g}, {:g})", at.x, at.y) : "";
            causes[*object->levelIndex()] = fmt::format("the {}{} {}", object->type(), where, flaw);
        }
    }

    std::vector<Diagnostic> found = located(causes, Severity::Warning, read, fileName);
    const auto note = [&](std::string cause) {
        found.push_back({.severity = Severity::Note, .file = fileName, .cause = std::move(cause)});
    };
    if (examined > mostExamined || causes.size() == mostFlaws) {
        note(fmt::format("only the first {} bodies were tried in their places", examined - 1));
    }
    if (std::ranges::count(level.objects, EntityRole::Goal, &LevelObject::role) == 0) {
        note("it has no Goal, so it can't be finished");
    }
    return found;
}

} // namespace cogwick
