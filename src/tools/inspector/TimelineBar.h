#pragma once

#include "ui/play/Session.h"

namespace cogwick {

/// The buttons for time, and a track of the run's steps to drag along.
class TimelineBar {
public:
    explicit TimelineBar(Session& session);

    void show();

private:
    void showButtons();
    void showLastDeath();
    void showTrack();
    void scrollToCursor();
    void goTo(std::int64_t step);

    Session& _session;
    // The steps that the track shows.
    float _first = 0;
    float _span;
};

} // namespace cogwick
