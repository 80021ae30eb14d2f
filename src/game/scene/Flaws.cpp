#include "game/scene/Flaws.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "io/JsonDocument.h"

#include <fmt/format.h>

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
            if (field.kind == FieldKind::Reference && object.has(field.key)) {
                targets.insert(object.text(field.key));
            }
        }
    }
    return targets;
}

/// `causes` go by the index of their object in the level's text.
std::vector<Diagnostic> located(const std::map<std::size_t, std::string>& causes,
                                const std::string& fileName, const std::string& text) {
    Problems problems;
    const JsonDocument document = JsonDocument::parse(text, problems).value();
    std::size_t index = 0;
    document.root().member("objects").value().forEachElement([&](const JsonValue& entry) {
        if (const auto cause = causes.find(index++); cause != causes.end()) {
            problems.warning(entry.place(), cause->second);
        }
    });
    return problems.locate(fileName, text);
}

} // namespace

std::vector<Diagnostic> findFlaws(const ReadResult& read, const std::string& fileName,
                                  const Catalogue& catalogue) {
    const Level& level = *read.level;
    const PlatformerGameScene scene(read.level, catalogue);
    const std::set<std::string_view> targets = targetsIn(level);
    std::map<std::size_t, std::string> causes;
    std::size_t examined = 0;
    for (const auto& object : scene.objects()) {
        const auto* body = dynamic_cast<const RigidObject*>(object.get());
        if (body == nullptr || !body->levelIndex()) {
            continue;
        }
        if (++examined > mostExamined || causes.size() == mostFlaws) {
            break;
        }
        if (const std::string flaw = body->flaw(targets.contains(body->name())); !flaw.empty()) {
            const Vec2 at = body->def().rect.center;
            causes[*body->levelIndex()] =
                fmt::format("the {} at ({:g}, {:g}) {}", body->type(), at.x, at.y, flaw);
        }
    }

    std::vector<Diagnostic> found;
    if (read.imported) { // Its objects are ours, and have no line in the file.
        for (const auto& [index, cause] : causes) {
            found.push_back({.severity = Severity::Warning, .file = fileName, .cause = cause});
        }
    } else if (!causes.empty()) {
        found = located(causes, fileName, level.source);
    }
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
