#pragma once

#include "platform/Picture.h"
#include "support/OurGame.h"
#include "support/Playground.h"
#include "support/Process.h"
#include "tools/inspector/Inspector.h"

namespace cogwick {

/// A session with its inspector open, drawn to a picture.
class Bench {
public:
    explicit Bench(std::shared_ptr<const Level> level)
        : session({std::move(level)}, Catalogue::builtIn(), keys) {
        inspector.attach(session);
    }

    void frame(std::chrono::nanoseconds elapsed = 10ms) {
        session.advance(elapsed);
        session.render(picture.renderer(), false);
        inspector.render(1);
    }
    void pointAt(Vec2 point) {
        const RectF view = session.view().worldView(picture.renderer().size());
        SDL_Event event{.motion = {.type = SDL_MOUSEMOTION}};
        event.motion.x =
            static_cast<int>((point.x - view.min.x) / view.size().x * picture.renderer().size().x);
        event.motion.y =
            static_cast<int>((view.max.y - point.y) / view.size().y * picture.renderer().size().y);
        inspector.handle(event);
        pointer = {event.motion.x, event.motion.y};
        frame();
    }
    void button(Uint32 type) {
        inspector.handle(
            {.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = pointer.x, .y = pointer.y}});
        frame();
    }
    /// Until a seek has arrived.
    void settle() {
        do {
            frame(0ms);
        } while (!session.isSettled());
    }

    RigidObject& crate() { return *session.scene().find<RigidObject>("100%s ##crate"); }

    SDL_Point pointer{};
    ScratchFolder folder;
    InputLatch keys;
    Picture picture{ourGame().data, {1000, 560}};
    Session session;
    Inspector inspector{picture.renderer(), folder.path("home"), true};
};

} // namespace cogwick
