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

namespace cogwick {

/// In a loop over pointers, starts to fetch what will be needed a few turns from now. It changes
/// nothing. Ten thousand objects don't fit in the cache, and waiting for them was most of their
/// cost.
template <class List>
COGWICK_ALWAYS_INLINE inline void prefetchAhead(const List& list,
                                                const typename List::value_type& current) {
    constexpr std::ptrdiff_t turns = 6;
    constexpr std::ptrdiff_t cacheLine = 64;
    constexpr std::ptrdiff_t objectSize = 8 * cacheLine;
    if (list.data() + list.size() - &current > turns) {
        const auto* bytes = reinterpret_cast<const char*>(&*(&current)[turns]);
        for (std::ptrdiff_t offset = 0; offset < objectSize; offset += cacheLine) {
            COGWICK_PREFETCH(bytes + offset);
        }
    }
}

} // namespace cogwick
