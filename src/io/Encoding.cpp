#include "io/Encoding.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace cogwick {
namespace {

/// Converts as far as the bytes are valid, and says whether that was all of them.
bool convert(std::string_view bytes, const char* encoding, std::string& utf8) {
    iconv_t opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        return false;
    }
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                      iconv_close);
    char* in = const_cast<char*>(bytes.data()); // iconv only reads it.
    std::size_t inLeft = bytes.size();
    utf8.clear();
    while (inLeft > 0) {
        std::array<char, 16384> chunk{};
        char* out = chunk.data();
        std::size_t outLeft = chunk.size();
        const bool failed =
            iconv(converter.get(), &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) &&
            errno != E2BIG;
        utf8.append(chunk.data(), out);
        if (failed) {
            return false;
        }
    }
    return true;
}

/// Our formats all start with an ASCII character, so zero bytes give away a wide encoding.
const char* wideEncodingOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.size() < 4) {
        return bytes == "\xFF\xFE" ? "UTF-16LE" : nullptr;
    }
    if (bytes.starts_with("\0\0"sv)) {
        return "UTF-32BE";
    }
    if (bytes.starts_with("\xFF\xFE") || bytes[1] == 0) {
        return bytes.substr(2, 2) == "\0\0"sv ? "UTF-32LE" : "UTF-16LE";
    }
    return bytes.starts_with("\xFE\xFF") || bytes[0] == 0 ? "UTF-16BE" : nullptr;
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
    std::string text;
    if (const char* wide = wideEncodingOf(bytes)) {
        if (!convert(bytes, wide, text)) {
            text += "\uFFFD"; // The reader then stops at the damage, and says where it is.
        }
    } else if (std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; })) {
        text = std::move(bytes);
    } else if (!convert(bytes, "UTF-8", text) && !convert(bytes, "WINDOWS-1252", text)) {
        convert(bytes, "ISO-8859-1", text);
    }
    constexpr std::string_view byteOrderMark = "\uFEFF";

    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(byteOrderMark)) {
        start += byteOrderMark.size();
    }
    text.erase(0, start);
    unifyLineEndings(text);
    return text;
}

} // namespace cogwick
