#pragma once

#include "level/JsonDocument.h"

#include <filesystem>

namespace cogwick {

/// Tells the player something.
using Notify = std::function<void(std::string message)>;

/// One of the player's own JSON files. It never throws, and never writes over a file that it
/// couldn't read: that one is renamed first, or failing that, left alone.
class StoredFile {
public:
    /// Reports what is wrong with the root object as errors.
    using Reader = std::function<void(const JsonValue& root, Problems& problems)>;

    /// The file is `kind`.json in the folder, and has its format's version under the key `kind`.
    StoredFile(const std::filesystem::path& folder, std::string_view kind, int version,
               Notify notify);

    /// True if the file is there and `read` found no error in it.
    bool load(const Reader& read);
    /// Call load() just before, in case the file has changed meanwhile.
    void store(std::string_view text);

private:
    void setAside(std::string_view suffix, const std::string& reason);

    std::filesystem::path _path;
    std::string_view _kind;
    int _version;
    Notify _notify;
    bool _inTheWay = false;
};

} // namespace cogwick
