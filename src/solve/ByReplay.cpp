#include "solve/Pilot.h"
#include "solve/WayBack.h"

#include <future>

namespace cogwick::solve {
namespace {

class ByReplay : public WayBack {
public:
    explicit ByReplay(const Survey& survey) : _survey(survey) {}
    ~ByReplay() override { _isEnding = true; }

    void start(const Trial& trial) override { _waiting.push_back(trial); }

    void abandon() override {
        _isEnding = true;
        _flights.clear();
        _waiting.clear();
        _isEnding = false;
    }

    std::optional<Report> finish(std::chrono::milliseconds patience) override {
        const auto deadline = std::chrono::steady_clock::now() + patience;
        launch();
        Flight& oldest = _flights.front();
        if (oldest.thread.valid() &&
            oldest.thread.wait_until(deadline) != std::future_status::ready) {
            return std::nullopt;
        }
        while (oldest.pilot->advance()) {
            if (std::chrono::steady_clock::now() > deadline) {
                return std::nullopt;
            }
        }
        Report report = oldest.pilot->report();
        _flights.pop_front();
        return report;
    }

private:
    struct Flight {
        std::unique_ptr<Pilot> pilot;
        std::future<void> thread; ///< Last, so that it is waited for before its pilot goes.
    };

    // Box2D can step worlds side by side, but must make and destroy them on one thread.
    void launch() {
        const std::size_t cores = std::thread::hardware_concurrency();
        for (; !_waiting.empty() && _flights.size() < std::max<std::size_t>(2 * cores, 1);
             _waiting.pop_front()) {
            Flight& flight = _flights.emplace_back();
            flight.pilot = std::make_unique<Pilot>(_survey);
            flight.pilot->begin(std::move(_waiting.front()));
            if (cores > 1) {
                flight.thread = std::async(std::launch::async, [this, &pilot = *flight.pilot] {
                    while (!_isEnding && pilot.advance()) {
                    }
                });
            }
        }
    }

    const Survey& _survey;
    std::atomic<bool> _isEnding = false;
    std::deque<Trial> _waiting;
    std::deque<Flight> _flights;
};

} // namespace

std::unique_ptr<WayBack> wayBackByReplay(const Survey& survey) {
    return std::make_unique<ByReplay>(survey);
}

} // namespace cogwick::solve
