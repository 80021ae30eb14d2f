#pragma once

#include <stdexcept>

namespace cogwick {

/// An image that can't be shown. The text says why, to follow the image's name and a colon.
class ImageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace cogwick
