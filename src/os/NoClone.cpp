#include "os/Clone.h"

namespace cogwick::os {

std::unique_ptr<Clone> Clone::ofThisProcess(const Work& /*work*/) {
    return nullptr;
}

std::size_t Clone::countThatFitsIn(std::size_t /*mebibytes*/) {
    return 0;
}

} // namespace cogwick::os
