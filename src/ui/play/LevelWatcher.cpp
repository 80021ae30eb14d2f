#include "ui/play/LevelWatcher.h"

#include "core/PlainText.h"
#include "game/scene/Flaws.h"

#include <fmt/format.h>

#include <utility>

namespace cogwick {

LevelWatcher::LevelWatcher(std::filesystem::path file,
                           const std::vector<std::filesystem::path>& others, FileSource source,
                           std::string part, const Catalogue& catalogue)
    : _file(std::move(file)), _source(std::move(source)), _part(std::move(part)),
      _catalogue(catalogue) {
    _watcher.watch(_file);
    for (const std::filesystem::path& other : others) {
        _watcher.watch(other);
    }
}

std::shared_ptr<const Level> LevelWatcher::read() {
    constexpr int mostShown = 6;
    const ReadResult result = readPlayableLevel(_file, _catalogue, _source, _part);
    for (const std::filesystem::path& other : result.files) {
        _watcher.watch(other);
    }
    _errors.clear();
    int count = 0;
    for (Diagnostic diagnostic : result.diagnostics) {
        fmt::print(stderr, "{}\n", diagnostic.format());
        diagnostic.file = std::filesystem::path(diagnostic.file).filename().string();
        if (diagnostic.severity == Severity::Error && ++count <= mostShown) {
            _errors += '\n' + shortened(diagnostic.format(), 240);
        }
    }
    _errors += count > mostShown ? fmt::format("\nand {} more", count - mostShown) : "";
    _errors.erase(0, 1);
    return result.level;
}

} // namespace cogwick
