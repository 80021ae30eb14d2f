# What the simulation's layers link, but for Box2D. The installed package includes this too.

find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(formats REQUIRED IMPORTED_TARGET libzstd pugixml stb zlib)

# libb64 comes with no file for CMake or pkg-config.
find_library(COGWICK_B64 b64 REQUIRED)
if(NOT TARGET b64::b64)
    add_library(b64::b64 UNKNOWN IMPORTED)
    set_target_properties(b64::b64 PROPERTIES IMPORTED_LOCATION "${COGWICK_B64}")
endif()
