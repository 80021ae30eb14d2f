#pragma once

#include "tools/inspector/Selection.h"
#include "tools/inspector/Series.h"
#include "ui/play/Session.h"

namespace cogwick {

/// Numbers of the selected object against time. They are gathered for as long as this lives.
class PlotPanel {
public:
    /// An export goes in `folder`, unless the system has downloads.
    PlotPanel(Session& session, const Selection& selection, std::filesystem::path folder);
    PlotPanel(const PlotPanel&) = delete;
    PlotPanel& operator=(const PlotPanel&) = delete;

    const Series& series();
    /// Whether the object was chosen too late for it to have the whole of this life.
    bool lacksThisLife();
    /// Returns what to tell the user.
    std::string exportCsv();
    void show();

private:
    void sample();
    void showChoices();

    Session& _session;
    const Selection& _selection;
    std::filesystem::path _folder;
    Series _series;
    int _revision = -1;                 ///< Of the selection that the series is of.
    std::set<std::int64_t> _wholeLives; ///< Those that it has seen start, by their first steps.
    std::set<std::string> _shown;
    float _seconds = 5; ///< Across a plot.
    std::string _notice;
    Subscription _steps;
};

} // namespace cogwick
