#include "level/Synonyms.h"

#include "core/Spelling.h"

#include <algorithm>
#include <array>

namespace cogwick {
namespace {

struct Synonyms {
    std::string_view ours;
    std::string_view theirs; ///< As bareWord() gives them, with spaces between.
};

/// A row counts only where its word is among the choices, so one table serves them all. The
/// words for a type of entity are in its schema.
constexpr auto thesaurus = std::to_array<Synonyms>({
    // Keys.
    {"objects", "entities items things actors"},
    {"name", "id title"},
    {"format", "version"},
    {"scene", "settings world"},
    {"route", "solution"},
    {"position", "pos x y location place at center centre coordinates coords"},
    {"size", "width height w h dimensions scale"},
    {"angle", "rotation rotate rot orientation degrees"},
    {"radius", "r size diameter"},
    {"points", "vertices polygon outline path"},
    {"path", "waypoints points"},
    {"from", "start"},
    {"to", "end"},
    {"tint", "color colour"},
    {"image", "sprite texture picture img src"},
    {"layer", "z zindex depth order"},
    {"hidden", "invisible visible"},
    {"frozen", "disabled"},
    {"flip", "mirror flipx flipy"},
    {"restitution", "bounce bounciness elasticity"},
    {"mass", "weight"},
    {"linearDamping", "damping drag"},
    {"velocity", "vel speed"},
    {"speed", "velocity vel"},
    {"walkSpeed", "speed movespeed"},
    {"jumpHeight", "jump jumpforce jumppower jumpspeed"},
    {"facing", "direction dir"},
    {"target", "destination link opens"},
    {"text", "message label caption"},
    {"message", "text"},
    {"strength", "force power"},
    {"a", "bodya objecta"},
    {"b", "bodyb objectb"},
    {"motorSpeed", "speed motor"},
    {"motorTorque", "torque maxmotortorque"},
    {"motorForce", "force maxmotorforce"},
    {"hertz", "frequency spring stiffness"},
    {"limits", "limit range"},
    {"overrides", "override set with fields"},
    {"health", "hp lives hitpoints"},
    {"pause", "wait delay"},
    {"dt", "timestep"},
    {"view", "camera zoom"},
    {"background", "backgroundcolor backgroundcolour bg"},
    {"do", "action verb type"},
    {"until", "condition when"},
    {"seconds", "time duration"},
    // Choices, a route's verbs and a script's actions.
    {"go", "walk run move goto moveto walkto"},
    {"jump", "hop leap space"},
    {"wait", "pause idle sleep delay"},
    {"fire", "shoot attack throw"},
    {"run", "sprint shift"},
    {"dash", "dodge"},
    {"up", "climb"},
    {"down", "duck crouch"},
    {"stone", "rock brick concrete"},
    {"wood", "wooden timber"},
    {"metal", "steel iron"},
    {"ice", "icy slippery"},
    {"rubber", "bouncy"},
    {"meadow", "grass field"},
    {"works", "factory industrial"},
    {"tower", "clocktower"},
    {"cistern", "sewer flooded underwater"},
    {"freeze", "disable"},
    {"all", "and"},
    {"any", "or"},
    {"none", "not nor"},
    {"hold", "timer"},
    {"thaw", "enable unfreeze"},
    {"x", "horizontal"},
    {"y", "vertical"},
    {"grounded", "ground onground standing landed"},
    {"airborne", "air inair jumping falling"},
});

bool lists(std::string_view words, const std::string& word) {
    return (' ' + std::string(words) + ' ').find(' ' + word + ' ') != std::string::npos;
}

} // namespace

std::vector<std::string_view> synonymsAmong(std::span<const std::string_view> known,
                                            std::string_view word, const Schemas& schemas) {
    constexpr std::size_t shortestPlural = 4; // letters
    const std::string bare = bareWord(word);
    const bool isPlural = bare.size() >= shortestPlural && bare.ends_with('s');
    const std::string singular = bare.substr(0, bare.size() - (isPlural ? 1 : 0));
    std::vector<std::string_view> found;
    const auto consider = [&](const Synonyms& row) {
        if (!row.theirs.empty() && std::ranges::count(known, row.ours) > 0 &&
            (lists(row.theirs, bare) || lists(row.theirs, singular))) {
            found.push_back(row.ours);
        }
    };
    for (const EntitySchema* schema : schemas) {
        consider({schema->type, schema->synonyms});
    }
    std::ranges::for_each(thesaurus, consider);
    return found;
}

} // namespace cogwick
