#include "tools/editor/Preview.h"

#include "game/scene/Flaws.h"

#include <fmt/format.h>

#include <set>

namespace cogwick {

std::optional<std::size_t> objectAtFault(const Diagnostic& diagnostic) {
    constexpr std::string_view start = "objects[";
    return diagnostic.path.starts_with(start)
               ? std::optional<std::size_t>(std::stoul(diagnostic.path.substr(start.size())))
               : std::nullopt;
}

Preview::Preview(const LevelDocument& document, const std::string& fileName,
                 const Catalogue& catalogue)
    : revision(document.revision()) {
    constexpr int mostRounds = 4; // Leaving one object out may break a link to it.
    Json json = document.toJson();
    const auto readJson = [&] {
        ReadResult result = withFactoriesTried(
            readLevel(toTidyText(json), fileName, document.schemas()), fileName, catalogue);
        for (Diagnostic& diagnostic : result.diagnostics) {
            if (diagnostic.file != fileName) { // Its path is within a prefab's file.
                diagnostic.cause =
                    fmt::format("{}: {}: {}", diagnostic.file, diagnostic.path, diagnostic.cause);
                diagnostic.path = "prefabs";
            }
        }
        return result;
    };
    ReadResult read = readJson();
    diagnostics = read.diagnostics;
    level = read.level;
    for (int round = 0; round < mostRounds && !read.level; ++round) {
        std::set<std::size_t, std::greater<>> faulty;
        for (const Diagnostic& diagnostic : read.diagnostics) {
            if (diagnostic.severity != Severity::Error) {
                continue;
            }
            if (const std::optional<std::size_t> index = objectAtFault(diagnostic)) {
                faulty.insert(*index);
            } else if (diagnostic.path == "objects") {
                json["objects"].push_back({{"type", catalogue.player()->schema.type},
                                           {"position", {0, 0}},
                                           {"hidden", true}});
            } else {
                setMember(json, diagnostic.path.substr(0, diagnostic.path.find_first_of(".[")), {});
            }
        }
        for (const std::size_t index : faulty) {
            json["objects"].erase(index);
        }
        read = readJson();
    }
    scene = read.level ? std::make_unique<PlatformerGameScene>(read.level, catalogue) : nullptr;
}

} // namespace cogwick
