#include "level/Artwork.h"

#include "cogwick/io/Diagnostic.h"
#include "core/FromChars.h"
#include "core/PlainText.h"
#include "image/ImageReader.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace cogwick {
namespace {

constexpr double longestSide = 16'384; // pixels
constexpr Range tileIds{1, Cell::maxId};

const ImageFile placeholder;

/// A TGA of one pixel, which is the shortest way to write a colour as a file.
ImageFile plainImage(Color color) {
    constexpr std::string_view header("\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x20\x08", 18);
    std::string bytes(header);
    for (const std::uint8_t channel : {color.b, color.g, color.r, color.a}) {
        bytes += static_cast<char>(channel);
    }
    return {.path = toText(color),
            .identity = std::hash<std::string>()(bytes),
            .bytes = std::make_shared<const std::string>(bytes)};
}

} // namespace

const std::vector<FieldSpec>& tilesetFields() {
    static const std::vector<FieldSpec> fields{
        {.key = "first",
         .kind = FieldKind::Integer,
         .fallback = 1.0,
         .range = tileIds,
         .help = "The id of its first tile. The others follow, row by row."},
        {.key = "image",
         .kind = FieldKind::Image,
         .help = "The sheet. An SVG can only be one whole tile."},
        {.key = "color", .kind = FieldKind::Color, .help = "A plain colour, in place of an image."},
        {.key = "tileSize",
         .kind = FieldKind::Size,
         .range = {1, longestSide},
         .help = "In pixels. By default the whole image."},
        {.key = "columns",
         .kind = FieldKind::Integer,
         .fallback = 1.0,
         .range = {1, longestSide},
         .help = "Tiles in a row."},
        {.key = "count",
         .kind = FieldKind::Integer,
         .fallback = 1.0,
         .range = tileIds,
         .help = "Tiles in all."},
        {.key = "margin",
         .kind = FieldKind::Vector,
         .fallback = Vec2{},
         .range = {0, longestSide},
         .help = "Pixels left of and above the first."},
        {.key = "spacing",
         .kind = FieldKind::Vector,
         .fallback = Vec2{},
         .range = {0, longestSide},
         .help = "Pixels between two."},
        {.key = "transparent", .kind = FieldKind::Color, .help = "A colour to leave out."},
        {.key = "span",
         .kind = FieldKind::Size,
         .fallback = Vec2{1, 1},
         .range = {0.001, 1000},
         .help = "The cells that a tile covers, up and to the right."},
        {.key = "offset",
         .kind = FieldKind::Vector,
         .fallback = Vec2{},
         .range = {-1000, 1000},
         .help = "Shifts each tile, in cells."},
    };
    return fields;
}

const std::vector<FieldSpec>& tileFields() {
    static const std::vector<FieldSpec> fields{
        {.key = "id",
         .kind = FieldKind::Integer,
         .required = true,
         .range = tileIds,
         .help = "The tile. Repeat it for further shapes."},
        {.key = "shape",
         .kind = FieldKind::Points,
         .range = {-8, 8},
         .help = "A polygon that collides in place of the cell, from [0, 0] at the tile's lower "
                 "left to [1, 1]."},
        {.key = "frames",
         .kind = FieldKind::Points,
         .range = {0, maxTiles},
         .help = "An animation: [tile, seconds] for each frame."},
    };
    return fields;
}

std::optional<Color> parseColor(std::string_view text) {
    std::uint32_t bits = 0;
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9) ||
        std::from_chars(text.data() + 1, endOf(text), bits, 16).ptr != endOf(text)) {
        return std::nullopt;
    }
    Color color = Color::rgb(text.size() == 7 ? bits : bits >> 8U);
    color.a = text.size() == 7 ? color.a : static_cast<std::uint8_t>(bits);
    return color;
}

std::string toText(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}{}", color.r, color.g, color.b,
                       color.a == 255 ? "" : fmt::format("{:02x}", color.a));
}

bool isFileName(std::string_view value) {
    return std::filesystem::path(value).has_extension();
}

std::string sceneFile(const FieldValues& scene, std::string_view key) {
    return scene.has(key) && isFileName(scene.text(key)) ? scene.text(key) : "";
}

std::optional<Color> cornerColorOf(const ImageFile& file) {
    try {
        checkImageFile(file);
        const Color corner = readBitmap(file).pixels[0];
        return corner.a == 255 ? std::optional(corner) : std::nullopt;
    } catch (const ImageError&) {
        return std::nullopt; // Whoever shows the image warns of it.
    }
}

Vec2 flipped(Vec2 point, unsigned flips) {
    point = (flips & Cutout::FlipDiagonal) != 0 ? Vec2{1 - point.y, 1 - point.x} : point;
    return {(flips & Cutout::FlipX) != 0 ? 1 - point.x : point.x,
            (flips & Cutout::FlipY) != 0 ? 1 - point.y : point.y};
}

std::optional<std::string> Artwork::addImage(const std::string& name,
                                             const std::string& transparent) {
    const auto [entry, isNew] = _images.try_emplace({name, transparent});
    if (!isNew) {
        return std::nullopt;
    }
    ImageFile file = _source.image(_files.emplace_back(pathOf(name)));
    try {
        checkImageFile(file);
    } catch (const ImageError& error) {
        return placeholderWarning(name, error);
    }
    file.transparent = parseColor(transparent);
    file.identity += std::hash<std::string>()(transparent);
    entry->second = std::move(file);
    return std::nullopt;
}

std::optional<std::string> Artwork::addBackground(const std::string& name) {
    std::optional<std::string> fault = addImage(name);
    _backgroundShape = shapeOfImage(*image(name).file).value_or(Vec2{});
    return fault;
}

std::optional<std::string> Artwork::addMusic(const std::string& name) {
    constexpr std::string_view signature = "OggS";
    constexpr std::size_t firstPage = 64; // bytes
    std::string cause = "it is not an Ogg Vorbis file";
    try {
        const std::string start = _source.readStart(_files.emplace_back(pathOf(name)), firstPage);
        if (start.starts_with(signature) && start.find("vorbis") != std::string::npos) {
            _music = pathOf(name);
            return std::nullopt;
        }
    } catch (const FileError& error) {
        cause = error.diagnostic().cause;
    }
    return fmt::format("the theme's tune stands in for the music {}: {}", inQuotes(name), cause);
}

std::vector<std::string> Artwork::decodingFaults() const {
    std::vector<std::string> faults;
    std::set<std::string_view> tried;
    for (const auto& [key, file] : _images) {
        try {
            if (!file.path.empty() && tried.insert(file.path).second) {
                const std::variant<Bitmap, svg::Drawing> image = readImage(file);
                if (const auto* drawing = std::get_if<svg::Drawing>(&image);
                    drawing != nullptr && !drawing->unknownColor.empty()) {
                    faults.push_back(colorWarning(key.first, drawing->unknownColor));
                }
            }
        } catch (const ImageError& error) {
            faults.push_back(placeholderWarning(key.first, error));
        }
    }
    return faults;
}

std::optional<std::string> Artwork::addTileset(FieldValues tileset) {
    const bool isPlain = !tileset.has("image");
    const std::pair<std::string, std::string> key{isPlain ? "" : tileset.text("image"),
                                                  isPlain ? tileset.text("color")
                                                  : tileset.has("transparent")
                                                      ? tileset.text("transparent")
                                                      : ""};
    std::optional<std::string> fault;
    if (isPlain) {
        _images.try_emplace(key, plainImage(parseColor(key.second).value_or(Color{})));
    } else {
        fault = addImage(key.first, key.second);
    }
    const auto whole = [&](std::string_view field) {
        return static_cast<std::uint32_t>(tileset.integer(field));
    };
    const Sheet sheet{
        &_images.at(key),       whole("count"),
        whole("columns"),       tileset.has("tileSize") ? tileset.pair("tileSize") : Vec2{},
        tileset.pair("margin"), tileset.pair("spacing"),
        tileset.pair("span"),   tileset.pair("offset")};
    _sheets.insert_or_assign(whole("first"), sheet);
    _overhang =
        std::max(_overhang, std::max(sheet.span.x, sheet.span.y) - 1 + length(sheet.offset));
    _tilesets.push_back(std::move(tileset));
    return fault;
}

void Artwork::addTile(FieldValues tile) {
    const auto id = static_cast<std::uint32_t>(tile.integer("id"));
    if (tile.has("shape")) {
        _shapes[id].push_back(tile.points("shape"));
    }
    for (const Vec2 frame : tile.has("frames") ? tile.points("frames") : Polygon{}) {
        std::vector<Frame>& frames = _animations[id];
        frames.push_back({static_cast<std::uint32_t>(frame.x),
                          frame.y + (frames.empty() ? 0 : frames.back().end)});
    }
    _tiles.push_back(std::move(tile));
}

std::filesystem::path Artwork::pathOf(std::string name) const {
    std::ranges::replace(name, '\\', '/'); // So that a level from Windows works elsewhere.
    return _folder / name;
}

const std::pair<const std::uint32_t, Artwork::Sheet>* Artwork::sheetOf(std::uint32_t id) const {
    const auto later = _sheets.upper_bound(id);
    const auto* found = later != _sheets.begin() ? &*std::prev(later) : nullptr;
    return found != nullptr && id - found->first < found->second.count ? found : nullptr;
}

Cutout Artwork::image(const std::string& name) const {
    const auto found = _images.find({name, ""});
    return {found != _images.end() ? &found->second : &placeholder};
}

Cutout Artwork::tile(Cell cell, float time) const {
    std::uint32_t id = cell.id;
    if (const auto animation = _animations.find(id);
        animation != _animations.end() && animation->second.back().end > 0) {
        const std::vector<Frame>& frames = animation->second;
        id = std::ranges::upper_bound(frames, std::fmod(time, frames.back().end), {}, &Frame::end)
                 ->id;
    }
    const auto* found = sheetOf(id);
    if (found == nullptr) {
        return {&placeholder};
    }
    const Sheet& sheet = found->second;
    const std::uint32_t row = (id - found->first) / sheet.columns;
    const std::uint32_t column = (id - found->first) % sheet.columns;
    const Vec2 pitch = sheet.tileSize + sheet.spacing;
    const auto pixel = [](float place) {
        return static_cast<std::uint16_t>(std::min(place, 65'535.0F));
    };
    return {sheet.file,
            {pixel(sheet.margin.x + pitch.x * static_cast<float>(column)),
             pixel(sheet.margin.y + pitch.y * static_cast<float>(row)), pixel(sheet.tileSize.x),
             pixel(sheet.tileSize.y)},
            static_cast<std::uint8_t>(cell.flips)};
}

RectF Artwork::areaOf(Cell cell, const RectF& cellArea) const {
    const auto* found = sheetOf(cell.id);
    if (found == nullptr) {
        return cellArea;
    }
    const Vec2 size = scaled(found->second.span, cellArea.size());
    const Vec2 corner = cellArea.min + scaled(found->second.offset, cellArea.size());
    return {corner,
            corner + ((cell.flips & Cutout::FlipDiagonal) != 0 ? Vec2{size.y, size.x} : size)};
}

std::vector<Polygon> Artwork::shapesOf(Cell cell, const RectF& cellArea) const {
    const auto found = _shapes.find(cell.id);
    if (found == _shapes.end()) {
        return {{cellArea.min,
                 {cellArea.max.x, cellArea.min.y},
                 cellArea.max,
                 {cellArea.min.x, cellArea.max.y}}};
    }
    const RectF area = areaOf(cell, cellArea);
    std::vector<Polygon> shapes = found->second;
    for (Polygon& shape : shapes) {
        for (Vec2& point : shape) {
            point = area.min + scaled(flipped(point, cell.flips), area.size());
        }
    }
    return shapes;
}

} // namespace cogwick
