#include "platform/DataFiles.h"

namespace cogwick {

std::filesystem::path dataFolder() {
    return COGWICK_DATA_FOLDER;
}
std::filesystem::path fontFile() {
    return COGWICK_FONT;
}
std::filesystem::path fallbackFontFile() {
    return COGWICK_FALLBACK_FONT;
}

} // namespace cogwick
