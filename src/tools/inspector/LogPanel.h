#pragma once

#include "ui/play/Session.h"

namespace cogwick {

/// The log up to the scene's step. A click on a line goes back to it.
class LogPanel {
public:
    explicit LogPanel(Session& session);
    LogPanel(const LogPanel&) = delete;
    LogPanel& operator=(const LogPanel&) = delete;

    /// Whose calls are listed and can pause the game. None means everyone's.
    ObjectId watched = ObjectId::None;
    bool pauseOnNext = false;

    /// `selected` is the object that the filter offers.
    void show(ObjectId selected);

private:
    Session& _session;
    bool _showsCalls = false;
    bool _onlySelected = true;
    Subscription _ticks;
};

} // namespace cogwick
