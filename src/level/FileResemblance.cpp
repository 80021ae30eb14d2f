#include "level/FileResemblance.h"

#include "core/PlainText.h"
#include "io/Encoding.h"

#include <algorithm>

namespace cogwick {
namespace {

/// In lower case, and without the spacing and punctuation that people get wrong, so that
/// `"Objects" : [` becomes `objects[`.
std::string squeezed(std::string text) {
    std::erase_if(text, [](char symbol) {
        const bool isAscii = static_cast<unsigned char>(symbol) < 0x80; // A curly quote isn't.
        return !isAscii || std::string_view(" \t\n\"'`:=").find(symbol) != std::string_view::npos;
    });
    for (char& symbol : text) {
        symbol = lowerCase(symbol);
    }
    return text;
}

} // namespace

Resemblance resemblanceOf(std::string bytes) {
    const std::string text = squeezed(toUtf8(std::move(bytes)));
    const auto hasAny = [&](std::initializer_list<std::string_view> signs) {
        return std::ranges::any_of(
            signs, [&](std::string_view sign) { return text.find(sign) != std::string::npos; });
    };
    if (isXml(text)) {
        return hasAny({"<map"})                                    ? Resemblance::Level
               : hasAny({"<tileset", "<template", "<objecttypes"}) ? Resemblance::TiledPart
                                                                   : Resemblance::None;
    }
    if (text.starts_with("{save1,") || text.starts_with("{save2,") ||
        text.starts_with("{settings1,") || text.starts_with("{settings2,") ||
        text.starts_with("{campaign1,") || text.starts_with("{pack1,")) {
        return Resemblance::GameData;
    }
    // A map may hold tilesets, and a tileset objects, so the surest signs come first.
    if (hasAny({"layers[", "layerinstances[", "{typeplayer,", "{format1,", "categories[",
                "<mapversion"})) {
        return Resemblance::Level;
    }
    if (hasAny({"typetileset", "typetemplate", ",tilewidth", ",imagewidth", "objecttypesfile"})) {
        return Resemblance::TiledPart;
    }
    return hasAny({"objects[", "{objects", "scene{", "position["}) ? Resemblance::Level
                                                                   : Resemblance::None;
}

} // namespace cogwick
