#include "cogwick/physics/Box2d.h"

namespace cogwick {

std::string_view backendVersion() {
    return COGWICK_BACKEND;
}

} // namespace cogwick
