#pragma once

#include <cstddef>

// Unless it is inlined early, GCC sees a function with no effect and drops the call.
#ifdef __GNUC__
#define COGWICK_ALWAYS_INLINE [[gnu::always_inline]]
#define COGWICK_PREFETCH(address) __builtin_prefetch(address)
#else
#define COGWICK_ALWAYS_INLINE
#define COGWICK_PREFETCH(address) static_cast<void>(address)
#endif

namespace cogwick::os {

/// Starts to fetch an object that will soon be needed. It changes nothing, and may be null.
COGWICK_ALWAYS_INLINE inline void prefetch(const void* object) {
    constexpr std::ptrdiff_t cacheLine = 64;
    constexpr std::ptrdiff_t objectSize = 8 * cacheLine;
    for (std::ptrdiff_t offset = 0; object != nullptr && offset < objectSize; offset += cacheLine) {
        COGWICK_PREFETCH(static_cast<const char*>(object) + offset);
    }
}

} // namespace cogwick::os
