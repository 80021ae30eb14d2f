#include "share/Zip.h"

#include "cogwick/io/Diagnostic.h"
#include "core/PlainText.h"
#include "io/Encoding.h"

#include <fmt/format.h>
#include <unzip.h>
#include <zip.h>

#include <algorithm>

namespace cogwick {
namespace {

/// What minizip reads and writes in place of a file on the disk.
struct MemoryFile {
    std::string bytes;
    std::size_t place = 0;

    zlib_filefunc64_def functions() {
        return {
            .zopen64_file = [](void* self, const void* /*name*/, int /*mode*/) { return self; },
            .zread_file = read,
            .zwrite_file = write,
            .ztell64_file = [](void* self, void* /*stream*/) { return ZPOS64_T{of(self).place}; },
            .zseek64_file = seek,
            .zclose_file = [](void* /*self*/, void* /*stream*/) { return 0; },
            .zerror_file = [](void* /*self*/, void* /*stream*/) { return 0; },
            .opaque = this};
    }

private:
    static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }

    static uLong read(void* self, void* /*stream*/, void* into, uLong wanted) {
        MemoryFile& file = of(self);
        const std::size_t count = file.bytes.copy(static_cast<char*>(into), wanted, file.place);
        file.place += count;
        return static_cast<uLong>(count);
    }

    static uLong write(void* self, void* /*stream*/, const void* from, uLong count) {
        MemoryFile& file = of(self);
        file.bytes.replace(file.place, count, static_cast<const char*>(from), count);
        file.place += count;
        return count;
    }

    static long seek(void* self, void* /*stream*/, ZPOS64_T offset, int origin) {
        MemoryFile& file = of(self);
        const ZPOS64_T wanted = offset + (origin == ZLIB_FILEFUNC_SEEK_CUR   ? file.place
                                          : origin == ZLIB_FILEFUNC_SEEK_END ? file.bytes.size()
                                                                             : 0);
        if (wanted > file.bytes.size()) {
            return -1;
        }
        file.place = static_cast<std::size_t>(wanted);
        return 0;
    }
};

class ZipReader {
public:
    ZipReader(std::string bytes, const std::string& fileName)
        : _fileName(fileName), _memory{std::move(bytes)} {
        zlib_filefunc64_def functions = _memory.functions();
        _zip.reset(unzOpen2_64("", &functions));
        if (!_zip) {
            fail("it is not a zip, or is cut short");
        }
    }

    CarriedFiles read() {
        std::uint64_t total = 0;
        forEachFile([&](const std::string& /*name*/, std::uint64_t size) {
            checkZipLimits(_fileName, 0, size);
            checkZipLimits(_fileName, 0, total += size);
        });
        CarriedFiles files;
        forEachFile([&](const std::string& name, std::uint64_t size) {
            if (!files.emplace(name, inflate(name, static_cast<std::size_t>(size))).second) {
                fail(fmt::format("it has two files named {}", inQuotes(name)));
            }
        });
        return files;
    }

private:
    [[noreturn]] void fail(std::string cause) const {
        throw FileError(_fileName, std::move(cause));
    }

    void require(bool holds) const {
        if (!holds) {
            fail("its list of files is damaged");
        }
    }

    void forEachFile(const std::function<void(const std::string&, std::uint64_t size)>& visit) {
        constexpr std::size_t longestName = 1024;
        unz_global_info64 whole{};
        require(unzGetGlobalInfo64(_zip.get(), &whole) == UNZ_OK);
        checkZipLimits(_fileName, whole.number_entry, 0);
        for (std::uint64_t index = 0; index < whole.number_entry; ++index) {
            unz_file_info64 entry{};
            std::string name(longestName, '\0');
            require((index == 0 ? unzGoToFirstFile : unzGoToNextFile)(_zip.get()) == UNZ_OK &&
                    unzGetCurrentFileInfo64(_zip.get(), &entry, name.data(), longestName, nullptr,
                                            0, nullptr, 0) == UNZ_OK &&
                    entry.size_filename < longestName);
            name.resize(entry.size_filename);
            std::ranges::replace(name, '\\', '/'); // As some of Windows' programs write them.
            checkEntry(name, entry);
            if (!name.ends_with('/')) {
                visit(std::filesystem::path(name).lexically_normal().generic_string(),
                      entry.uncompressed_size);
            }
        }
    }

    void checkEntry(const std::string& name, const unz_file_info64& entry) const {
        constexpr uLong kindMask = 0170000; // Of a Unix mode.
        constexpr uLong linkKind = 0120000;
        const bool hasDrive = name.size() > 1 && name[1] == ':';
        if (name.starts_with('/') || hasDrive ||
            ('/' + name + '/').find("/../") != std::string::npos) {
            fail(fmt::format("the path {} leads outside the pack", inQuotes(name)));
        }
        if ((entry.external_fa >> 16U & kindMask) == linkKind) {
            fail(fmt::format("{} is a link, which could lead outside the pack", inQuotes(name)));
        }
        if (toUtf8(name) != name) {
            fail(fmt::format("the name {} is not UTF-8, so what it says is unclear; make the zip "
                             "with \"cogwick pack\"",
                             inQuotes(name)));
        }
        if (entry.uncompressed_size == UINT32_MAX) { // Older minizips take that mark for a size.
            fail(fmt::format("{} is stored as Zip64, which is for files far past the limit of {} "
                             "MiB; zip it without that",
                             inQuotes(name), maxZipMebibytes));
        }
        if ((entry.flag & 1U) != 0) {
            fail(fmt::format("{} has a password; zip it without one", inQuotes(name)));
        }
        if (entry.compression_method != 0 && entry.compression_method != Z_DEFLATED) {
            fail(fmt::format("{} has an unusual compression; zip it with Deflate", inQuotes(name)));
        }
    }

    /// No more than its stated size, and its checksum tells if that was a lie.
    std::shared_ptr<const std::string> inflate(const std::string& name, std::size_t size) {
        std::string bytes(size, '\0');
        if (unzOpenCurrentFile(_zip.get()) != UNZ_OK ||
            unzReadCurrentFile(_zip.get(), bytes.data(), static_cast<unsigned>(size)) !=
                static_cast<int>(size) ||
            unzCloseCurrentFile(_zip.get()) != UNZ_OK) {
            fail(fmt::format("{} in it is damaged", inQuotes(name)));
        }
        return std::make_shared<const std::string>(std::move(bytes));
    }

    const std::string& _fileName;
    MemoryFile _memory;
    std::unique_ptr<void, int (*)(unzFile)> _zip{nullptr, unzClose};
};

} // namespace

void checkZipLimits(const std::string& fileName, std::uint64_t files, std::uint64_t bytes) {
    if (files > maxZipFiles) {
        throw FileError(fileName, "it passes the limit of 5,000 files in a pack");
    }
    if (bytes > maxZipMebibytes << 20U) {
        throw FileError(fileName,
                        fmt::format("it passes the limit of {} MiB for all the files of a pack",
                                    maxZipMebibytes));
    }
}

std::string zipped(const CarriedFiles& files, const std::string& fileName) {
    constexpr uLong namesAreUtf8 = 1U << 11U;
    constexpr uLong madeOnUnix = 3U << 8U | 20U; // Or unzip takes the names for DOS's.
    constexpr uLong ordinaryFile = 0100644U << 16U;
    constexpr int usualMemoryLevel = 8;
    std::uint64_t total = 0;
    for (const auto& [name, bytes] : files) {
        checkZipLimits(fileName, files.size(), total += bytes->size());
    }
    MemoryFile memory;
    zlib_filefunc64_def functions = memory.functions();
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    const zip_fileinfo undated{.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                               .external_fa = ordinaryFile};
    bool isWritten = true;
    for (const auto& [name, bytes] : files) {
        isWritten = isWritten &&
                    zipOpenNewFileInZip4(zip, name.c_str(), &undated, nullptr, 0, nullptr, 0,
                                         nullptr, Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS,
                                         usualMemoryLevel, Z_DEFAULT_STRATEGY, nullptr, 0,
                                         madeOnUnix, namesAreUtf8) == ZIP_OK &&
                    zipWriteInFileInZip(zip, bytes->data(), static_cast<unsigned>(bytes->size())) ==
                        ZIP_OK &&
                    zipCloseFileInZip(zip) == ZIP_OK;
    }
    if (zipClose(zip, nullptr) != ZIP_OK || !isWritten) {
        throw FileError(fileName, "there is no memory to make the zip");
    }
    checkFileSize(fileName, memory.bytes.size(), maxZipMebibytes);
    return std::move(memory.bytes);
}

CarriedFiles unzipped(std::string bytes, const std::string& fileName) {
    return ZipReader(std::move(bytes), fileName).read();
}

} // namespace cogwick
