#include "share/Link.h"

#include "game/scene/Flaws.h"
#include "io/Base64.h"
#include "level/LevelDocument.h"
#include "level/Portable.h"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>

namespace cogwick {
namespace {

constexpr std::string_view linkMark = "#level=";
constexpr std::size_t largestLinkedLevel = std::size_t{1} << 20U; // bytes

/// Between base64's last two digits and those that a URL can hold.
std::string withDigitsSwapped(std::string text, std::string_view from, std::string_view to) {
    std::ranges::replace(text, from[0], to[0]);
    std::ranges::replace(text, from[1], to[1]);
    return text;
}

Bytef* asBytes(std::string& text) {
    return reinterpret_cast<Bytef*>(text.data());
}

} // namespace

std::string linkFragmentFor(const Level& level, const Schemas& schemas) {
    const auto refuse = [](const std::filesystem::path& name,
                           const std::string& /*bytes*/) -> std::string {
        throw std::runtime_error(fmt::format(
            "A link can hold only the game's own art, and this level uses {}. Make a pack of it.",
            name.string()));
    };
    Json json = portableLevel(level, schemas, refuse);
    setMember(json, "route", nullptr);
    std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    uLongf size = compressBound(static_cast<uLong>(text.size()));
    std::string deflated(size, '\0');
    compress2(asBytes(deflated), &size, asBytes(text), static_cast<uLong>(text.size()),
              Z_BEST_COMPRESSION);
    std::string digits = withDigitsSwapped(toBase64(deflated.substr(0, size)), "+/", "-_");
    std::erase(digits, '=');
    if (digits.size() > longestLink || text.size() > largestLinkedLevel) {
        throw std::runtime_error(
            fmt::format("The level is too large for a link, which holds {} characters and 1 MiB of "
                        "level. It would need {}. Make a pack of it.",
                        longestLink, digits.size()));
    }
    return std::string(linkMark) + digits;
}

bool isLevelLink(std::string_view text) {
    return text.find(linkMark) != std::string_view::npos;
}

ReadResult readLevelLink(std::string_view link, const Catalogue& catalogue) {
    const std::string name = "the link";
    std::string digits(link.substr(link.find(linkMark) + linkMark.size()));
    // A full stop or a bracket may have been copied with it.
    digits.erase(std::ranges::find_if_not(digits,
                                          [](unsigned char letter) {
                                              return std::isalnum(letter) != 0 ||
                                                     std::isspace(letter) != 0 || letter == '-' ||
                                                     letter == '_';
                                          }),
                 digits.end());
    std::string deflated = fromBase64(withDigitsSwapped(digits, "-_", "+/")).value_or("");
    std::string text(largestLinkedLevel, '\0');
    auto size = static_cast<uLongf>(text.size());
    const int status =
        uncompress(asBytes(text), &size, asBytes(deflated), static_cast<uLong>(deflated.size()));
    if (status != Z_OK) {
        return {nullptr,
                {{.file = name,
                  .cause = size == text.size() ? "its level passes the limit of 1 MiB"
                                               : "it is cut short or damaged; ask for it again"}}};
    }
    text.resize(size);
    return withFactoriesTried(
        readLevel(std::move(text), name, catalogue.schemas(), FileSource::carrying({}, "")), name,
        catalogue);
}

} // namespace cogwick
