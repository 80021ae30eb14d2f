#include "io/FileLock.h"

#include <cerrno>
#include <thread>

namespace cogwick {

FileLock::FileLock(const std::filesystem::path& path, std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    _file = os::tryLock(path);
    while (!_file && errno == EWOULDBLOCK && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        _file = os::tryLock(path);
    }
}

} // namespace cogwick
