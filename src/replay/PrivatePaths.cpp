#include "replay/PrivatePaths.h"

#include "core/PlainText.h"
#include "io/FileDraft.h"
#include "io/JsonDocument.h"
#include "os/Files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>

namespace cogwick {
namespace {

std::string environmentValue(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

/// Empty if there is none.
std::filesystem::path homeFolder() {
    const std::filesystem::path home = environmentValue(os::homeVariable);
    return home.is_absolute() ? resolvedPath(home / ".") : "";
}

/// Whether a relative path has a drive in it, a folder of people's homes, or this user's name.
bool givesAway(const std::filesystem::path& way) {
    const std::array names{environmentValue("USER"), environmentValue("USERNAME"),
                           homeFolder().filename().string(), std::string("home"),
                           std::string("Users")};
    return std::ranges::any_of(way, [&](const std::filesystem::path& step) {
        const std::string part = step.string();
        return part.ends_with(':') || std::ranges::any_of(names, [&](const std::string& name) {
                   return !name.empty() && sameWord(part, name);
               });
    });
}

/// Between two absolute paths. Empty if it would give something away.
std::filesystem::path anonymousWay(const std::filesystem::path& from,
                                   const std::filesystem::path& to) {
    // A way that passes the root spells out the whole absolute path.
    const auto shared = std::mismatch(from.begin(), from.end(), to.begin(), to.end()).first;
    const std::filesystem::path root = from.root_path(); // With a drive, it has two parts.
    const bool passesRoot =
        std::distance(from.begin(), shared) <= std::distance(root.begin(), root.end());
    const std::filesystem::path way = to.lexically_relative(from);
    return passesRoot || givesAway(way) ? "" : way;
}

std::string anonymousImage(std::string image, const std::filesystem::path& folder) {
    std::ranges::replace(image, '\\', '/');
    const std::filesystem::path file = (folder / image).lexically_normal();
    const std::filesystem::path way = anonymousWay(folder, file);
    return (way.empty() ? file.filename() : way).generic_string();
}

/// Whether the game shows this key's text, or finds an object by it. Such a text must stay.
bool isPartOfPlay(std::string_view key, const Schemas& schemas) {
    return std::ranges::any_of(schemas, [&](const EntitySchema* schema) {
        return std::ranges::any_of(
            schema->fields, [&](const FieldSpec& field) { return sameWord(field.key, key); });
    });
}

/// Rewrites the paths in the value of a key. False if there was none to rewrite.
bool anonymise(nlohmann::ordered_json& value, std::string_view key,
               const std::filesystem::path& folder, const Schemas& schemas) {
    if (value.is_string()) {
        const std::string text = value.get<std::string>();
        if (text.find_first_of("/\\") != std::string::npos) {
            value = sameWord(key, "image") ? anonymousImage(text, folder)
                    : isPartOfPlay(key, schemas)
                        ? text
                        : ""; // Such as "$schema", or another program's notes.
        }
        return value != text;
    }
    bool changed = false;
    for (auto item = value.begin(); value.is_structured() && item != value.end(); ++item) {
        changed =
            anonymise(*item, value.is_object() ? item.key() : key, folder, schemas) || changed;
    }
    return changed;
}

} // namespace

std::string anonymousLevel(const std::string& source, const std::filesystem::path& folder,
                           const Schemas& schemas) {
    const std::string text = withExtrasBlanked(source);
    nlohmann::ordered_json level = nlohmann::ordered_json::parse(text, nullptr, false);
    return anonymise(level, "", resolvedPath(folder / "."), schemas) ? level.dump() : text;
}

std::string anonymousFolder(const std::filesystem::path& folder,
                            const std::filesystem::path& base) {
    const std::filesystem::path place = resolvedPath(folder / ".");
    if (const auto way = anonymousWay(resolvedPath(base / "."), place); !way.empty()) {
        return way.generic_string();
    }
    const std::filesystem::path fromHome = anonymousWay(homeFolder(), place);
    return fromHome.empty() ? "" : "~/" + fromHome.generic_string();
}

std::filesystem::path locateFolder(const std::string& way, const std::filesystem::path& base) {
    return way.starts_with("~/") ? homeFolder() / way.substr(2) : base / way;
}

} // namespace cogwick
