#pragma once

#include "tools/Gui.h"
#include "tools/inspector/EventLog.h"
#include "tools/inspector/Graphs.h"
#include "ui/Tool.h"

namespace cogwick {

/// The panels that F1 shows. They only read the scene; every edit is a posted Command.
class Inspector : public Tool {
public:
    Inspector(Renderer& renderer, bool open) : _renderer(renderer), _open(open) {}

    void attach(Session& session) override;
    bool handle(const SDL_Event& event) override;
    void render(float scale) override;
    void toggle() override;
    bool isOpen() const override { return _open; }

    /// Null if it is gone.
    const RenderableObject* selected() const { return _session->scene().find(_selected); }
    void select(const RenderableObject& object);

private:
    struct Drag {
        Vec2 grip; ///< From the pointer to the object's centre.
        Vec2 lastTarget{};
    };

    void makeRoomForPanels();
    void listenIfOpen();
    void showPanels();
    void showObjectList();
    void followRespawn();
    void pickAndDrag();
    void outlineSelection();

    Renderer& _renderer;
    float _scale = 1;
    bool _open;
    std::optional<Gui> _gui; ///< Made when first opened, so that plain play never pays for it.
    Session* _session = nullptr;
    std::optional<EventLog> _log;
    Graphs _graphs;
    ImGuiTextFilter _search;
    ObjectId _selected = ObjectId::None;
    std::string _selectedName;
    bool _selectedPlayer = false;
    Vec2 _laidOutFor; ///< The size of the window when the panels were last placed.
    std::optional<Drag> _drag;
};

} // namespace cogwick
