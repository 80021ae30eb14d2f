#pragma once

#include "ui/play/Session.h"

#include <deque>

namespace cogwick {

/// The latest calls of collision() and the controller's latest decisions.
class EventLog {
public:
    struct Line {
        std::int64_t step;
        ObjectId receiver;
        std::string text;
    };

    explicit EventLog(Session& session);
    EventLog(const EventLog&) = delete;
    EventLog& operator=(const EventLog&) = delete;

    /// Whose calls are listed and can pause the game. None means everyone's.
    ObjectId watched = ObjectId::None;
    bool pauseOnNext = false;

    const std::deque<Line>& collisions() const { return _collisions; }
    const std::deque<Line>& decisions() const { return _decisions; }
    /// Drops what a rewind or a seek has undone.
    void forgetAfter(std::int64_t step);

private:
    std::deque<Line> _collisions;
    std::deque<Line> _decisions;
    Subscription _collisionEvents;
    Subscription _ticks;
};

/// `selected` is the object that the filter offers.
void showEventLog(EventLog& log, ObjectId selected);

} // namespace cogwick
