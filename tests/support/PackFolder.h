#pragma once

#include "share/Packing.h"
#include "support/TiledFolder.h"

namespace cogwick {

/// "pack" has two levels, each finished by standing still. The first has an image, a prefab's file,
/// a background and music. Beside the folder lies sheet.png.
class PackFolder : public TiledFolder {
protected:
    PackFolder() {
        std::filesystem::create_directories(folder.path("pack/art"));
        folder.write("pack/art/sheet.png", readFile(folder.path("sheet.png")));
        folder.write("pack/song.ogg", readFile(COGWICK_SOURCE "/assets/music/tower.ogg"));
        folder.write(
            "pack/crate.json",
            R"({"objects": [{"type": "Box", "position": [3, 1], "image": "art/sheet.png"}]})");
        writeLevel("a", R"({"type": "Prefab", "prefab": "crate.json"},)",
                   R"("scene": {"background": "art/sheet.png", "music": "song.ogg"},)");
        writeLevel("b");
        writeList(R"("a.json", "b.json")");
    }

    void writeLevel(const std::string& name, const std::string& objects = "",
                    const std::string& head = "") const {
        folder.write(
            fmt::format("pack/{}.json", name),
            fmt::format(
                R"({{"name": "{}", {} "route": [{{"do": "wait", "until": {{"seconds": 1}}}}],
            "objects": [{} {} {{"type": "Goal", "position": [0, 1]}}]}})",
                name, head, onFlatGround, objects));
    }
    void writeList(const std::string& levels) const {
        folder.write(
            "pack/pack.json",
            R"({"pack": 1, "name": "Mine 100%", "ending": {"button": "Home"}, "levels": [)" +
                levels + "]}");
    }

    Outcome cogwick(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"env", "COGWICK_HOME=" + home, COGWICK_PROGRAM});
        return Process(arguments).finish();
    }
    /// Returns the file.
    std::string makePack() const {
        const Outcome outcome = cogwick({"pack", pack, folder.path("mine.cogpack")});
        EXPECT_EQ(outcome.err, "");
        return folder.path("mine.cogpack");
    }

    const std::string pack = folder.path("pack");
    const std::string home = folder.path("home");
};

} // namespace cogwick
