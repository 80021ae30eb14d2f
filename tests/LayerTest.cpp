// One include root can't keep the layers apart, so this does.

#include "support/Process.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace cogwick {
namespace {

/// What each layer may include besides itself and whatever those may. Libraries are by prefix.
const std::map<std::string, std::set<std::string>> allowed{
    {"core", {"fmt/", "fast_float/", "utf8.h", "os/Prefetch.h", "os/Workers.h"}},
    {"box2d_compat", {"box2d/"}},
    {"physics", {"core", "box2d/box2d.h", "clipper"}},
    {"image", {"core", "pugixml.hpp", "stb_image.h"}},
    // The only layer that may know which system it is on.
    {"os",
     {"fmt/", "SDL", "fcntl.h", "unistd.h", "sys/", "fontconfig/", "io.h", "windows.h",
      "emscripten", "oneapi/tbb/"}},
    {"io", {"core", "b64/", "nlohmann/", "os/Files.h"}},
    {"level", {"image", "io", "import/Import.h"}}, // Where readLevel() hands over.
    {"import", {"level", "zlib.h", "zstd"}},
    {"game", {"physics", "level"}},
    {"replay", {"game"}},
    {"share", {"game", "zlib.h", "zip.h", "unzip.h"}},
    {"solve", {"replay", "os/Clone.h"}},
    {"platform",
     {"image", "SDL", "os/Host.h", "stb_image_resize.h", "stb_rect_pack.h", "freetype/"}},
    {"lab", {"physics"}},
    {"view", {"replay", "platform"}},
    {"ui", {"lab", "share", "view"}},
    {"tools", {"ui", "solve", "imgui"}},
    {"app", {"tools", "import/tiled/ObjectTypes.h", "import/tiled/EntityTileset.h", "CLI/"}},
    {"main.cpp", {"cogwick/app/App.h"}},
};

bool mayInclude(const std::string& layer, const std::string& header) {
    return header.starts_with(layer + "/") || header.starts_with("cogwick/" + layer + "/") ||
           std::ranges::any_of(allowed.at(layer), [&](const std::string& other) {
               return allowed.contains(other) ? mayInclude(other, header)
                                              : header.starts_with(other);
           });
}

TEST(Layers, IncludeOnlyWhatTheyMay) {
    int checked = 0;
    for (const std::string root : {COGWICK_SOURCE "/src", COGWICK_SOURCE "/include/cogwick"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
            const std::string layer = *entry.path().lexically_relative(root).begin();
            std::istringstream lines(entry.is_regular_file() ? readFile(entry) : "");
            for (std::string line; std::getline(lines, line);) {
                if (!line.starts_with("#include ")) {
                    continue;
                }
                const std::string header = line.substr(10, line.find_first_of("\">", 10) - 10);
                const bool isStandard = header.find_first_of("./") == std::string::npos;
                const bool isBeside = exists(entry.path().parent_path() / header);
                const bool leaksPrivateHeader =
                    root.ends_with("cogwick") && line[9] == '"' && !header.starts_with("cogwick/");
                EXPECT_TRUE((isStandard || isBeside || mayInclude(layer, header)) &&
                            !leaksPrivateHeader)
                    << entry.path() << " includes " << header;
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 100);
    EXPECT_FALSE(mayInclude("game", "SDL.h"));
}

TEST(Layers, OnlyOsAsksWhichSystemItIsOn) {
    for (const std::string root : {COGWICK_SOURCE "/src", COGWICK_SOURCE "/include/cogwick"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
            const bool mayAsk = *entry.path().lexically_relative(root).begin() == "os";
            std::istringstream lines(entry.is_regular_file() && !mayAsk ? readFile(entry) : "");
            for (std::string line; std::getline(lines, line);) {
                EXPECT_TRUE(!line.starts_with("#if") || line.starts_with("#if IMGUI_VERSION_NUM"))
                    << entry.path() << " has " << line;
            }
        }
    }
}

} // namespace
} // namespace cogwick
