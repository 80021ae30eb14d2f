#include "tools/editor/Tilesets.h"

#include "image/ImageReader.h"
#include "level/TileGrid.h"

#include <algorithm>
#include <sstream>

namespace cogwick {
namespace {

/// The mean change of colour across the borders between tiles of that side.
float changeAtBorders(const Bitmap& image, int side) {
    const auto at = [&](int x, int y) {
        return image.pixels[static_cast<std::size_t>(y) * static_cast<std::size_t>(image.width) +
                            static_cast<std::size_t>(x)];
    };
    double sum = 0;
    double count = 0;
    const auto compare = [&](Color a, Color b) {
        sum +=
            std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) + std::abs(a.a - b.a);
        ++count;
    };
    for (int border = side; border < std::max(image.width, image.height); border += side) {
        for (int y = 0; border < image.width && y < image.height; ++y) {
            compare(at(border - 1, y), at(border, y));
        }
        for (int x = 0; border < image.height && x < image.width; ++x) {
            compare(at(x, border - 1), at(x, border));
        }
    }
    return static_cast<float>(sum / std::max(count, 1.0));
}

} // namespace

TileCut TileCut::parse(const std::string& text) {
    constexpr int most = 16'384;
    TileCut cut;
    std::istringstream(text) >> cut.side >> cut.gap;
    return {std::clamp(cut.side, 0, most), std::clamp(cut.gap, 0, most)};
}

int TileCut::countIn(float pixels) const {
    return side > 0 ? (static_cast<int>(pixels) + gap) / (side + gap) : 0;
}

int guessTileSide(const ImageFile& file) {
    constexpr int usual = 16;
    constexpr float clearlyMore = 1.3F; // Twice the true side has borders that are as good.
    try {
        const Bitmap image = readBitmap(file);
        int best = usual;
        float most = 0;
        for (int side = 8; side <= 256; ++side) {
            const bool fits = image.width % side == 0 && image.height % side == 0;
            if (const float change = fits ? changeAtBorders(image, side) : 0;
                change > clearlyMore * most) {
                best = side;
                most = change;
            }
        }
        return best;
    } catch (const ImageError&) {
        return usual; // The level's problems will say what is wrong with it.
    }
}

std::optional<std::uint32_t> edits::addTileset(LevelDocument& document, const std::string& image,
                                               std::optional<Vec2> imageSize, TileCut cut) {
    Json head = document.head();
    const Json* known = memberOf(head, "tilesets");
    Json tilesets = known != nullptr && known->is_array() ? *known : Json::array();
    double first = 1;
    for (const Json& tileset : tilesets) {
        const auto number = [&](const char* key) {
            const Json* value = memberOf(tileset, key);
            return value != nullptr && value->is_number() ? value->get<double>() : 1;
        };
        first = std::clamp<double>(number("first") + number("count"), first, Cell::maxId);
    }
    Json tileset{{"first", toJson(first)}, {"image", image}};
    if (imageSize) {
        const int columns = cut.countIn(imageSize->x);
        const int rows = cut.countIn(imageSize->y);
        if (columns == 0 || rows == 0) {
            return std::nullopt;
        }
        tileset.update(
            {{"tileSize", {cut.side, cut.side}}, {"columns", columns}, {"count", columns * rows}});
        setMember(tileset, "spacing", cut.gap > 0 ? Json{cut.gap, cut.gap} : Json());
    }
    tilesets.push_back(std::move(tileset));
    setMember(head, "tilesets", std::move(tilesets));
    document.setHead(std::move(head));
    return static_cast<std::uint32_t>(first);
}

} // namespace cogwick
