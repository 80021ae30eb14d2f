#include "platform/Audio.h"

#include "platform/Warning.h"

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

int mixerVolume(float gain) {
    return static_cast<int>(std::lround(std::clamp(gain, 0.0F, 1.0F) * MIX_MAX_VOLUME));
}

} // namespace

Audio::Audio(DataFolders data) : _data(std::move(data)) {
    open();
}

Audio::~Audio() {
    close();
}

void Audio::open() {
    constexpr int sampleRate = 44'100;
    constexpr int bufferFrames = 1024;
    constexpr int voices = 24;
    if (!_subsystem || !_subsystem->started()) {
        _subsystem.emplace(SDL_INIT_AUDIO);
    }
    // Asking ALSA to open a device that isn't there would fill the terminal with its complaints.
    const int devices = _subsystem->started() ? SDL_GetNumAudioDevices(0) : 0;
    _open = devices != std::exchange(_devicesTried, devices) && devices != 0 &&
            Mix_OpenAudioDevice(sampleRate, AUDIO_S16SYS, 2, bufferFrames, nullptr, 0) == 0;
    if (_open) {
        Mix_AllocateChannels(voices);
    }
}

void Audio::close() {
    _chunks.clear();
    _music.reset();
    _devicesTried = 0;
    if (std::exchange(_open, false)) {
        Mix_CloseAudio();
        Mix_Quit();
    }
}

void Audio::handle(const SDL_Event& event) {
    if (event.type == SDL_AUDIODEVICEREMOVED && event.adevice.iscapture == 0) {
        close();
    }
}

void Audio::setVolumes(float music, float effects) {
    // Squared, because the ear is far from linear.
    _musicVolume = music * music;
    constexpr float headroom = 0.85F; // For a chain of blasts over the tune.
    _effectsVolume = headroom * effects * effects;
}

void Audio::play(const Sound& sound) {
    const int volume = mixerVolume(sound.gain * _effectsVolume);
    const int channel = _open && volume > 0 ? Mix_GroupAvailable(-1) : -1;
    if (channel < 0) {
        return;
    }
    const bool isNew = !_chunks.contains(sound.name);
    auto& chunk = _chunks[sound.name];
    if (!chunk) {
        const std::string file =
            _data.find(fmt::format("assets/sounds/{}.wav", sound.name)).string();
        chunk.reset(Mix_LoadWAV(file.c_str()));
        if (!chunk && isNew && !_data.own().empty()) { // Cogwick's own may be on their way.
            warn(file + " is missing or is not a WAV file");
        }
    }
    if (chunk) {
        const auto side = [](float share) {
            return static_cast<Uint8>(255 * std::clamp(share, 0.0F, 1.0F));
        };
        Mix_Volume(channel, volume);
        Mix_SetPanning(channel, side(1 - sound.pan), side(1 + sound.pan));
        Mix_PlayChannel(channel, chunk.get(), 0);
    }
}

void Audio::playTune(std::string_view name, std::string bytes) {
    _wantedTune = bytes.empty() ? std::string(name)
                                : fmt::format("{} {}", name, std::hash<std::string>()(bytes));
    _wantedBytes = std::move(bytes);
}

// SDL_mixer has fades of its own, but starting a tune during one blocks until it ends.
void Audio::advance(float seconds) {
    constexpr float fadeTime = 0.4F;  // s
    constexpr float lookInterval = 1; // s
    _sinceLook += seconds;
    if (_sinceLook > lookInterval) {
        _sinceLook = 0;
        if (!_open) {
            open();
        }
        if (_open && !_music) { // In a browser the file comes after the game.
            _fade = 0;
            startTune();
        }
    }
    if (!_open) {
        return;
    }
    _fade = std::clamp(_fade + (_tune == _wantedTune ? seconds : -seconds) / fadeTime, 0.0F, 1.0F);
    Mix_VolumeMusic(mixerVolume(_fade * _musicVolume));
    if (_tune != _wantedTune && _fade == 0) {
        startTune();
    }
}

void Audio::startTune() {
    _tune = _wantedTune;
    _music.reset();
    _bytes = _wantedBytes;
    if (!_bytes.empty()) { // By its type, so that a stranger's file meets no other decoder.
        _music.reset(Mix_LoadMUSType_RW(
            SDL_RWFromConstMem(_bytes.data(), static_cast<int>(_bytes.size())), MUS_OGG, SDL_TRUE));
    } else if (!_tune.empty()) {
        _music.reset(
            Mix_LoadMUS(_data.find(fmt::format("assets/music/{}.ogg", _tune)).string().c_str()));
    }
    if (_music) {
        Mix_PlayMusic(_music.get(), -1);
    }
}

} // namespace cogwick
