// Given to SDL as its OpenGL library, this passes everything on to the real one, and prints how
// many draw calls each frame has made.

#include <dlfcn.h>

#include <cstdio>
#include <string_view>

namespace {

using DrawArrays = void(unsigned mode, int first, int count);
using SwapBuffers = void(void* display, unsigned long window);

long calls = 0;

void* realFunction(const char* name) {
    static void* const library = dlopen("libGL.so.1", RTLD_NOW | RTLD_GLOBAL);
    return reinterpret_cast<void* (*)(const char*)>(dlsym(library, "glXGetProcAddressARB"))(name);
}

void drawArrays(unsigned mode, int first, int count) {
    static auto* const real = reinterpret_cast<DrawArrays*>(realFunction("glDrawArrays"));
    ++calls;
    real(mode, first, count);
}

void swapBuffers(void* display, unsigned long window) {
    static auto* const real = reinterpret_cast<SwapBuffers*>(realFunction("glXSwapBuffers"));
    std::printf("draws %ld\n", calls);
    std::fflush(stdout);
    calls = 0;
    real(display, window);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): it stands in for OpenGL's.
extern "C" void* glXGetProcAddressARB(const char* name) {
    if (std::string_view(name) == "glDrawArrays") { // SDL's renderer draws with nothing else.
        return reinterpret_cast<void*>(drawArrays);
    }
    return std::string_view(name) == "glXSwapBuffers" ? reinterpret_cast<void*>(swapBuffers)
                                                      : realFunction(name);
}
