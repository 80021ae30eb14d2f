#pragma once

#include "cogwick/game/Input.h"
#include "cogwick/io/Diagnostic.h"

#include <filesystem>
#include <vector>

namespace cogwick {

/// Input from a text in which each line is a number of steps and the actions held during them.
class InputScript : public InputSource {
public:
    /// Throws FileError if the file can't be read.
    static InputScript fromFile(const std::filesystem::path& path);
    /// `fileName` only labels the errors.
    static InputScript fromText(std::string_view text, const std::string& fileName);

    /// Every bad line. Use the script only if there is none.
    const std::vector<Diagnostic>& errors() const { return _errors; }
    /// In steps. After them nothing is held.
    std::int64_t length() const { return _lines.empty() ? 0 : _lines.back().lastStep; }

    StepInput inputFor(std::int64_t step) override;

private:
    struct Line {
        std::int64_t lastStep;
        ActionSet held;
    };

    ActionSet heldAt(std::int64_t step) const;

    std::vector<Line> _lines;
    std::vector<Diagnostic> _errors;
};

} // namespace cogwick
