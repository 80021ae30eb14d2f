#pragma once

#include "ui/workshop/LevelShelf.h"

namespace cogwick {

/// The player's own levels, after a card that starts a new one.
class MyLevels : public LevelShelf {
public:
    explicit MyLevels(Shell& shell, const std::filesystem::path& selected = {});

    /// Looks at the folder again.
    void refresh(const std::filesystem::path& selected);

private:
    std::string title() const override { return "My levels"; }
    std::size_t count() const override { return levelCount() + 1; }
    bool choose(std::size_t index) override;
    void drawCard(DrawList& list, std::size_t index, const RectF& area) override;
    std::vector<Menu::Item> ownButtons() override;

    /// Runs what returns the file to select next.
    void change(const std::function<std::filesystem::path()>& work);

    bool _hasDeleted = false;
};

} // namespace cogwick
