#pragma once

#include "share/Pack.h"

// Making the one file of a pack. These throw FileError.
namespace cogwick {

/// The list, the levels, the files that those use, and any README, LICENSE or CREDITS beside them.
CarriedFiles filesOf(const Pack& pack, const Catalogue& catalogue);

struct LevelToPack {
    std::string fileName; ///< Without a folder. A friend's progress goes by it.
    std::shared_ptr<const Level> level;
};

/// The same for a new pack of levels whose files may lie anywhere.
CarriedFiles filesOf(const std::string& name, const std::vector<LevelToPack>& levels,
                     const Catalogue& catalogue);

/// The zip, once it has been opened again and each of its levels read.
std::string packed(const CarriedFiles& files, const std::string& fileName,
                   const Catalogue& catalogue);

} // namespace cogwick
