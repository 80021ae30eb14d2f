#include "io/FileWatcher.h"

#include <utility>

namespace cogwick {

bool FileWatcher::hasChanged(std::chrono::nanoseconds elapsed) {
    constexpr std::chrono::milliseconds interval{80};
    _sinceLook += elapsed;
    if (_sinceLook < interval) {
        return false;
    }
    _sinceLook = {};
    bool moved = false;
    for (auto& [file, stamp] : _stamps) {
        const os::FileStamp now = os::stampOf(file);
        moved = std::exchange(stamp, now) != now || moved;
    }
    return std::exchange(_settling, moved) && !moved;
}

} // namespace cogwick
