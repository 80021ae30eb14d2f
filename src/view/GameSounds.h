#pragma once

#include "cogwick/game/Events.h"
#include "platform/Audio.h"

#include <map>
#include <optional>

namespace cogwick {

/// What an event sounds like to someone who sees `view`. Nothing if it is too far outside.
std::optional<Sound> soundOf(const GameEvent& event, const RectF& view);

/// Plays them, but not the same one twice at once, as a falling stack of crates would ask.
class GameSounds {
public:
    explicit GameSounds(Audio& audio) : _audio(audio) {}

    void hear(const GameEvent& event, const RectF& view);
    void advance(float seconds) { _now += seconds; }

private:
    Audio& _audio;
    double _now = 0;
    std::map<std::string_view, double> _quietUntil;
};

} // namespace cogwick
