#pragma once

#include "support/OurGame.h"
#include "support/Playground.h"
#include "support/Process.h"
#include "tools/editor/Pointer.h"

namespace cogwick {

/// The editor's commands and its pointer, with no window.
class Editing : public testing::Test {
protected:
    static constexpr float pixel = 0.03F;

    void open(const std::string& text) {
        editor.emplace(folder.write("level.json", text), ourGame(folder.path("home")));
        pointer.emplace(*editor);
    }
    void openObjects(const std::string& objects) {
        open(R"({"objects": [)" + onFlatGround + objects + "]}");
    }
    LevelDocument& document() { return editor->document; }
    const LevelObject& object(std::size_t index) { return document().at(index).read.value(); }

    void drag(Vec2 from, Vec2 to, bool shift = false) {
        pointer->press(from, pixel, shift);
        pointer->moveTo(lerp(from, to, 0.5F), pixel);
        pointer->moveTo(to, pixel);
        pointer->release();
    }
    void click(Vec2 point) { drag(point, point); }
    void choose(std::string_view label) {
        editor->refresh();
        const auto found = std::ranges::find(editor->palette(), label, &PaletteItem::label);
        ASSERT_NE(found, editor->palette().end()) << label;
        editor->choose(*found);
    }
    /// The first of the selected object's that is of that kind and for that field.
    Vec2 handle(Handle::Kind kind, std::string_view key = "", std::size_t skipped = 0) {
        for (const Handle& each : editor->handles(pixel)) {
            if (each.kind == kind && each.key == key && skipped-- == 0) {
                return each.place;
            }
        }
        throw std::runtime_error("there is no such handle");
    }
    /// The level as it is after so long. Throws if it has errors.
    std::unique_ptr<PlatformerGameScene> played(std::chrono::milliseconds time = 0ms) {
        if (!editor->playable()) {
            throw std::runtime_error(editor->preview().diagnostics.front().format());
        }
        auto scene = std::make_unique<PlatformerGameScene>(editor->playable());
        scene->updateWorld(time);
        return scene;
    }

    ScratchFolder folder;
    std::optional<Editor> editor;
    std::optional<Pointer> pointer;
};

} // namespace cogwick
