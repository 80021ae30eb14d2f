#pragma once

#include "platform/Sdl.h"

#include <map>
#include <vector>

namespace cogwick {

struct Texture {
    SdlPtr<SDL_Texture> sdl; ///< Null for a picture with nothing in it.
    PixelSize size;
    bool opaque = false; ///< Copying is far cheaper than blending in the software renderer.
    /// So for that renderer a large picture is cut up, and its clear parts are left out. Otherwise
    /// both are empty.
    std::vector<SDL_Rect> opaqueParts{};
    std::vector<SDL_Rect> blendedParts{};
    SdlPtr<SDL_Texture> flat{}; ///< The same with no alpha, from which `opaqueParts` copy faster.
    SDL_BlendMode mode = SDL_BLENDMODE_BLEND;
};

bool isSoftware(SDL_Renderer* renderer);

/// Uploads a surface, which may be null.
Texture makeTexture(SDL_Renderer* renderer, const SdlPtr<SDL_Surface>& surface);

/// Keeps textures while they are in use, and for as long after as its budget allows.
template <class Key>
class TextureCache {
public:
    /// `make` returns the surface, and runs only if the texture isn't there.
    template <class Make>
    const Texture& get(SDL_Renderer* renderer, const Key& key, Make make,
                       SDL_BlendMode mode = SDL_BLENDMODE_BLEND) {
        auto found = _entries.find(key);
        if (found == _entries.end()) {
            found = _entries.emplace(key, Entry{makeTexture(renderer, make())}).first;
            found->second.texture.mode = mode;
            _pixels += costOf(found->second);
        }
        found->second.lastFrame = _frame;
        return found->second.texture;
    }

    void nextFrame() {
        constexpr std::int64_t budget = 6'000'000; // pixels
        if (_pixels > budget) {
            std::erase_if(_entries, [this](const auto& entry) {
                const bool unused = entry.second.lastFrame != _frame;
                _pixels -= unused ? costOf(entry.second) : 0;
                return unused;
            });
        }
        ++_frame;
    }

    void clear() { *this = {}; }

private:
    struct Entry {
        Texture texture;
        std::uint64_t lastFrame = 0;
    };

    static std::int64_t costOf(const Entry& entry) {
        constexpr std::int64_t overhead = 1024; // So that empty and tiny ones count too.
        return std::int64_t{entry.texture.size.width} * entry.texture.size.height + overhead;
    }

    std::map<Key, Entry> _entries;
    std::int64_t _pixels = 0;
    std::uint64_t _frame = 0;
};

} // namespace cogwick
