#pragma once

#include "ui/widgets/CardGrid.h"
#include "ui/widgets/LevelCard.h"

namespace cogwick {

/// The packs that have been installed. Each is opened when it is first seen.
class PackShelf : public CardGrid {
public:
    explicit PackShelf(Shell& shell);

private:
    struct Shelved {
        std::filesystem::path file;
        LevelCard card{nullptr, file};
        std::string progress{};
    };

    std::string title() const override { return "Packs"; }
    std::size_t count() const override { return _packs.size(); }
    bool choose(std::size_t index) override;
    void drawHead(DrawList& list, const RectF& panel) override;
    void drawCard(DrawList& list, std::size_t index, const RectF& area) override;

    void look(Shelved& entry) const;

    std::vector<Shelved> _packs;
    bool _hasLooked = false; ///< In this frame.
};

} // namespace cogwick
