#include "platform/Cutouts.h"

#include "image/ImageReader.h"
#include "platform/Rasteriser.h"
#include "platform/Warning.h"

namespace cogwick {

SourceImage* Cutouts::decoded(const ImageFile& file) {
    constexpr std::int64_t budget = 48'000'000; // pixels
    if (file.path.empty() || _undecodable.contains(file.identity)) {
        return nullptr;
    }
    if (const auto found = _images.find(file.identity); found != _images.end()) {
        return &found->second;
    }
    std::int64_t held = 0;
    for (const auto& [identity, image] : _images) {
        held += image.weight();
    }
    if (held > budget) {
        _images.clear();
    }
    try {
        SourceImage& image = _images.try_emplace(file.identity, file).first->second;
        if (!image.unknownColor().empty() && _miscolored.insert(file.identity).second) {
            warn(colorWarning(file.path, image.unknownColor()));
        }
        return &image;
    } catch (const ImageError& error) {
        _undecodable.insert(file.identity);
        warn(placeholderWarning(file.path, error));
        return nullptr;
    }
}

std::filesystem::path Cutouts::orPlaceholder(const std::filesystem::path& picture) {
    if (std::error_code error; exists(picture, error)) {
        return picture;
    }
    if (_missing.insert(picture).second) {
        warn(picture.string() + " is missing, so a placeholder is shown");
    }
    return _placeholder;
}

SdlPtr<SDL_Surface> Cutouts::rasterise(const Cutout& cutout, PixelSize size) {
    SourceImage* image = decoded(*cutout.file);
    SdlPtr<SDL_Surface> pixels = image != nullptr ? image->rasterise(cutout, size) : nullptr;
    return pixels ? std::move(pixels) : rasteriseAsset(_placeholder, size);
}

const SDL_Surface& Cutouts::pattern(const Cutout& cutout, PixelSize size) {
    constexpr std::int64_t budget = 16'000'000; // pixels
    const Key key = keyOf(cutout, size);
    if (!_patterns.contains(key)) {
        if (_patternPixels > budget) {
            _patterns.clear();
            _patternPixels = 0;
        }
        _patterns.emplace(key, rasterise(cutout, size));
        _patternPixels += std::int64_t{size.width} * size.height;
    }
    return *_patterns.at(key);
}

std::optional<Color> Cutouts::plainColorOf(const Cutout& cutout) {
    const auto [entry, isNew] = _plainColors.try_emplace(cutout.file->identity);
    if (const SourceImage* image = isNew ? decoded(*cutout.file) : nullptr) {
        entry->second = image->onlyPixel();
    }
    const auto [left, top, width, height] = cutout.area;
    return left == 0 && top == 0 && width <= 1 && height <= 1 ? entry->second : std::nullopt;
}

Vec2 Cutouts::proportionsOf(const Cutout& cutout) {
    constexpr float longest = 1000;
    const SourceImage* image = decoded(*cutout.file);
    const Vec2 size = image != nullptr ? image->proportionsOf(cutout) : Vec2{1, 1};
    const bool isWide = (size.x > size.y) != ((cutout.flips & Cutout::FlipDiagonal) != 0);
    const float longer = std::min(std::max(size.x, size.y) / std::min(size.x, size.y), longest);
    return isWide ? Vec2{longer, 1} : Vec2{1, longer};
}

} // namespace cogwick
