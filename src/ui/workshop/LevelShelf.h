#pragma once

#include "ui/widgets/CardGrid.h"
#include "ui/widgets/LevelCard.h"

namespace cogwick {

/// Cards for files of the player's own levels. Each is read when it is first seen.
class LevelShelf : public CardGrid {
protected:
    struct Shelved {
        std::filesystem::path file;
        LevelCard card{nullptr, file};
        std::string name{};     ///< In full.
        std::string saveName{}; ///< Empty if it has errors.
    };

    explicit LevelShelf(Shell& shell) : CardGrid(shell, 0) {}

    void shelve(const std::vector<std::filesystem::path>& files);
    std::size_t levelCount() const { return _levels.size(); }
    /// Reads it, if that hasn't been done.
    const Shelved& shelved(std::size_t index);
    ReadResult read(const std::filesystem::path& file) const;
    void drawLevel(DrawList& list, std::size_t index, const RectF& area, bool isDimmed = false);
    void drawHead(DrawList& /*list*/, const RectF& /*panel*/) override { _hasRead = false; }

private:
    std::vector<Shelved> _levels;
    bool _hasRead = false; ///< In this frame.
};

} // namespace cogwick
