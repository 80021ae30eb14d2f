#include "image/Bitmap.h"

#include "image/ImageError.h"
#include "image/ImageStream.h"

#include <fmt/format.h>

#include <cstdlib>
#include <istream>
#include <iterator>

namespace cogwick {
namespace {

constexpr float longestBitmapSide = 16'384; // pixels
constexpr float mostBitmapPixels = 32e6;

/// A PNG of one pixel can hold data that inflates to gigabytes. No honest image needs more than
/// this at once, even with 16 bits to a channel.
void* reallocateWithinLimit(void* memory, std::size_t bytes) {
    constexpr std::size_t limit = std::size_t{256} << 20U;
    return bytes <= limit ? std::realloc(memory, bytes) : nullptr;
}

} // namespace
} // namespace cogwick

// The decoder is compiled here, since that is the only way to give it an allocator.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_HDR
#define STBI_NO_LINEAR
#define STBI_NO_PIC
#define STBI_NO_PSD
#define STBI_MALLOC(bytes) cogwick::reallocateWithinLimit(nullptr, bytes)
#define STBI_REALLOC cogwick::reallocateWithinLimit
#define STBI_FREE std::free
#include <stb_image.h>

namespace cogwick {
namespace {

/// Feeds a file to stb_image, which would take zeros for a missing end and say nothing.
struct ByteSource {
    std::unique_ptr<std::streambuf> file;
    const char* readAheadBuffer = nullptr; ///< Filling that one only in part is no fault.
    bool endedEarly = false;

    static int read(void* self, char* into, int wanted) {
        ByteSource& source = *static_cast<ByteSource*>(self);
        if (source.readAheadBuffer == nullptr) {
            source.readAheadBuffer = into;
        }
        const auto got = static_cast<int>(source.file->sgetn(into, wanted));
        source.endedEarly |= got < (into == source.readAheadBuffer ? 1 : wanted);
        return got;
    }
    static void skip(void* self, int bytes) {
        std::istream(static_cast<ByteSource*>(self)->file.get()).ignore(bytes);
    }
    static int isAtEnd(void* self) {
        return static_cast<ByteSource*>(self)->file->sgetc() == EOF ? 1 : 0;
    }
    static constexpr stbi_io_callbacks callbacks{read, skip, isAtEnd};
};

/// Each scan of a progressive JPEG goes over the whole image, and may take only a dozen bytes.
void checkJpegScans(const ImageFile& file, Vec2 size) {
    constexpr float mostPixelsScanned = 16 * mostBitmapPixels;
    constexpr std::uint32_t scanHeader = 0xFFDA0000; // And its length, which is less than 16.
    const std::unique_ptr<std::streambuf> bytes = openImage(file);
    if (bytes->sbumpc() != 0xFF || bytes->sbumpc() != 0xD8) {
        return;
    }
    std::uint32_t lastFour = 0;
    int scans = 0;
    for (std::istreambuf_iterator<char> byte(bytes.get()), end; byte != end; ++byte) {
        lastFour = lastFour << 8U | static_cast<unsigned char>(*byte);
        scans += (lastFour & ~0xFU) == scanHeader ? 1 : 0;
    }
    if (static_cast<float>(scans) * size.x * size.y > mostPixelsScanned) {
        throw ImageError(fmt::format("its {} scans would take too long to decode", scans));
    }
}

} // namespace

void Bitmap::Deleter::operator()(Color* pixels) const {
    stbi_image_free(pixels);
}

std::optional<Vec2> measureImage(const ImageFile& file) {
    if (!sizeOfImage(file)) {
        return std::nullopt;
    }
    ByteSource source{openImage(file)};
    int width = 0;
    int height = 0; // Negative for a BMP whose rows run downward.
    if (stbi_info_from_callbacks(&ByteSource::callbacks, &source, &width, &height, nullptr) == 0 ||
        width <= 0 || height == 0) {
        return std::nullopt;
    }
    return Vec2{static_cast<float>(width), std::abs(static_cast<float>(height))};
}

void checkBitmapHeader(const ImageFile& file) {
    const std::optional<Vec2> size = measureImage(file);
    if (!size) {
        throw ImageError(
            "it is not a PNG, JPEG, GIF, BMP, TGA or SVG image of a size that can be read");
    }
    if (std::max(size->x, size->y) > longestBitmapSide || size->x * size->y > mostBitmapPixels) {
        throw ImageError(
            fmt::format("it is {} by {}; the limit is 16,384 pixels a side and 32 million in all",
                        size->x, size->y));
    }
}

Bitmap readBitmap(const ImageFile& file) {
    checkBitmapHeader(file);
    checkJpegScans(file, measureImage(file).value_or(Vec2{}));
    ByteSource source{openImage(file)};
    Bitmap bitmap;
    bitmap.pixels.reset(reinterpret_cast<Color*>(stbi_load_from_callbacks(
        &ByteSource::callbacks, &source, &bitmap.width, &bitmap.height, nullptr, STBI_rgb_alpha)));
    if (source.endedEarly) {
        throw ImageError("the file ends before the image does");
    }
    if (!bitmap.pixels) {
        throw ImageError("its data is damaged");
    }
    return bitmap;
}

} // namespace cogwick
