#pragma once

#include "ui/workshop/LevelShelf.h"

namespace cogwick {

/// The player picks levels in their order of play, and names the pack.
class PackMaker : public LevelShelf {
public:
    explicit PackMaker(Shell& shell);

private:
    std::string title() const override { return "Pick levels, in their order of play"; }
    std::size_t count() const override { return levelCount(); }
    bool choose(std::size_t index) override;
    void drawCard(DrawList& list, std::size_t index, const RectF& area) override;
    std::vector<Menu::Item> ownButtons() override;

    /// Throws FileError.
    void makePack(const std::string& name);

    std::vector<std::size_t> _picked;
};

} // namespace cogwick
