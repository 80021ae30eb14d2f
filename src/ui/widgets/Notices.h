#pragma once

#include "platform/Renderer.h"

#include <deque>

namespace cogwick {

/// A warning at the foot of a screen list.
void drawWarning(DrawList& list, Renderer& renderer, std::string message, Text::Align align);

/// Messages about files, shown one after another at the foot of the screen and on stderr.
class Notices {
public:
    void add(std::string message);
    /// It is no warning, so it is only on the screen. It takes the place of earlier news.
    void addNews(std::string message);
    /// Whether another is on show than at the last call.
    bool advance(float seconds);
    void draw(DrawList& list, Renderer& renderer) const;

private:
    struct Notice {
        std::string message;
        bool isWarning;
    };

    std::deque<Notice> _waiting;
    float _shownFor = 0;
    bool _hasChanged = false;
};

} // namespace cogwick
