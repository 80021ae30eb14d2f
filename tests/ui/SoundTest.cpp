// Nobody listens here, so the sound is judged by measuring what SDL_mixer decodes and mixes.

#include "replay/RouteDriver.h"
#include "support/Desktop.h"
#include "support/OurGame.h"
#include "support/Playground.h"
#include "support/Process.h"
#include "view/GameSounds.h"

#include <mutex>
#include <set>

namespace cogwick {
namespace {

constexpr std::size_t rate = 44'100;
constexpr RectF view{{-13, -7}, {13, 8}};

using Waveform = std::vector<float>;

Waveform sideOf(std::span<const Sint16> stereo, std::size_t side) {
    Waveform samples(stereo.size() / 2);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] = static_cast<float>(stereo[2 * i + side]) / 32768;
    }
    return samples;
}

Waveform decoded(const std::filesystem::path& file) {
    const std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk(Mix_LoadWAV(file.c_str()),
                                                                 Mix_FreeChunk);
    return chunk ? sideOf({reinterpret_cast<const Sint16*>(chunk->abuf), chunk->alen / 2}, 0)
                 : Waveform{};
}

double rmsDecibels(std::span<const float> samples) {
    double sum = 1e-12;
    for (const float sample : samples) {
        sum += sample * sample;
    }
    return 10 * std::log10(sum / static_cast<double>(samples.size()));
}

double peakDecibels(const Waveform& samples) {
    const auto [low, high] = std::ranges::minmax(samples);
    return 20 * std::log10(std::max(-low, high) + 1e-9);
}

class Sounds : public testing::Test {
protected:
    Sounds() {
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        audio.emplace(ourGame().data);
        Mix_SetPostMix(
            [](void* self, Uint8* stream, int bytes) {
                auto& test = *static_cast<Sounds*>(self);
                const std::scoped_lock lock(test._mutex);
                const auto* first = reinterpret_cast<const Sint16*>(stream);
                test._mixed.insert(test._mixed.end(), first, first + bytes / 2);
            },
            this);
    }
    ~Sounds() override { Mix_SetPostMix(nullptr, nullptr); }

    /// What reaches the left and the right speaker in the half second from `act` on.
    std::array<Waveform, 2> listen(const std::function<void()>& act) {
        Mix_HaltChannel(-1);
        std::unique_lock lock(_mutex);
        _mixed.clear();
        lock.unlock();
        act();
        lock.lock();
        const std::size_t wanted = _mixed.size() + rate;
        lock.unlock();
        eventually([&] {
            const std::scoped_lock again(_mutex);
            return _mixed.size() >= wanted;
        });
        lock.lock();
        return {sideOf(_mixed, 0), sideOf(_mixed, 1)};
    }

    std::optional<Audio> audio;

private:
    std::mutex _mutex;
    std::vector<Sint16> _mixed;
};

TEST_F(Sounds, EverySoundIsUsedCleanAndAudible) {
    std::string source;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(COGWICK_SOURCE "/src")) {
        source += entry.is_regular_file() ? readFile(entry) : "";
    }
    for (const auto& file : std::filesystem::directory_iterator(COGWICK_SOURCE "/assets/sounds")) {
        const std::string name = file.path().stem();
        SCOPED_TRACE(name);
        EXPECT_NE(source.find('"' + name + '"'), std::string::npos) << "nothing plays it";
        const Waveform samples = decoded(file);
        ASSERT_GT(samples.size(), rate / 50);
        EXPECT_LT(peakDecibels(samples), -3);
        EXPECT_GT(peakDecibels(samples), -30);
        EXPECT_LT(std::max(std::abs(samples.front()), std::abs(samples.back())), 0.002)
            << "a click";
    }
}

TEST(Speakers, ThatComeLateAreUsedAndSoAreTheNextWhenTheyGo) {
    setenv("SDL_AUDIODRIVER", "none at all", 1);
    Audio audio(ourGame().data);
    const auto playsAfterAWhile = [&] {
        audio.advance(1.5F);
        return Mix_QuerySpec(nullptr, nullptr, nullptr) != 0 && Mix_PlayingMusic() != 0;
    };
    audio.playTune("title");
    EXPECT_FALSE(playsAfterAWhile());

    setenv("SDL_AUDIODRIVER", "dummy", 1);
    EXPECT_TRUE(playsAfterAWhile());

    audio.handle({.adevice = {.type = SDL_AUDIODEVICEREMOVED}});
    EXPECT_EQ(Mix_QuerySpec(nullptr, nullptr, nullptr), 0);
    EXPECT_TRUE(playsAfterAWhile());
}

TEST(Events, EachKindIsHeardAsASoundThatExists) {
    std::set<GameEvent::Kind> heard;
    const auto listenTo = [&](const Playground& game) {
        for (const GameEvent& event : game.events) {
            heard.insert(event.kind);
            ASSERT_TRUE(std::filesystem::exists(
                fmt::format("{}/assets/sounds/{}.wav", COGWICK_SOURCE, event.effect.sound)))
                << "kind " << static_cast<int>(event.kind) << " names " << event.effect.sound;
        }
    };
    for (const char* name : {"first-light", "windmill-hill", "thin-ice", "through-the-glass",
                             "the-last-lamp", "playground"}) {
        Playground game{shippedLevel(name)};
        followRoute(game.scene, name);
        listenTo(game);
    }
    // What no route does: a long slide down a wall, a wasted shot and a death.
    Playground mishap{playerAt({0, 12}) + flatGround +
                      R"({"type": "Block", "position": [1, 8], "size": [1, 16]})"};
    mishap.holdUntil(Action::Right, [&] { return mishap.player().onGround(); });
    mishap.press(Action::Fire);
    mishap.wait(4s);
    mishap.player().die();
    mishap.wait(2s);
    listenTo(mishap);

    for (int kind = 0; kind <= static_cast<int>(GameEvent::Kind::EffectOnly); ++kind) {
        EXPECT_TRUE(heard.contains(static_cast<GameEvent::Kind>(kind))) << kind;
    }
}

TEST_F(Sounds, EveryTuneIsEquallyLoudAndJoinsUpWithItself) {
    std::vector<std::string_view> tunes = FieldValues(sceneFields()).spec("music")->choices;
    std::erase(tunes, "none");
    for (const std::string_view tune : tunes) {
        SCOPED_TRACE(tune);
        const Waveform samples =
            decoded(fmt::format("{}/assets/music/{}.ogg", COGWICK_SOURCE, tune));
        ASSERT_GT(samples.size(), 45 * rate);
        Waveform steps(rate);
        for (std::size_t i = 0; i < steps.size(); ++i) {
            steps[i] = samples[i + 1] - samples[i];
        }
        const std::span all(samples);

        EXPECT_NEAR(rmsDecibels(samples), -21, 1.5);
        EXPECT_LT(peakDecibels(samples), -3);
        EXPECT_LT(peakDecibels({samples.front() - samples.back()}), rmsDecibels(steps) + 6);
        EXPECT_NEAR(rmsDecibels(all.first(rate / 50)), rmsDecibels(all.last(rate / 50)), 4);
    }
}

TEST_F(Sounds, TheMixerLoopsATuneWithNoGap) {
    audio->playTune("works");
    audio->advance(1);
    audio->advance(1);
    Mix_SetMusicPosition(
        static_cast<double>(decoded(COGWICK_SOURCE "/assets/music/works.ogg").size()) / rate -
        0.25);

    const Waveform left = listen([] {})[0];

    constexpr std::size_t window = rate / 500;
    for (std::size_t at = rate / 10; at + window < left.size(); at += window) {
        ASSERT_GT(rmsDecibels(std::span(left).subspan(at, window)), -60) << at;
    }
}

TEST_F(Sounds, AnEventIsHeardOnItsOwnSideAndNotFromAfarOrWhenMuted) {
    const auto coinAt = [&](float x) {
        return listen([&] {
            GameSounds(*audio).hear({.kind = GameEvent::Kind::EffectOnly,
                                     .position = {x, 0},
                                     .effect = {.sound = "coin"}},
                                    view);
        });
    };

    const auto [left, right] = coinAt(-12);
    EXPECT_GT(peakDecibels(left), peakDecibels(right) + 6);
    EXPECT_GT(peakDecibels(left), -25);
    EXPECT_LT(peakDecibels(coinAt(40)[1]), -90);
    audio->setVolumes(1, 0);
    EXPECT_LT(peakDecibels(coinAt(0)[0]), -90);
}

TEST(Impacts, SoundOfTheirMaterialAndLouderFromHigher) {
    const auto firstSound = [](const char* material, float height) {
        Playground game{onFlatGround +
                        fmt::format(R"({{"type": "Box", "position": [4, {}], "material": "{}"}})",
                                    height, material)};
        game.waitUntil([&] { return game.count(GameEvent::Kind::Impact) > 0; });
        return soundOf(*std::ranges::find(game.events, GameEvent::Kind::Impact, &GameEvent::kind),
                       view)
            .value();
    };

    EXPECT_EQ(firstSound("ice", 1).name, "impact_ice_soft");
    EXPECT_EQ(firstSound("metal", 6).name, "impact_metal_hard");
    EXPECT_GT(firstSound("wood", 1.4F).gain, firstSound("wood", 0.8F).gain);
}

TEST(Footsteps, FollowTheStrideAndStopWithIt) {
    Playground game{onFlatGround};
    game.wait(1s);
    EXPECT_EQ(game.count(GameEvent::Kind::Stepped), 0);

    game.hold(Action::Right);
    game.wait(2s);

    EXPECT_NEAR(game.count(GameEvent::Kind::Stepped), 10, 2);
}

} // namespace
} // namespace cogwick
