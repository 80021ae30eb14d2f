#pragma once

#include "tools/inspector/Graphs.h"
#include "tools/inspector/LiveEdits.h"
#include "tools/inspector/LogPanel.h"
#include "tools/inspector/PlotPanel.h"
#include "tools/inspector/ScenePointer.h"
#include "tools/inspector/TimelineBar.h"
#include "tools/inspector/TouchPanel.h"
#include "ui/Tool.h"

namespace cogwick {

/// What F1 shows: a panel with a tab for each question about the selected object, and the timeline.
/// They only read the scene; every edit is a posted Command.
class Inspector : public Tool {
public:
    enum class Tab : std::uint8_t { Forces, Touch, State, Edit, Plot, Log, World };

    /// Plots are exported to `folder`.
    Inspector(Renderer& renderer, std::filesystem::path folder, bool open)
        : _renderer(renderer), _folder(std::move(folder)), _open(open) {}

    void attach(Session& session) override;
    bool handle(const SDL_Event& event) override;
    void render(float scale) override;
    void toggle() override;
    bool isOpen() const override { return _open; }

    /// Null if it is gone.
    const RenderableObject* selected() const { return _selection.in(_session->scene()); }
    void select(const RenderableObject& object) { _selection.set(object); }
    void turnTo(Tab tab) { _wantedTab = tab; }

private:
    /// Made when it opens, so that plain play never pays for them.
    struct Panels {
        Panels(Session& session, Inspector& inspector);

        ScenePointer pointer;
        TimelineBar timeline;
        TouchPanel touch;
        LiveEdits edits;
        PlotPanel plots;
        LogPanel log;
    };

    void openOrClose();
    void makeRoomForPanels();
    void showWindows();
    void showTabs();
    void showTab(const RenderableObject* object);
    void showForces(const RenderableObject& object);
    void showWorld();
    void offerToRetrace(std::string_view why);

    Renderer& _renderer;
    std::filesystem::path _folder;
    float _scale = 1;
    bool _open;
    Session* _session = nullptr;
    Selection _selection;
    ImGuiTextFilter _search;
    Tab _tab = Tab::Forces;
    std::optional<Tab> _wantedTab;
    Graphs _graphs;
    std::optional<Gui> _gui;
    std::optional<Panels> _panels;
};

} // namespace cogwick
