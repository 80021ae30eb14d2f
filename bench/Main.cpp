#include "cogwick/physics/Box2d.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace {

/// An iteration here times two things in turn, so its own time means nothing. The label has the
/// figures.
class LabelReporter : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override {
        PrintBasicContext(&GetErrorStream(), context);
        return true;
    }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            GetOutputStream() << fmt::format("{:<26} {}",
                                             run.run_name.function_name + " " + run.run_name.args,
                                             run.report_label)
                              << std::endl;
        }
    }
};

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    benchmark::AddCustomContext("Box2D", std::string(cogwick::backendVersion()));
    LabelReporter reporter;
    return benchmark::RunSpecifiedBenchmarks(&reporter) > 0 ? 0 : 1;
}
