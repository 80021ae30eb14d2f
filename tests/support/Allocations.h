#pragma once

#include <cstddef>
#include <functional>

namespace cogwick {

/// False under a sanitizer, which brings an operator new of its own.
bool canCountAllocations();
/// How often `work` calls operator new. Box2D and SDL use malloc, so this counts only ours.
std::size_t allocationsIn(const std::function<void()>& work);

} // namespace cogwick
