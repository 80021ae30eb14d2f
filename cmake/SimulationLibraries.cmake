# What the simulation's layers link, but for Box2D. The installed package includes this too.

find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(formats REQUIRED IMPORTED_TARGET libzstd pugixml stb zlib)
