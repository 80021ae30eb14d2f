#include "platform/Audio.h"

#include <algorithm>

namespace cogwick {
namespace {

int mixerVolume(float gain) {
    return static_cast<int>(std::lround(std::clamp(gain, 0.0F, 1.0F) * MIX_MAX_VOLUME));
}

} // namespace

Audio::Audio(DataFolders data) : _data(std::move(data)) {
    constexpr int sampleRate = 44'100;
    constexpr int bufferFrames = 1024;
    constexpr int voices = 24;
    // Asking ALSA to open a device that isn't there would fill the terminal with its complaints.
    _open = _subsystem.started() && SDL_GetNumAudioDevices(0) != 0 &&
            Mix_OpenAudioDevice(sampleRate, AUDIO_S16SYS, 2, bufferFrames, nullptr, 0) == 0;
    if (_open) {
        Mix_AllocateChannels(voices);
    }
}

Audio::~Audio() {
    _chunks.clear();
    _music.reset();
    if (_open) {
        Mix_CloseAudio();
        Mix_Quit();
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
    const auto [entry, isNew] = _chunks.try_emplace(sound.name);
    if (isNew) {
        entry->second.reset(
            Mix_LoadWAV(_data.find(fmt::format("assets/sounds/{}.wav", sound.name)).c_str()));
    }
    if (entry->second) {
        const auto side = [](float share) {
            return static_cast<Uint8>(255 * std::clamp(share, 0.0F, 1.0F));
        };
        Mix_Volume(channel, volume);
        Mix_SetPanning(channel, side(1 - sound.pan), side(1 + sound.pan));
        Mix_PlayChannel(channel, entry->second.get(), 0);
    }
}

// SDL_mixer has fades of its own, but starting a tune during one blocks until it ends.
void Audio::advance(float seconds) {
    constexpr float fadeTime = 0.4F; // s
    if (!_open) {
        return;
    }
    _fade = std::clamp(_fade + (_tune == _wantedTune ? seconds : -seconds) / fadeTime, 0.0F, 1.0F);
    Mix_VolumeMusic(mixerVolume(_fade * _musicVolume));
    if (_tune != _wantedTune && _fade == 0) {
        _tune = _wantedTune;
        _music.reset(
            _tune.empty()
                ? nullptr
                : Mix_LoadMUS(_data.find(fmt::format("assets/music/{}.ogg", _tune)).c_str()));
        if (_music) {
            Mix_PlayMusic(_music.get(), -1);
        }
    }
}

} // namespace cogwick
