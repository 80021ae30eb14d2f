#include "os/Files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <windows.h>

#include <cerrno>
#include <random>

namespace cogwick::os {
namespace {

int errnoOf(DWORD error) {
    switch (error) {
    case ERROR_SHARING_VIOLATION:
    case ERROR_DELETE_PENDING:
        return EWOULDBLOCK;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EACCES;
    }
}

/// Nobody else can read or write it meanwhile, which is all the lock that Windows needs.
File openAlone(const std::filesystem::path& path, DWORD disposition, DWORD flags) {
    HANDLE handle = CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_DELETE,
                                nullptr, disposition, flags, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        errno = errnoOf(GetLastError());
        return nullptr;
    }
    return File(_fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_RDWR), "w+b"));
}

} // namespace

const char* const homeVariable = "USERPROFILE";

// NUL, CON and pipes all have full names of this form.
bool isStream(const std::filesystem::path& path) {
    std::error_code error;
    return absolute(path, error).native().starts_with(LR"(\\.\)");
}

File openStream(const std::filesystem::path& path) {
    return File(_wfopen(path.c_str(), L"wb"));
}

File openNameless(const std::filesystem::path& folder) {
    return openAlone(folder / fmt::format(".cogwick-{:08x}", std::random_device()()), CREATE_NEW,
                     FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE);
}

bool nameAndLock(std::FILE* /*nameless*/, const std::filesystem::path& /*name*/) {
    errno = ENOTSUP;
    return false;
}

File createLocked(const std::filesystem::path& name) {
    return openAlone(name, CREATE_NEW, FILE_ATTRIBUTE_NORMAL);
}

bool sync(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

std::error_code replace(File file, const std::filesystem::path& name,
                        const std::filesystem::path& target) {
    constexpr int mostTries = 50;
    constexpr DWORD pause = 10; // ms
    file.reset();
    // Whoever calls has already asked about a read-only file.
    const DWORD attributes = GetFileAttributesW(target.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0) {
        SetFileAttributesW(target.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
    }
    // A file that is open can't be replaced, and a virus scanner opens each new one for a moment.
    for (int tries = 1; MoveFileExW(name.c_str(), target.c_str(),
                                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++tries) {
        if (tries == mostTries) {
            return {static_cast<int>(GetLastError()), std::system_category()};
        }
        Sleep(pause);
    }
    return {};
}

File tryLock(const std::filesystem::path& path) {
    std::error_code error;
    return is_directory(path, error) // A folder can't be opened alone, so a file stands in.
               ? openAlone(path / ".cogwick-lock", OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE)
               : openAlone(path, OPEN_EXISTING, 0);
}

bool mayWrite(const std::filesystem::path& path) {
    constexpr int toWrite = 2;
    return _waccess(path.c_str(), toWrite) == 0;
}

FileStamp stampOf(const std::filesystem::path& path) {
    HANDLE handle = CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return {};
    }
    BY_HANDLE_FILE_INFORMATION about{};
    FILE_BASIC_INFO times{};
    GetFileInformationByHandle(handle, &about);
    GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times);
    CloseHandle(handle);
    return {std::uint64_t{about.nFileIndexHigh} << 32U | about.nFileIndexLow,
            std::int64_t{about.nFileSizeHigh} << 32 | about.nFileSizeLow,
            times.ChangeTime.QuadPart};
}

} // namespace cogwick::os
