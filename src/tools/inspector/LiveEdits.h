#pragma once

#include "ui/play/Session.h"

namespace cogwick {

/// Posts the panels' commands. They take effect in the next step, which may be far off while the
/// game is paused, so until then the panels show what was posted.
class LiveEdits {
public:
    explicit LiveEdits(Session& session);
    LiveEdits(const LiveEdits&) = delete;
    LiveEdits& operator=(const LiveEdits&) = delete;

    Session& session() const { return _session; }
    void post(const Command& command);
    /// The last one posted for the same thing, or else `current` itself.
    Command pending(const Command& current) const;

    // Widgets. Each is given a command that would change nothing, and posts it with a new number.

    void showSwitch(const char* label, const Command& current);
    void showNumber(const char* label, const Command& current, float least, float most,
                    float perPixel);

private:
    Session& _session;
    std::optional<Command> _typed; ///< It is posted when its field is left.
    std::vector<Command> _posted;
    Subscription _steps;
};

} // namespace cogwick
