#pragma once

#include <fmt/format.h>

#include <cstddef>

namespace cogwick {

/// A list for the length of one call, which stays off the heap unless it grows unusually long.
/// For plain values only. fmt's buffer is just that, under another name.
template <class T>
class SmallVector {
public:
    void push_back(const T& value) { _values.push_back(value); } // NOLINT: as std::vector spells it
    void resize(std::size_t size) { _values.resize(size); }

    bool empty() const { return size() == 0; }
    std::size_t size() const { return _values.size(); }
    T* data() { return _values.data(); }
    T* begin() { return _values.begin(); }
    T* end() { return _values.end(); }
    const T* begin() const { return _values.begin(); }
    const T* end() const { return _values.end(); }
    const T& operator[](std::size_t index) const { return _values[index]; }

private:
    fmt::basic_memory_buffer<T, 64> _values;
};

} // namespace cogwick
