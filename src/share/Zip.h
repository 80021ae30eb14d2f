#pragma once

#include "io/FileSource.h"

namespace cogwick {

/// For a zip, and for all that it inflates to.
inline constexpr std::uintmax_t maxZipMebibytes = 128;
inline constexpr std::size_t maxZipFiles = 5000;

/// Throws FileError if that many files, or bytes in all, pass a limit.
void checkZipLimits(const std::string& fileName, std::uint64_t files, std::uint64_t bytes);

/// The same files always give the same bytes. Throws FileError if they pass a limit.
std::string zipped(const CarriedFiles& files, const std::string& fileName);

/// Throws FileError if it is damaged, passes a limit, or has a link or a path that leads out of it.
/// All but damage is found before anything is inflated.
CarriedFiles unzipped(std::string bytes, const std::string& fileName);

} // namespace cogwick
