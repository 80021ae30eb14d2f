#include "support/Allocations.h"

#include <cstdlib>
#include <new>

namespace cogwick {
namespace {

thread_local std::size_t allocations = 0;

} // namespace

std::size_t allocationsIn(const std::function<void()>& work) {
    const std::size_t before = allocations;
    work();
    return allocations - before;
}

bool canCountAllocations() {
    return allocationsIn([] { operator delete(operator new(1)); }) > 0;
}

} // namespace cogwick

#if !COGWICK_SANITIZED

void* operator new(std::size_t size) {
    ++cogwick::allocations;
    void* memory = std::malloc(size > 0 ? size : 1);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    ++cogwick::allocations;
    const auto unit = static_cast<std::size_t>(alignment);
    void* memory = std::aligned_alloc(unit, (size / unit + 1) * unit);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

#endif
