#include "io/FileLock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

namespace cogwick {

FileLock::FileLock(const std::filesystem::path& path, std::chrono::milliseconds patience)
    : _descriptor(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (_descriptor >= 0) {
        _isHeld = flock(_descriptor, LOCK_EX | LOCK_NB) == 0;
        if (_isHeld || errno != EWOULDBLOCK || std::chrono::steady_clock::now() >= deadline) {
            break;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

FileLock::~FileLock() {
    if (_descriptor >= 0) {
        close(_descriptor);
    }
}

} // namespace cogwick
