#include "core/base/cpu_dispatch.h"

#include <QApplication>

#include <benchmark/benchmark.h>
#include <cstdio>
#include <map>
#include <string>

namespace {

/// Prints as usual, and remembers each time for the ratios.
class RatioReporter : public benchmark::ConsoleReporter
{
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run> &runs) override
    {
        ConsoleReporter::ReportRuns(runs);
        for (const Run &run : runs) {
            const std::string &arguments = run.run_name.args;
            m_times[run.run_name.function_name + (arguments.empty() ? "" : "/" + arguments)] =
                run.GetAdjustedRealTime();
        }
    }

    /// Unless one of the two has been filtered out.
    void printRatio(const std::string &over, const std::string &under, const char *target,
                    double scale = 1) const
    {
        if (m_times.contains(over) && m_times.contains(under))
            std::printf("%28s : %-28s %10.2f   %s\n", over.c_str(), under.c_str(),
                        scale * m_times.at(over) / m_times.at(under), target);
    }

private:
    std::map<std::string, double> m_times;
};

std::string solving(int width, int height)
{
    return "anySolution/" + std::to_string(width) + "/" + std::to_string(height);
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    lightsout::wideInstructionsAllowed = !QApplication::arguments().contains("--portable");
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);

    std::printf("\nRatios of the times above, with %s instructions:\n",
                lightsout::usesWideInstructions() ? "wide" : "portable");
    reporter.printRatio(solving(10'000, 10'000), "applyPresses", "at most 6");
    reporter.printRatio("m4riSolveLeft", solving(10'000, 10'000), "at least 30");
    for (const auto &[small, large] :
         {std::pair{1'000, 3'162}, {3'162, 10'000}, {10'000, 31'623}, {31'623, 100'000}})
        reporter.printRatio(solving(large, large), solving(small, small), "at most 15");
    for (const int length : {1'000, 10'000}) {
        reporter.printRatio(solving(10 * length, 3), solving(length, 3), "at most 15");
        reporter.printRatio(solving(3, 10 * length), solving(3, length), "at most 15");
    }
    reporter.printRatio("fileToFile/solve", "fileToFile/copy", "at most 10");
    reporter.printRatio("grayWalkPart", "shortestRandom/39",
                        "at least 500; the part is scaled by 256", 256);
    reporter.printRatio("locksByPlainSearch", "locks", "at least 4");
    reporter.printRatio("turningGrids/10/0/1", "turningGrids/10/0/0", "at most 10");
    reporter.printRatio("turningGrids/10/1/1", "turningGrids/10/1/0", "at most 10");
    reporter.printRatio("annealer", "bareAnnealingLoop", "at most 3");
    reporter.printRatio("screenshot/2160", "screenshot/1080", "at most 4");
}
