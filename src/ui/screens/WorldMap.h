#pragma once

#include "ui/widgets/Land.h"
#include "ui/widgets/LevelCard.h"
#include "ui/widgets/Menu.h"

namespace cogwick {

/// A pack's levels as lamps on a road through its worlds, each of which brightens as they are lit.
class WorldMap : public Dialog {
public:
    WorldMap(Shell& shell, const Stage& stage);

    void command(MenuCommand command) override;
    void pointAt(Vec2 point, const RectF& screen, bool clicked) override;
    void draw(DrawList& list, Renderer& renderer) override;

private:
    struct Stop {
        Stage stage;
        std::size_t world;
        Vec2 place;                      ///< In its world, from (0, 0) at the lower left to (1, 1).
        std::optional<LevelCard> card{}; ///< Read when it is first needed.
    };

    const SaveGame& save() const { return _shell.profile().save(); }
    bool isLit(const Stop& stop) const {
        return save().finished.contains(stop.stage.level().saveName);
    }
    std::vector<Menu::Item> buttons();
    /// The buttons count on from the stops.
    RectF areaOf(std::size_t index, const RectF& screen);
    std::size_t nearestToward(float way);
    void select(std::size_t index);
    void activate();
    void readCard(Stop& stop);
    void drawWorlds(DrawList& list) const;
    void drawRoad(DrawList& list);
    void drawStop(DrawList& list, std::size_t index);
    void drawDetails(DrawList& list, const Stop& stop) const;

    Shell& _shell;
    std::shared_ptr<const Pack> _pack;
    Land _land;
    std::vector<Stop> _stops; ///< World by world, each with its extra last.
    std::size_t _selected = 0;
    std::size_t _described = 0; ///< The stop that was selected last.
};

} // namespace cogwick
