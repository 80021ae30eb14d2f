#pragma once

#include "os/Files.h"

#include <chrono>

namespace cogwick {

/// Keeps other Cogwicks from locking the same file or folder while it lives. The system lets go of
/// it however the program ends, so none is ever left behind.
class FileLock {
public:
    /// Waits up to `patience` for whoever has it.
    explicit FileLock(const std::filesystem::path& path, std::chrono::milliseconds patience = {});

    /// False also if there is no such file, or its file system has no locks.
    bool isHeld() const { return _file != nullptr; }

private:
    os::File _file;
};

} // namespace cogwick
