// g++ 12's std::filesystem::path gives out UTF-8, but takes a narrow string in a byte at a time.
// Package.cmake has the linker send that conversion, std::codecvt<wchar_t>::do_in, here instead.

#include <windows.h>

#include <locale>

extern "C" std::codecvt_base::result COGWICK_WRAPPER(const void* /*facet*/,
                                                     std::mbstate_t& /*state*/, const char* from,
                                                     const char* fromEnd, const char*& fromNext,
                                                     wchar_t* to, wchar_t* toEnd,
                                                     wchar_t*& toNext) {
    const int written = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(fromEnd - from), to,
                                            static_cast<int>(toEnd - to));
    fromNext = written > 0 ? fromEnd : from;
    toNext = to + written;
    return fromNext == fromEnd ? std::codecvt_base::ok : std::codecvt_base::error;
}
