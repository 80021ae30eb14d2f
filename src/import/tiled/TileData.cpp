#include "import/tiled/TileData.h"

#include "cogwick/core/DrawList.h"
#include "core/FromChars.h"
#include "core/PlainText.h"
#include "import/reading/ParseNumber.h"
#include "io/Base64.h"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

namespace cogwick::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr std::size_t bytesPerCell = 4;

Bytes decoded(std::string_view text, const Node& node) {
    const std::optional<std::string> bytes = fromBase64(text);
    if (!bytes) {
        node.fail("the tile data is not base64");
    }
    return {bytes->begin(), bytes->end()};
}

/// It has room for what the layer needs and no more, so a bomb can't go off.
Bytes inflated(Bytes packed, const std::string& compression, std::size_t needed, const Node& node) {
    Bytes bytes(needed + 1);
    std::size_t size = 0;
    bool isSound = false;
    if (compression == "zstd") {
        size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
        isSound = ZSTD_isError(size) == 0;
        size = isSound                                                  ? size
               : ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? bytes.size()
                                                                        : 0;
    } else if (compression == "zlib" || compression == "gzip") {
        constexpr int eitherHeader = MAX_WBITS + 32;
        z_stream stream{.next_in = packed.data(),
                        .avail_in = static_cast<uInt>(packed.size()),
                        .next_out = bytes.data(),
                        .avail_out = static_cast<uInt>(bytes.size())};
        isSound = inflateInit2(&stream, eitherHeader) == Z_OK &&
                  inflate(&stream, Z_FINISH) == Z_STREAM_END;
        size = stream.total_out;
        inflateEnd(&stream);
    } else {
        node.fail(fmt::format("unknown compression {}; the choices are zlib, gzip and zstd",
                              inQuotes(compression)));
    }
    if (size > needed) {
        node.fail(fmt::format(
            "the tile data inflates past the limit of {} bytes that the layer's size sets",
            needed));
    }
    if (!isSound) {
        node.fail(fmt::format("the tile data is damaged, or is not {}", compression));
    }
    bytes.resize(size);
    return bytes;
}

void readCsv(std::string_view text, const Node& node, std::vector<Cell>& cells) {
    constexpr std::string_view separators = ", \t\n";
    for (std::size_t at = text.find_first_not_of(separators); at < text.size();
         at = text.find_first_not_of(separators, at)) {
        std::uint32_t gid = 0;
        const auto [end, error] = std::from_chars(text.data() + at, endOf(text), gid);
        if (error != std::errc()) {
            node.fail(
                fmt::format("tile {} must be a tile id, found {}", cells.size() + 1,
                            inQuotes(text.substr(at, text.find_first_of(separators, at) - at))));
        }
        cells.push_back(cellOf(gid));
        at = static_cast<std::size_t>(end - text.data());
    }
}

} // namespace

Cell cellOf(std::uint32_t gid) {
    const auto bit = [&](unsigned index, Cutout::Flip flip) { return (gid >> index & 1U) * flip; };
    return Cell::of(gid, bit(31, Cutout::FlipX) | bit(30, Cutout::FlipY) |
                             bit(29, Cutout::FlipDiagonal));
}

std::vector<Cell> readCells(const Node& holder, const Node& format, std::size_t count) {
    const JsonValue* json = holder.json();
    const std::string encoding = format.text("encoding");
    const std::string_view text =
        json != nullptr && json->kind() == JsonKind::Text ? json->text() : holder.content();
    std::vector<Cell> cells;
    cells.reserve(count);
    if (json != nullptr && json->kind() == JsonKind::List) {
        json->forEachElement([&](const JsonValue& entry) {
            const double gid = entry.kind() == JsonKind::Number ? entry.number()
                               : entry.kind() == JsonKind::Text
                                   ? parseNumber(entry.text()).value_or(0.5)
                                   : 0.5;
            // Some exporters write the flipped ones as negative numbers.
            if (gid != std::floor(gid) || gid < INT32_MIN || gid > UINT32_MAX) {
                holder.file().fail(entry.place(), "expected a tile id");
            }
            cells.push_back(cellOf(static_cast<std::uint32_t>(static_cast<std::int64_t>(gid))));
        });
    } else if (encoding == "base64") {
        Bytes bytes = decoded(text, holder);
        if (const std::string compression = format.text("compression"); !compression.empty()) {
            bytes = inflated(std::move(bytes), compression, count * bytesPerCell, holder);
        }
        for (std::size_t at = 0; at + bytesPerCell <= bytes.size(); at += bytesPerCell) {
            cells.push_back(
                cellOf(bytes[at] +
                       (bytes[at + 1] + (bytes[at + 2] + bytes[at + 3] * 256U) * 256U) * 256U));
        }
    } else if (encoding == "csv") {
        readCsv(text, holder, cells);
    } else if (encoding.empty()) {
        holder.forEach("tile", "tile",
                       [&](const Node& tile) { cells.push_back(cellOf(tile.whole("gid"))); });
    } else {
        format.fail(
            fmt::format("unknown encoding {}; the choices are csv and base64", inQuotes(encoding)));
    }
    if (cells.size() != count) {
        holder.fail(
            fmt::format("its width and height call for {} tiles, found {}", count, cells.size()));
    }
    return cells;
}

} // namespace cogwick::tiled
