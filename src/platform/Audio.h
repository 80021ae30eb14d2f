#pragma once

#include "platform/DataFolders.h"
#include "platform/Sdl.h"

#include <SDL_mixer.h>

#include <map>
#include <optional>

namespace cogwick {

/// One playing of a file in assets/sounds.
struct Sound {
    std::string_view name; ///< Must be a literal.
    float gain = 1;
    float pan = 0; ///< From -1 at the left to 1 at the right.
};

/// Effects and a looping tune. With no audio device, or a missing file, it is silent until that
/// comes.
class Audio {
public:
    explicit Audio(DataFolders data);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Each from 0 to 1.
    void setVolumes(float music, float effects);
    void play(const Sound& sound);
    /// The Ogg Vorbis in `bytes`, or else a file in assets/music, or none if the name is empty. The
    /// present tune fades out first, unless it is the same.
    void playTune(std::string_view name, std::string bytes = "");
    /// Carries that fade on, and now and then looks again for what is missing.
    void advance(float seconds);
    /// Lets go of a device that has been unplugged.
    void handle(const SDL_Event& event);

private:
    struct Deleter {
        void operator()(Mix_Chunk* chunk) const { Mix_FreeChunk(chunk); }
        void operator()(Mix_Music* music) const { Mix_FreeMusic(music); }
    };

    void open();
    void close();
    void startTune();

    DataFolders _data;
    std::optional<Subsystem> _subsystem;
    int _devicesTried = 0; ///< How many there were when opening one last failed.
    float _sinceLook = 0;  ///< s
    bool _open = false;
    std::map<std::string_view, std::unique_ptr<Mix_Chunk, Deleter>> _chunks;
    std::string _bytes; ///< The mixer reads them as it plays.
    std::unique_ptr<Mix_Music, Deleter> _music;
    std::string _tune;
    std::string _wantedTune;
    std::string _wantedBytes;
    float _fade = 0;
    float _musicVolume = 1;
    float _effectsVolume = 1;
};

} // namespace cogwick
