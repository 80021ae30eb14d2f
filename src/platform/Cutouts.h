#pragma once

#include "platform/SourceImage.h"

#include <filesystem>
#include <map>
#include <set>

namespace cogwick {

/// Makes the pixels of a level's own images. One that can't be decoded gives a placeholder, and a
/// warning on stderr the first time.
class Cutouts {
public:
    /// `placeholder` is the picture that stands in for an image that can't be shown.
    explicit Cutouts(std::filesystem::path placeholder) : _placeholder(std::move(placeholder)) {}

    /// Equal for cutouts that look the same at that size.
    using Key = std::tuple<std::uint64_t, std::array<std::uint16_t, 4>, int, PixelSize>;

    static Key keyOf(const Cutout& cutout, PixelSize size) {
        return {cutout.file->identity, cutout.area, cutout.flips, size};
    }

    /// The same care for a picture among the game's data.
    std::filesystem::path orPlaceholder(const std::filesystem::path& picture);

    SdlPtr<SDL_Surface> rasterise(const Cutout& cutout, PixelSize size);
    /// The same, but kept until a later call, since many tiles of ground are cut from one pattern.
    const SDL_Surface& pattern(const Cutout& cutout, PixelSize size);
    /// If it is the whole of an image of one pixel, as a tile of a plain colour is.
    std::optional<Color> plainColorOf(const Cutout& cutout);
    /// Its width and height after its flips, with the lesser as 1.
    Vec2 proportionsOf(const Cutout& cutout);

private:
    SourceImage* decoded(const ImageFile& file);

    std::filesystem::path _placeholder;
    std::map<std::uint64_t, SourceImage> _images;               ///< By identity.
    std::map<std::uint64_t, std::optional<Color>> _plainColors; ///< These outlast `_images`.
    std::set<std::uint64_t> _undecodable;
    std::set<std::uint64_t> _miscolored; ///< Those that have been warned of.
    std::set<std::filesystem::path> _missing;
    std::map<Key, SdlPtr<SDL_Surface>> _patterns;
    std::int64_t _patternPixels = 0;
};

} // namespace cogwick
