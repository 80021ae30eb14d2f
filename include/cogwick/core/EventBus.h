#pragma once

#include <functional>
#include <memory>
#include <vector>

namespace cogwick {

/// Keeps a listener subscribed for as long as it lives. It may outlive the bus.
using Subscription = std::shared_ptr<const void>;

/// Holds events back until publish(), so that listeners never see a half-finished tick.
template <class Event>
class EventBus {
public:
    using Listener = std::function<void(const Event&)>;

    EventBus() {
        constexpr std::size_t busyTick = 16; // events, for which it then needn't allocate
        _posted.reserve(busyTick);
        _delivering.reserve(busyTick);
    }

    [[nodiscard]] Subscription subscribe(Listener listener) {
        auto owned = std::make_shared<const Listener>(std::move(listener));
        _listeners.push_back(owned);
        return owned;
    }

    /// Lets a poster skip building an event that nobody would hear.
    bool hasListeners() const { return !_muted && !_listeners.empty(); }

    /// While it is muted, what is posted is dropped.
    void setMuted(bool muted) { _muted = muted; }

    void post(Event event) {
        if (!_muted) {
            _posted.push_back(std::move(event));
        }
    }

    /// Delivers in the order posted. What a listener posts waits for the next call.
    void publish() {
        std::erase_if(_listeners, [](const auto& listener) { return listener.expired(); });
        _delivering.clear();
        _delivering.swap(_posted);
        _posted.reserve(_delivering.capacity());             // So that the two grow together.
        const std::size_t listenerCount = _listeners.size(); // A listener may subscribe another.
        for (const Event& event : _delivering) {
            for (std::size_t i = 0; i < listenerCount; ++i) {
                if (const auto listener = _listeners[i].lock()) {
                    (*listener)(event);
                }
            }
        }
    }

private:
    std::vector<std::weak_ptr<const Listener>> _listeners;
    std::vector<Event> _posted;
    std::vector<Event> _delivering;
    bool _muted = false;
};

} // namespace cogwick
