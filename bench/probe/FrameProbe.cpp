// Preloaded into any program that draws with SDL's renderer, this measures it from outside. It lets
// PROBE_SKIP seconds pass after the first frame, watches for PROBE_WATCH seconds, prints one line
// and ends the program.

#include <dlfcn.h>
#include <sys/resource.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <optional>

namespace {

using Clock = std::chrono::system_clock; // The launcher gives its time by this clock.

double secondsNow() {
    return std::chrono::duration<double>(Clock::now().time_since_epoch()).count();
}

double numberIn(const char* variable) {
    const char* text = std::getenv(variable);
    return text != nullptr ? std::strtod(text, nullptr) : 0;
}

struct Sample {
    long frames;
    double seconds = secondsNow();
    double cpuSeconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC; ///< Of all threads.
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): it stands in for SDL's.
extern "C" void SDL_RenderPresent(void* renderer) {
    static const auto present =
        reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"));
    present(renderer);

    static long frames = 0;
    static const double firstFrame = secondsNow();
    static std::optional<Sample> start;
    const Sample now{++frames};
    if (!start && now.seconds - firstFrame >= numberIn("PROBE_SKIP")) {
        start = now;
    } else if (start && now.seconds - start->seconds >= numberIn("PROBE_WATCH")) {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        const auto count = static_cast<double>(now.frames - start->frames);
        std::printf("probe %.1f %.2f %.3f %.1f\n", count / (now.seconds - start->seconds),
                    1000 * (now.cpuSeconds - start->cpuSeconds) / count,
                    firstFrame - numberIn("PROBE_LAUNCH"),
                    static_cast<double>(usage.ru_maxrss) / 1024);
        std::fflush(stdout);
        std::_Exit(0);
    }
}
