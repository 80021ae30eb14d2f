#pragma once

#include <string>

namespace cogwick {

/// Decodes text however it was saved: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark,
/// or failing those Windows-1252. Every line ending becomes "\n".
std::string toUtf8(std::string bytes);

} // namespace cogwick
