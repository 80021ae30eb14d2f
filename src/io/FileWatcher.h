#pragma once

#include "os/Files.h"

#include <chrono>
#include <map>

namespace cogwick {

/// Notices when any of some files changes. It asks by path, so a save by rename is like any other.
class FileWatcher {
public:
    void watch(const std::filesystem::path& file) { _stamps.try_emplace(file, os::stampOf(file)); }
    /// True once for each change, when the files have then stood still for a moment.
    bool hasChanged(std::chrono::nanoseconds elapsed);

private:
    std::map<std::filesystem::path, os::FileStamp> _stamps;
    std::chrono::nanoseconds _sinceLook{};
    bool _settling = false;
};

} // namespace cogwick
