#pragma once

#include "platform/TextureMaker.h"

#include <algorithm>
#include <map>

namespace cogwick {

/// A texture is in use for that many frames after it was last asked for.
inline constexpr std::uint64_t framesInUse = 90;

/// Keeps textures while they are in use, and for as long after as its budget allows.
template <class Key>
class TextureCache {
public:
    /// Finding one counts as using it.
    Texture* find(const Key& key) {
        const auto found = _entries.find(key);
        return found != _entries.end() ? &used(found->second) : nullptr;
    }
    Texture& add(const Key& key, Texture texture) {
        _pixels += costOf(texture);
        return used(_entries.emplace(key, Entry{std::move(texture)}).first->second);
    }

    /// `make` returns the surface, which may be null. It runs only if the texture isn't there.
    template <class Make>
    const Texture& get(TextureMaker& maker, const Key& key, Make make) {
        if (const Texture* known = find(key)) {
            return *known;
        }
        Texture texture;
        maker.allowance.spend([&] {
            if (const SdlPtr<SDL_Surface> surface = make()) {
                texture.size = {surface->w, surface->h};
                maker.append(texture, *surface);
            }
        });
        return add(key, std::move(texture));
    }

    /// The largest whole one with a key from `first` to `last`. Null if there is none.
    const Texture* largestBetween(const Key& first, const Key& last) {
        Entry* largest = nullptr;
        for (auto each = _entries.lower_bound(first); each != _entries.end() && each->first <= last;
             ++each) {
            const Texture& texture = each->second.texture;
            if (texture.isWhole() &&
                (largest == nullptr || texture.pixels() > largest->texture.pixels())) {
                largest = &each->second;
            }
        }
        return largest != nullptr ? &used(*largest) : nullptr;
    }

    /// Drops those that have waited longest, but only a few at a time: that takes time too. Those
    /// in use may overstep the budget, though not without end.
    void nextFrame(std::int64_t budgetPixels) {
        constexpr int mostDropped = 20;
        _budget = budgetPixels;
        int dropped = 0;
        const auto isOverfull = [&] { return _pixels >= mostBudgets * budgetPixels; };
        const auto wantsRoom = [&] {
            return isOverfull() || (_pixels > budgetPixels && dropped < mostDropped);
        };
        while (wantsRoom()) {
            const std::uint64_t oldest =
                std::ranges::min_element(_entries, {}, [](const auto& entry) {
                    return entry.second.lastFrame;
                })->second.lastFrame;
            if (oldest == _frame || (oldest + framesInUse > _frame && !isOverfull())) {
                break;
            }
            std::erase_if(_entries, [&](const auto& entry) {
                const bool goes = entry.second.lastFrame == oldest && wantsRoom();
                _pixels -= goes ? costOf(entry.second.texture) : 0;
                dropped += goes ? 1 : 0;
                return goes;
            });
        }
        ++_frame;
    }

    /// Whether one of that size could be made ahead, and not be dropped before it is shown.
    bool hasRoomFor(PixelSize size) const {
        return _pixels + std::int64_t{size.width} * size.height < mostBudgets * _budget;
    }

    void clear() { *this = {}; }

private:
    static constexpr int mostBudgets = 3;

    struct Entry {
        Texture texture;
        std::uint64_t lastFrame = 0;
    };

    static std::int64_t costOf(const Texture& texture) {
        constexpr std::int64_t overhead = 1024; // So that empty and tiny ones count too.
        return texture.pixels() + overhead;
    }
    Texture& used(Entry& entry) const {
        entry.lastFrame = _frame;
        return entry.texture;
    }

    std::map<Key, Entry> _entries;
    std::int64_t _pixels = 0;
    std::int64_t _budget = 0;
    std::uint64_t _frame = 0;
};

} // namespace cogwick
