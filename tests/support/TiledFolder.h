#pragma once

#include "platform/Picture.h"
#include "support/OurGame.h"
#include "support/Playground.h"
#include "support/Process.h"

namespace cogwick {

inline constexpr Color red = Color::rgb(0xFF0000);
inline constexpr Color green = Color::rgb(0x00FF00);
inline constexpr Color blue = Color::rgb(0x0000FF);
inline constexpr Color yellow = Color::rgb(0xFFFF00);
inline constexpr Color black = Color::rgb(0x000000);

/// A folder with sheet.png, whose two tiles of 16 pixels are yellow, and blue with a red top left
/// and a green top right quarter.
class TiledFolder : public testing::Test {
protected:
    TiledFolder() { writeSheet(yellow); }

    void writeSheet(Color first) const {
        Picture picture(ourGame().data, {32, 16});
        DrawList list;
        list.begin({{0, 0}, {32, 16}});
        for (const Panel& panel :
             {Panel{{{0, 0}, {16, 16}}, first}, Panel{{{16, 0}, {32, 8}}, blue},
              Panel{{{16, 8}, {24, 16}}, red}, Panel{{{24, 8}, {32, 16}}, green}}) {
            list.add(panel);
        }
        picture.renderer().draw(list);
        folder.write("sheet.png", picture.png());
    }

    static std::string tileset(const std::string& inside = "",
                               const std::string& attributes = R"(firstgid="1")") {
        return fmt::format(
            R"(<tileset {} tilewidth="16" tileheight="16"><image source="sheet.png"/>{}</tileset>)",
            attributes, inside);
    }
    /// 16 pixels make a metre, so cell (c, r) is centred on (c + 0.5, -r - 0.5).
    static std::string
    map(const std::string& inside,
        const std::string& properties = R"(<property name="cogwick.scale" value="16"/>)") {
        return fmt::format(
            R"(<map orientation="orthogonal" width="40" height="12" tilewidth="16" tileheight="16"><properties>{}</properties>
{}</map>)",
            properties, inside);
    }
    /// From rows of digits, with spaces for none. `top` is the first one's row.
    static std::string layer(const std::string& attributes, const std::vector<std::string>& rows,
                             int top = 0) {
        std::string csv;
        for (const std::string& row : rows) {
            for (std::size_t column = 0; column < 40; ++column) {
                csv += fmt::format("{},",
                                   column < row.size() && row[column] != ' ' ? row[column] : '0');
            }
        }
        return fmt::format(
            R"(<layer {} offsety="{}" width="40" height="{}"><data encoding="csv">{}</data></layer>)",
            attributes, 16 * top, rows.size(), csv);
    }
    /// Its top is at y = -10.
    static std::string floor(const std::string& attributes = R"(name="Ground")") {
        return layer(attributes, {std::string(40, '1')}, 10);
    }
    static std::string objects(const std::string& inside, const std::string& name = "things") {
        return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, inside);
    }

    static std::string property(const std::string& name, const std::string& value = "true") {
        return fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    }
    static std::string tile(int id, const std::string& name, const std::string& value = "true") {
        return fmt::format(R"(<tile id="{}"><properties>{}</properties></tile>)", id,
                           property(name, value));
    }
    static std::string guessesIn(const ReadResult& result) {
        return problemsIn({nullptr, result.guesses});
    }

    ReadResult read(const std::string& text) const {
        return readLevelFile(folder.write("map.tmx", text), Catalogue::builtIn().schemas());
    }
    /// Throws if it has any problem.
    std::shared_ptr<const Level> level(const std::string& text) const {
        const ReadResult result = read(text);
        return result.diagnostics.empty() ? result.level
                                          : throw std::runtime_error(problemsIn(result));
    }

    /// As a camera that is centred on `eye`, or else on the point, shows it.
    static Color colorAt(const PlatformerGameScene& scene, Vec2 point,
                         std::optional<Vec2> eye = std::nullopt) {
        Picture picture(ourGame().data, {320, 320});
        DrawList list;
        list.begin(RectF::around(eye.value_or(point), {20, 20}));
        scene.draw(list, 1);
        picture.renderer().beginFrame();
        picture.renderer().draw(list);
        const Vec2 pixel = Vec2{point.x - list.view().min.x, list.view().max.y - point.y} * 16;
        return picture.colorAt(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }

    ScratchFolder folder;
};

} // namespace cogwick
