#include "io/Encoding.h"

#include <utf8.h>

#include <bit>
#include <iterator>
#include <string_view>

namespace cogwick {
namespace {

/// From UTF-16 or UTF-32, by the size of `Unit`. At any damage it ends with a replacement
/// character, so that the reader stops there and says where it is.
template <class Unit>
std::string fromWide(std::string_view bytes, std::endian order) {
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (std::size_t i = 0; i < units.size() * sizeof(Unit); ++i) {
        const std::size_t place = i % sizeof(Unit);
        const std::size_t rank = order == std::endian::little ? place : sizeof(Unit) - 1 - place;
        units[i / sizeof(Unit)] |=
            static_cast<Unit>(Unit{static_cast<unsigned char>(bytes[i])} << 8 * rank);
    }
    std::string text;
    try {
        if constexpr (sizeof(Unit) == 2) {
            utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
        } else {
            utf8::utf32to8(units.begin(), units.end(), std::back_inserter(text));
        }
    } catch (const utf8::exception&) {
        return text + "\uFFFD";
    }
    return bytes.size() % sizeof(Unit) == 0 ? text : text + "\uFFFD";
}

std::string fromWindows1252(std::string_view bytes) {
    // Any other byte is the number of its letter in Unicode.
    constexpr std::u32string_view from0x80 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    std::string text;
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        utf8::append(byte >= 0x80 && byte < 0xA0 ? from0x80[byte - 0x80U] : byte,
                     std::back_inserter(text));
    }
    return text;
}

/// Our formats all start with an ASCII character, so zero bytes give away a wide encoding.
std::string decoded(std::string bytes) {
    using namespace std::string_view_literals;
    const std::string_view start = std::string_view(bytes).substr(0, 4);
    if (start.starts_with("\0\0"sv)) {
        return fromWide<char32_t>(bytes, std::endian::big);
    }
    if (start.starts_with("\xFE\xFF") || start.starts_with('\0')) {
        return fromWide<char16_t>(bytes, std::endian::big);
    }
    if (start.starts_with("\xFF\xFE") || start.find('\0') == 1) {
        return start.substr(2) == "\0\0"sv ? fromWide<char32_t>(bytes, std::endian::little)
                                           : fromWide<char16_t>(bytes, std::endian::little);
    }
    if (!utf8::is_valid(bytes)) {
        return fromWindows1252(bytes);
    }
    return bytes;
}

void unifyLineEndings(std::string& text) {
    std::size_t kept = 0;
    bool afterReturn = false;
    for (const char byte : text) {
        if (byte != '\n' || !afterReturn) {
            text[kept++] = byte == '\r' ? '\n' : byte;
        }
        afterReturn = byte == '\r';
    }
    text.resize(kept);
}

} // namespace

std::string toUtf8(std::string bytes) {
    constexpr std::string_view byteOrderMark = "\uFEFF";
    std::string text = decoded(std::move(bytes));
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(byteOrderMark)) {
        start += byteOrderMark.size();
    }
    text.erase(0, start);
    unifyLineEndings(text);
    return text;
}

} // namespace cogwick
