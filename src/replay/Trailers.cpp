#include "replay/Trailers.h"

#include "physics/WorldQueries.h"

#include <algorithm>

namespace cogwick {
namespace {

using namespace std::chrono_literals;

constexpr std::array lags{4s, 8s, 12s};
/// A life that is younger than this is soon simulated again from its start.
constexpr auto shortLife = 15s;

} // namespace

// Each trailer costs what the game does, and making one costs what a respawn does.
bool Trailers::areWorthHaving() const {
    constexpr std::size_t mostObjects = 3000;
    constexpr std::size_t mostAwake = 200;
    return SpareLife::isHarmlessIn(_scene) && _scene.objects().size() <= mostObjects &&
           movesIn(_scene.worldId()).size() <= mostAwake;
}

bool Trailers::follow(const LifeStart& life, std::int64_t cursor) {
    const auto useless = std::ranges::find_if(
        _trailers, [&](const Trailer& trailer) { return !trailer.leadsTo(life, cursor); });
    if (useless != _trailers.end()) {
        _trailers.erase(useless);
        return true;
    }
    if ((cursor - life.step) * _scene.stepDuration() < shortLife || !areWorthHaving()) {
        return false;
    }
    // A rewind that has gone far may go much further, and a trailer that it passes is lost.
    const std::chrono::duration<double> goneBack =
        (_scene.stepCount() - cursor) * _scene.stepDuration();
    const double caution = std::max(goneBack / lags[1], 1.0);
    for (std::size_t i = 0; i < lags.size(); ++i) {
        const std::int64_t goal =
            cursor - std::llround(lags.at(i) * caution / _scene.stepDuration());
        if (i == _trailers.size()) {
            if (goal > life.step) {
                _trailers.push_back({std::make_unique<SpareLife>(_scene, life)});
            }
            return goal > life.step;
        }
        if (_trailers[i].spare->stepCount() < goal) {
            _trailers[i].spare->repeatStep(_history);
            return true;
        }
    }
    return false;
}

bool Trailers::leap(const LifeStart& life, std::int64_t from, std::int64_t target) {
    constexpr std::int64_t watchedSteps = 3; // Those that the force meter must see.
    const auto nearest = std::ranges::find_if(_trailers, [&](const Trailer& trailer) {
        return trailer.leadsTo(life, target - watchedSteps);
    });
    if (nearest == _trailers.end() || nearest->spare->stepCount() <= from) {
        return false;
    }
    nearest->spare->changePlaces();
    nearest->isStale = true;
    return true;
}

void Trailers::forgetAfter(std::int64_t step) {
    for (Trailer& trailer : _trailers) {
        trailer.isStale = trailer.isStale || trailer.spare->stepCount() > step;
    }
}

} // namespace cogwick
