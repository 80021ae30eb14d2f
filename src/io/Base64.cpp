#include "io/Base64.h"

extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

namespace cogwick {

std::string toBase64(std::string_view bytes) {
    std::string text(bytes.size() / 2 * 3 + 8, '\0'); // With room for its line ends.
    base64_encodestate state{};
    base64_init_encodestate(&state);
    int size =
        base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state);
    size += base64_encode_blockend(text.data() + size, &state);
    text.resize(static_cast<std::size_t>(size));
    std::erase(text, '\n');
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    constexpr std::string_view allowed =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \t\n\r";
    if (text.find_first_not_of(allowed) != std::string_view::npos) {
        return std::nullopt; // The decoder would skip it and say nothing.
    }
    std::string bytes(text.size() + 1, '\0');
    base64_decodestate state{};
    base64_init_decodestate(&state);
    bytes.resize(static_cast<std::size_t>(
        base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state)));
    return bytes;
}

} // namespace cogwick
