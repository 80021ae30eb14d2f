#include "level/TextFile.h"

#include "cogwick/level/Diagnostic.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <memory>
#include <random>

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

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeAll(const std::filesystem::path& path, std::string_view bytes, bool flush) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "wb"),
                                                               std::fclose);
    const bool written =
        file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1) &&
        std::fflush(file.get()) == 0 && (!flush || fsync(fileno(file.get())) == 0);
    return written ? std::error_code() : lastError();
}

/// Makes a rename last. Not every file system can, and the file is whole either way.
void flushFolder(const std::filesystem::path& folder) {
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

std::error_code replaceFile(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error;
    // Renaming over a link would replace the link, and not what it names.
    const std::filesystem::path target = weakly_canonical(absolute(path, error), error);
    if (error) {
        return error;
    }
    const std::filesystem::path draft =
        target.parent_path() / fmt::format(".cogwick-{:08x}.tmp", std::random_device()());
    error = writeAll(draft, bytes, true);
    std::error_code ignored;
    if (const std::filesystem::file_status old = status(target, ignored); exists(old)) {
        permissions(draft, old.permissions(), ignored);
    }
    if (!error) {
        rename(draft, target, error);
    }
    if (error) {
        remove(draft, ignored);
    } else {
        flushFolder(target.parent_path());
    }
    return error;
}

} // namespace

void writeFileSafely(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error;
    const std::filesystem::file_status old = status(path, error);
    const bool isDevice = exists(old) && !is_regular_file(old); // Such as /dev/stdout.
    error = isDevice ? writeAll(path, bytes, false) : replaceFile(path, bytes);
    if (error) {
        throw FileError(path.string(), "can't write it: " + error.message());
    }
}

std::string readFileBytes(const std::filesystem::path& path, std::uintmax_t maxMebibytes) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (error) {
        throw FileError(path.string(), "can't open it: " + error.message());
    }
    if (!is_regular_file(status)) {
        throw FileError(path.string(), is_directory(status)
                                           ? "is a directory, not a file"
                                           : "is a pipe or a device, not a regular file");
    }
    const std::uintmax_t size = file_size(path, error);
    if (!error && size > maxMebibytes << 20U) {
        throw FileError(path.string(), fmt::format("is {} bytes; the file size limit is {} MiB",
                                                   size, maxMebibytes));
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes(error ? 0 : size, '\0');
    if (error || !file.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw FileError(path.string(), "can't read it: " + std::generic_category().message(errno));
    }
    return bytes;
}

std::filesystem::path freePath(const std::string& start, std::string_view end) {
    std::filesystem::path path = start + std::string(end);
    std::error_code error;
    for (int number = 2; exists(symlink_status(path, error)); ++number) {
        path = fmt::format("{}-{}{}", start, number, end);
    }
    return path;
}

std::filesystem::path keepBackup(const std::filesystem::path& path) {
    std::filesystem::path backup = freePath(path.string() + ".backup", "");
    writeFileSafely(backup, readFileBytes(path));
    return backup;
}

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
