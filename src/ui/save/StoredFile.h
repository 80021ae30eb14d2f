#pragma once

#include "io/JsonDocument.h"

#include <filesystem>
#include <set>

namespace cogwick {

/// Tells the player something.
using Notify = std::function<void(std::string message)>;

/// One of the player's own JSON files. It never throws, and never loses what it couldn't read: a
/// file of no use is renamed, and one with faults in it is copied before it is written again.
class StoredFile {
public:
    /// Takes what is good from the root object, and reports the rest.
    using Reader = std::function<void(const JsonValue& root, Problems& problems)>;

    /// The file is `kind`.json in the folder, and has its format's version under the key `kind`.
    StoredFile(const std::filesystem::path& folder, std::string_view kind, int version,
               Notify notify);

    /// Empty if the folder is.
    static std::filesystem::path pathOf(const std::filesystem::path& folder, std::string_view kind);

    /// Calls `read` if the file is there and can be used, and tells the player of any faults.
    void load(const Reader& read);
    /// Loads the file again, since another game may have saved meanwhile, and writes what `write`
    /// then returns. No other game can save in between. False if it couldn't be written.
    bool update(const Reader& read, const std::function<std::string()>& write);

private:
    void tellOf(const std::vector<Diagnostic>& faults);
    void setAside(std::string_view suffix, const std::string& reason);

    std::filesystem::path _path;
    std::string_view _kind;
    int _version;
    Notify _notify;
    bool _inTheWay = false;
    bool _hasErrors = false;
    std::set<std::string> _told; ///< The file is read at every save, but a fault is told once.
};

} // namespace cogwick
