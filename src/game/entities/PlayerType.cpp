// What a level may say of the Player. The class itself is in game/player/.

#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"

namespace cogwick {
namespace {

RenderableObject& createPlayer(PlatformerGameScene& scene, const LevelObject& object) {
    PlayerTuning tuning;
    for (const TuningRow& row : tuningTable()) {
        const auto edited = scene.progress().tuning.find(row.key);
        tuning.*row.value =
            edited != scene.progress().tuning.end() ? edited->second : object.number(row.key);
    }
    const auto& checkpoint = scene.progress().checkpoint;
    return scene.add<Player>(checkpoint ? checkpoint->feet + Vec2{0, Player::size.y / 2}
                                        : object.pair("position"),
                             tuning);
}

fields::Rows tuningFields() {
    const PlayerTuning defaults;
    fields::Rows rows;
    for (const TuningRow& row : tuningTable()) {
        rows.push_back(fields::number(row.key, defaults.*row.value, row.range, row.help));
    }
    return rows;
}

} // namespace

const EntityType& playerType() {
    static const EntityType type{
        {.type = "Player",
         .help = "The hero: an upright capsule, 0.8 by 1.6. A level has exactly one.",
         .fields = fields::table({{fields::position()}, tuningFields()}),
         .role = EntityRole::Player,
         .synonyms =
             "hero character avatar start spawn spawnpoint playerstart playerspawn startpoint",
         .footDepth = [](const LevelObject&) { return Player::size.y / 2; }},
        createPlayer,
        {.group = "Level"}};
    return type;
}

} // namespace cogwick
