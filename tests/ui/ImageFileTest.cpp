// Whatever a level's image holds, it gives a picture, or a placeholder and a warning.

#include "image/ImageReader.h"
#include "image/svg/Simplify.h"
#include "platform/Cutouts.h"
#include "platform/Resample.h"
#include "support/TiledFolder.h"

#include <stb_image_write.h>
#include <zlib.h>

namespace cogwick {
namespace {

using testing::HasSubstr;

std::string repeatedText(std::string_view text, int times) {
    std::string whole;
    for (int i = 0; i < times; ++i) {
        whole += text;
    }
    return whole;
}

std::string svgOf(std::string_view shapes) {
    return fmt::format(R"(<svg width="100" height="100" viewBox="0 0 100 100">{}</svg>)", shapes);
}

const std::string tinyDashes =
    svgOf(R"(<path d="M50 50L90 90" stroke="red" stroke-dasharray="0.000001 0.000001"/>)");

class ImageFiles : public TiledFolder {
protected:
    /// Why it is refused, or "fine".
    std::string verdictOn(const std::string& name, const std::string& bytes) const {
        try {
            readImage({folder.write(name, bytes)});
            return "fine";
        } catch (const ImageError& error) {
            return error.what();
        }
    }

    SdlPtr<SDL_Surface> drawn(const std::string& svg, PixelSize size = {100, 100}) const {
        const ImageFile file{folder.write("drawing.svg", svg)};
        return SourceImage(file).rasterise({&file}, size);
    }

    static Color pixel(const SdlPtr<SDL_Surface>& image, std::size_t x, int y) {
        return rowOf(*image, y)[x];
    }

    std::string levelShowing(const std::string& image) const {
        return folder.write("level.json", fmt::format(R"({{"objects": [{}
            {{"type": "Image", "position": [2, 2], "image": "{}"}}]}})",
                                                      onFlatGround, image));
    }
};

TEST_F(ImageFiles, AnSvgThatWouldNeverEndIsRefusedWithTheReason) {
    std::string scribble;
    Random random(1);
    for (int i = 0; i < 20'000; ++i) {
        scribble += fmt::format("{} {} ", random.below(100), random.below(100));
    }
    const std::vector<std::pair<std::string, std::string>> cases{
        {tinyDashes, "too long"},
        {svgOf(R"(<path d="M50 50L1e9 90" stroke="red" stroke-dasharray="2"/>)"), "too far"},
        {svgOf(R"(<path d="M5 5 9 9" stroke="red" stroke-width="1e30" stroke-linecap="round"/>)"),
         "too far"},
        {svgOf(R"svg(<path d="M5 5H9V9" transform="scale(1e30) scale(1e30)"/>)svg"), "too large"},
        {svgOf(repeatedText(R"(<rect width="100" height="100"/>)", 5000)), "too long"},
        {svgOf(R"(<polygon points=")" + scribble + R"("/>)"), "too long"},
        {svgOf(repeatedText("<g>", 20'000) + repeatedText("</g>", 20'000)), "nested 256 deep"},
        {R"(<svg width="0" height="0"/>)", "zero"},
        {"<html>404</html>", "not an SVG"},
        {"", "not an SVG"},
        {R"(<svg viewBox="0 0 9 9"><rect width="9" hei)", "cut short"}};

    for (const auto& [svg, reason] : cases) {
        EXPECT_THAT(verdictOn("a.svg", svg), HasSubstr(reason)) << svg.substr(0, 200);
    }
}

TEST_F(ImageFiles, NonsenseInAnSvgSpoilsNoOtherShape) {
    for (const std::string nonsense :
         {R"(<path stroke="red" d="M5 5A1e30 1e-30 0 1 1 9 9A0 0 0 1 1 9 9L NaN inf"/>)",
          R"(<path stroke="red" d="M0 5h9" stroke-dasharray="3 0 0" stroke-dashoffset="3e38"/>)",
          R"(<path stroke="red" d="M0 5h9" stroke-dasharray="0 0"/><circle r="-4"/>)",
          R"svg(<linearGradient id="a" href="#b"/><linearGradient id="b" href="#a"/>
             <rect width="9" height="9" fill="url(#a)"/>)svg",
          R"svg(<radialGradient id="a" r="1e38"><stop/><stop offset="1"/></radialGradient>
             <linearGradient id="b"><stop/></linearGradient>
             <rect width="9" height="9" fill="url(#a)" stroke="url(#b)"/>)svg",
          R"(<style>.a{class:a}</style><rect class="a" width="9" height="9" fill='"/>&lt;'/>)",
          R"(<path d="M-1e6 -1e6L1e6 50 50 1e6z"/>)"}) {
        const auto image =
            drawn(svgOf(nonsense + R"(<circle cx="50" cy="50" r="9" fill="#00f"/>)"));
        EXPECT_EQ(pixel(image, 50, 50), blue) << nonsense;
    }
}

TEST_F(ImageFiles, AnSvgAsInkscapeWritesItIsDrawn) {
    const auto image = drawn(R"svg(<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="50mm" height="50mm" viewBox="0 0 50 50" xmlns="http://www.w3.org/2000/svg">
  <sodipodi:namedview id="base" inkscape:zoom="1"/>
  <defs>
    <style>.sun, .moon { fill: #ffff00 }</style>
    <linearGradient id="stops">
      <stop style="stop-color:#ff0000;stop-opacity:1" offset="0.2"/>
      <stop style="stop-color:#0000ff" offset="80%"/>
    </linearGradient>
    <linearGradient id="sky" xlink:href="#stops" x1="0" x2="50" gradientUnits="userSpaceOnUse"/>
    <clipPath id="unseen"><rect width="50" height="50"/></clipPath>
  </defs>
  <g inkscape:groupmode="layer" transform="translate(0,-200)">
    <rect style="fill:url(#sky)" y="200" width="50" height="10"/>
    <path style="fill:none;stroke:#00ff00;stroke-width:2;stroke-dasharray:6, 4" d="m 0,215 h 50"/>
    <path style="stroke:#00ff00;stroke-width:4;stroke-linecap:round;stroke-dasharray:0,10"
          d="m 5,222 h 42"/>
    <path class="sun" d="m 15,245 a 10,10 0 0 1 20,0 z"/>
    <rect style="display:none" y="200" width="50" height="50"/>
  </g>
</svg>)svg");

    EXPECT_EQ(pixel(image, 5, 10), red);
    EXPECT_EQ(pixel(image, 95, 10), blue);
    for (const std::size_t x : {0U, 20U, 80U}) {
        EXPECT_EQ(pixel(image, x + 6, 30), green) << "a dash";
        EXPECT_EQ(pixel(image, x + 16, 30).a, 0) << "a gap";
        EXPECT_EQ(pixel(image, x + 10, 44), green) << "a dot";
        EXPECT_EQ(pixel(image, x + 19, 44).a, 0) << "between dots";
    }
    EXPECT_EQ(pixel(image, 50, 72), yellow);
    EXPECT_EQ(pixel(image, 33, 73).a, 0);
    EXPECT_EQ(pixel(image, 50, 95).a, 0);
}

TEST_F(ImageFiles, AnSvgMayWriteAColourInAnyStandardWay) {
    const Color halfRed{255, 0, 0, 128};
    const std::vector<std::pair<std::string, Color>> cases{
        {"orange", Color::rgb(0xFFA500)},
        {"Red", red},
        {"LightSlateGrey", Color::rgb(0x778899)},
        {"currentcolor", Color::rgb(0xFFD700)},
        {"#F80", Color::rgb(0xFF8800)},
        {"#ff000080", halfRed},
        {"#f008", {255, 0, 0, 0x88}},
        {"rgb(255 0 0)", red},
        {"rgb(100%, 0%, -5%)", red},
        {"rgba(255,0,0,0.5)", halfRed},
        {"rgb(300 0 0 / 50%)", halfRed},
        {"hsl(120,100%,50%)", green},
        {"HSL(-150deg 50% 40%)", Color::rgb(0x336699)},
        {"hsla(360, 100%, 50%, .5)", halfRed}};

    for (const auto& [text, expected] : cases) {
        const auto image = drawn(svgOf(fmt::format(
            R"svg(<rect width="50" height="100" color="gold" fill="{0}"/>
               <linearGradient id="a"><stop color="gold" stop-color="{0}"/><stop offset="1"/></linearGradient>
               <linearGradient id="b" href="#a" x1="2" x2="3"/>
               <rect x="50" width="50" height="100" fill="url(#b)"/>)svg",
            text)));

        for (const std::size_t x : {25U, 75U}) {
            const Color found = pixel(image, x, 50);
            EXPECT_NEAR(found.r, expected.r, 1) << text;
            EXPECT_NEAR(found.g, expected.g, 1) << text;
            EXPECT_NEAR(found.b, expected.b, 1) << text;
            EXPECT_NEAR(found.a, expected.a, 1) << text;
        }
    }
}

TEST_F(ImageFiles, AnUnknownColourIsGreyAndIsWarnedOfOnce) {
    for (const std::string color : {"ornage", "#12345", "#ggg", "rgb(1, 2)", "oklch(70% 0.1 90)"}) {
        const std::string svg =
            svgOf(fmt::format(R"(<circle r="99" fill="{0}" stroke="{0}"/>)", color));
        EXPECT_EQ(pixel(drawn(svg), 5, 5), Color::rgb(0x808080)) << color;

        const Outcome outcome =
            runCogwick({"render", levelShowing("drawing.svg"), folder.path("out.png")});

        EXPECT_THAT(outcome.err, HasSubstr(fmt::format("unknown colour \"{}\"", color)));
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
    }
}

TEST_F(ImageFiles, EveryShippedSvgWouldDoAsALevelsOwn) {
    int checked = 0;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(COGWICK_SOURCE "/assets")) {
        if (file.path().extension() == ".svg") {
            const auto drawing =
                std::get<svg::Drawing>(readImage({std::filesystem::path(file).string()}));
            EXPECT_FALSE(drawing.shapes.empty()) << file;
            EXPECT_EQ(drawing.unknownColor, "") << file;
            EXPECT_TRUE(simplify(drawing, drawing.sizeAt(1024), svg::drawingBudget)) << file;
            ++checked;
        }
    }
    EXPECT_GT(checked, 100);
}

TEST_F(ImageFiles, AnSvgThatIsTooCostlyAtItsSizeIsDrawnSmallerAndEnlarged) {
    const std::string svg =
        svgOf(repeatedText(R"(<rect width="50" height="100" fill="#f00"/>)", 1000));
    const auto drawing = std::get<svg::Drawing>(readImage({folder.write("a.svg", svg)}));
    ASSERT_FALSE(simplify(drawing, {1000, 1000}, svg::drawingBudget));

    const auto image = drawn(svg, {1000, 1000});

    EXPECT_EQ(pixel(image, 490, 999), red);
    EXPECT_EQ(pixel(image, 510, 999).a, 0);
}

TEST_F(ImageFiles, ALargeImageKeepsItsLayoutAtAnySizeAndATileMayOverhangIt) {
    constexpr int side = 1100;
    std::vector<Color> pixels(std::size_t{side} * side, blue);
    std::fill_n(pixels.begin(), pixels.size() / 2, red);
    const ImageFile file{folder.path("a.bmp")};
    stbi_write_bmp(file.path.c_str(), side, side, 4, pixels.data());
    SourceImage image(file);

    const auto small = image.rasterise({&file}, {10, 10});
    const auto overhanging = image.rasterise({&file, {0, 0, 16'384, 16'384}}, {2, 2});

    EXPECT_EQ(pixel(small, 9, 3), red);
    EXPECT_EQ(pixel(small, 0, 6), blue);
    EXPECT_EQ(pixel(overhanging, 1, 1).a, 0);
}

TEST_F(ImageFiles, AnEnlargedTileStaysCrispAndTakesNothingFromItsNeighbours) {
    const std::vector<Color> pixels{green, red, blue, {0, 255, 0, 0}, green};
    const ImageFile file{folder.path("a.png")};
    stbi_write_png(file.path.c_str(), 5, 1, 4, pixels.data(), 0);
    SourceImage image(file);

    const auto enlarged = image.rasterise({&file, {1, 0, 2, 1}}, {4, 1});
    const auto reduced = image.rasterise({&file, {2, 0, 2, 1}}, {1, 1});
    const auto overhanging = image.rasterise({&file, {4, 0, 2, 1}}, {2, 1});

    EXPECT_TRUE(std::ranges::equal(rowOf(*enlarged, 0), std::array{red, red, blue, blue}));
    EXPECT_EQ(pixel(reduced, 0, 0), (Color{0, 0, 255, 128})) << "a clear pixel lends no colour";
    EXPECT_EQ(pixel(overhanging, 0, 0), green);
    EXPECT_EQ(pixel(overhanging, 1, 0).a, 0);
}

TEST_F(ImageFiles, EachFormatIsReadWholeAndRefusedIfCutShort) {
    constexpr int side = 64;
    std::vector<Color> pixels;
    Random random(1);
    std::generate_n(std::back_inserter(pixels), side * side, [&] {
        return Color::rgb(static_cast<std::uint32_t>(random.below(1U << 24U)));
    });
    stbi_write_png(folder.path("a.png").c_str(), side, side, 4, pixels.data(), 0);
    stbi_write_jpg(folder.path("a.jpg").c_str(), side, side, 4, pixels.data(), 90);
    stbi_write_bmp(folder.path("a.bmp").c_str(), side, side, 4, pixels.data());
    stbi_write_tga(folder.path("a.tga").c_str(), side, side, 4, pixels.data());
    ASSERT_EQ(Process({"convert", folder.path("a.png"), folder.path("a.gif")}).finish().status, 0);

    for (const std::string name : {"a.png", "a.jpg", "a.bmp", "a.tga", "a.gif"}) {
        const std::string bytes = readFile(folder.path(name));
        EXPECT_EQ(verdictOn(name, bytes), "fine") << name;
        EXPECT_THAT(verdictOn(name, bytes.substr(0, bytes.size() * 3 / 4)),
                    HasSubstr("ends before"))
            << name;
        EXPECT_NE(verdictOn(name, bytes.substr(0, 7)), "fine") << name;
    }
}

TEST_F(ImageFiles, ASmallFileCannotAskForHugeMemoryOrTime) {
    using namespace std::string_literals;
    EXPECT_THAT(verdictOn("a.gif", "GIF89a\xFF\xFF\xFF\xFF\0\0\0;"s), HasSubstr("65535 by 65535"));

    const std::string jpegOf25Megapixels =
        "\xFF\xD8\xFF\xC2\0\x0B\x08\x13\x88\x13\x88\x01\x01\x11\0"s;
    const std::string emptyScan = "\xFF\xDA\0\x08\x01\x01\0\0\0\x10"s;
    EXPECT_THAT(verdictOn("a.jpg", jpegOf25Megapixels + repeatedText(emptyScan, 1000)),
                HasSubstr("1000 scans"));

    // After a full flush, each mebibyte of zeros deflates to the same bytes, which stand alone.
    std::vector<Bytef> zeros(1U << 20U);
    std::string block(4096, '\0');
    z_stream stream{.next_in = zeros.data(), .avail_in = 1U << 20U};
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = 4096;
    ASSERT_EQ(deflateInit2(&stream, 9, Z_DEFLATED, -15, 8, Z_DEFAULT_STRATEGY), Z_OK);
    deflate(&stream, Z_FULL_FLUSH);
    block.resize(stream.total_out);
    deflateEnd(&stream);
    const auto onePixelPng = [&](int mebibytes) {
        const std::string data = "\x78\xDA" + repeatedText(block, mebibytes) + "\x03\0\0\0\0\0"s;
        const auto byte = [&](unsigned shift) { return static_cast<char>(data.size() >> shift); };
        return "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0crc!"s +
               std::string{byte(24), byte(16), byte(8), byte(0)} + "IDAT" + data +
               "crc!\0\0\0\0IENDcrc!"s;
    };
    EXPECT_EQ(verdictOn("a.png", onePixelPng(1)), "fine");
    EXPECT_THAT(verdictOn("a.png", onePixelPng(1500)), HasSubstr("damaged"));
}

TEST_F(ImageFiles, CheckNamesEachImageThatWillNotDecode) {
    const std::string sheet = readFile(folder.path("sheet.png"));
    folder.write("cut.png", sheet.substr(0, sheet.size() - 30));
    folder.write("html.svg", "<html>404</html>");
    folder.write("hang.svg", tinyDashes);
    const std::string level = folder.write("level.json", R"({"tilesets": [{"image": "cut.png"}],
        "objects": [{"type": "Player", "position": [0, 1], "image": "html.svg"},
                    {"type": "Box", "position": [2, 1], "image": "hang.svg"},
                    {"type": "Box", "position": [4, 1], "image": "sheet.png"}]})");

    const Outcome outcome = runCogwick({"check", level});

    EXPECT_EQ(outcome.status, 0);
    for (const std::string name : {"cut.png", "html.svg", "hang.svg"}) {
        EXPECT_THAT(outcome.err, HasSubstr(fmt::format(
                                     R"({}: warning: a placeholder stands in for the image "{}": )",
                                     level, name)));
    }
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("sheet.png")));
}

TEST_F(ImageFiles, RenderWarnsOnceAndShowsWhatItWouldForAMissingImage) {
    const std::string sheet = readFile(folder.path("sheet.png"));
    folder.write("cut.png", sheet.substr(0, sheet.size() - 30));
    folder.write("hang.svg", tinyDashes);
    ASSERT_EQ(
        runCogwick({"render", levelShowing("absent.png"), folder.path("absent-out.png")}).status,
        0);

    for (const std::string name : {"cut.png", "hang.svg"}) {
        const Outcome outcome = runCogwick({"render", levelShowing(name), folder.path("out.png")});

        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.err, HasSubstr(name));
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
        EXPECT_TRUE(readFile(folder.path("out.png")) == readFile(folder.path("absent-out.png")));
    }
}

} // namespace
} // namespace cogwick
