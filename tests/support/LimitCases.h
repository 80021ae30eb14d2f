#pragma once

#include <fmt/format.h>

#include <functional>
#include <string>
#include <vector>

namespace cogwick {

/// A limit of the level format. The tests check what happens at it, and a benchmark times that.
struct LimitCase {
    std::string name;
    std::string refusal;                  ///< Part of the error.
    std::function<std::string(int)> text; ///< 0 is just inside, and 1 just over.
    bool isSmall = false;                 ///< Quick even in a build with sanitizers.
};

namespace limits {

inline std::string level(const std::string& objects, const std::string& head = "") {
    return "{" + head + R"("objects": [{"type": "Player", "position": [0, 1]},)" + objects + "]}";
}

inline std::string joined(int count, const std::function<std::string(int)>& make) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += make(i) + ",";
    }
    return text;
}

inline std::string tiles(int rows, const std::function<std::string(int)>& row) {
    return level(fmt::format(
        R"({{"type": "Tiles", "solid": true, "position": [0, -2100], "size": [4000, 4000], "rows": [{}]}})",
        joined(rows, row)));
}

inline std::string fileSize(int over) {
    std::string text = level("");
    text.resize((std::size_t{64} << 20U) + static_cast<std::size_t>(over), ' ');
    return text;
}

inline std::string nesting(int over) {
    const auto depth = static_cast<std::size_t>(over) + 63;
    return level("", R"("notes": )" + std::string(depth, '[') + std::string(depth, ']') + ",");
}

inline std::string objects(int over) {
    return level(joined(199'999 + over, [](int i) {
        return fmt::format(R"({{"type": "Box", "position": [{}, {}]}})", i % 1000 * 2,
                           i / 1000 * 2 + 5);
    }));
}

/// The most values that fit in a file.
inline std::string values(int over) {
    std::string list(over > 0 ? (64U << 20U) - 100 : 32'000'000, '0');
    for (std::size_t i = 1; i < list.size(); i += 2) {
        list[i] = ',';
    }
    return level("", R"("notes": [)" + list + "],");
}

inline std::string tileCount(int over) {
    return tiles(4000 + over, [](int row) { return row < 2000 ? R"("0*4000")" : R"("1*4000")"; });
}

/// A checkerboard, in which each filled cell has four.
inline std::string tileCorners(int over) {
    return tiles(500 + over, [](int row) {
        std::string cells;
        for (int i = 0; i < 500; ++i) {
            cells += row % 2 == 0 ? "1 0 " : "0 1 ";
        }
        return '"' + cells + '"';
    });
}

inline std::string teeth(int over) {
    return level(joined(4000, [over](int i) {
        return fmt::format(R"({{"type": "Gear", "position": [{}, {}], "teeth": {}}})", i % 100 * 8,
                           i / 100 * 8 + 20, 250 + (i == 0 ? over : 0));
    }));
}

inline std::string planks(int over) {
    return level(fmt::format(R"({{"type": "Bridge", "from": [5, 0], "to": [90, 0], "planks": {}}})",
                             100 + over));
}

inline std::string crowd(int over) {
    return level(
        joined(5000 + over, [](int /*i*/) { return R"({"type": "Coin", "position": [9, 1]})"; }));
}

inline std::string jagged(int over) {
    return level(fmt::format(
        R"({{"type": "Terrain", "points": [{}]}})", joined(over > 0 ? 50'000 : 5000, [](int i) {
            return fmt::format("[{}, {}]", (i - 25'000) / 10.0, -10 - i * 7919 % 49'999 / 1000.0);
        })));
}

/// A sawtooth that must be welded to a second Terrain.
inline std::string points(int over) {
    return level(fmt::format(
        R"({{"type": "Terrain", "points": [[-9, 0], [9, 0]]}}, {{"type": "Terrain", "points": [{}]}})",
        joined(50'000 + over, [](int i) {
            return fmt::format("[{}, {}]", (i - 25'000) / 10.0, i % 2 == 0 ? -3 : -2.95);
        })));
}

/// Blocks that touch only at their corners, so that welding them would bury no edge.
inline std::string checkerboard(int over) {
    return level(joined(199'999 + over, [](int i) {
        return fmt::format(R"({{"type": "Block", "position": [{}, {}]}})",
                           i % 400 * 2 + i / 400 % 2, -i / 400);
    }));
}

/// Long Blocks that would weld into a million holes, and reach the edge of the world.
inline std::string lattice(int over) {
    return level(joined(1000, [over](int i) {
        const int at = 5000 + over - 2 * i;
        return fmt::format(R"({{"type": "Block", "position": [4000, {0}], "size": [2000, 0.5]}},
                              {{"type": "Block", "position": [{0}, 4000], "size": [0.5, 2000]}})",
                           at);
    }));
}

/// Teeth that each lean over a hundred others, and touch a second Terrain.
inline std::string slantedTeeth(int over) {
    return level(fmt::format(
        R"({{"type": "Terrain", "points": [[-9, 0], [9, 0]]}}, {{"type": "Terrain", "points": [{}]}})",
        joined(50'000 + over, [](int i) {
            const int lean = i % 2 * 20;
            return fmt::format("[{}, {}]", (i - 25'000) / 10.0 + lean, lean - 30);
        })));
}

/// Twenty sawtooths, each of which buries those below it.
inline std::string sawtooths(int over) {
    return level(joined(20 + over, [](int row) {
        return fmt::format(R"({{"type": "Terrain", "points": [{}]}})", joined(50'000, [row](int i) {
                               return fmt::format("[{}, {}]", (i - 25'000) / 10.0,
                                                  -3 * row - i % 2 / 20.0);
                           }));
    }));
}

/// 160,000 triangles that touch at their corners.
inline std::string shapedTiles(int over) {
    return level(
        fmt::format(
            R"({{"type": "Tiles", "solid": true, "position": [0, -200], "size": [400, 400], "rows": [{}]}})",
            joined(400, [](int /*row*/) { return R"("1*400")"; })),
        fmt::format(R"("tiles": [{{"id": 1, "shape": [[0, 0], [1, 0], [1, {}]]}}],)",
                    over > 0 ? 9 : 1));
}

inline std::string coordinate(int over) {
    return level(fmt::format(R"({{"type": "Coin", "position": [{}, 0]}})", -5000 - over));
}

inline std::string step(double dt) {
    return level("", fmt::format(R"("scene": {{"dt": {}}},)", dt));
}

} // namespace limits

inline std::vector<LimitCase> limitCases() {
    using namespace limits;
    return {{"fileSize", "limit is 64 MiB", fileSize},
            {"nesting", "64 levels of nesting", nesting, true},
            {"objects", "200,000 objects", objects},
            {"values", "more values than fit", values},
            {"tiles", "16 million tiles", tileCount},
            {"tileCorners", "1,000,000 parts", tileCorners},
            {"teeth", "1,000,000 parts", teeth},
            {"planks", "100", planks, true},
            {"crowd", "5,000 objects within", crowd},
            {"jagged", "too jagged", jagged},
            {"points", "limit for one list", points},
            {"checkerboard", "200,000 objects", checkerboard},
            {"lattice", "5000", lattice},
            {"slantedTeeth", "limit for one list", slantedTeeth},
            {"sawtooths", "1,000,000 parts", sawtooths},
            {"shapedTiles", "limit of ±8", shapedTiles},
            {"coordinate", "5000", coordinate, true},
            {"shortStep", "scene.dt", [](int over) { return step(1.0 / (1000 + over)); }, true},
            {"longStep", "scene.dt", [](int over) { return step(1.0 / (30 - over)); }, true}};
}

} // namespace cogwick
