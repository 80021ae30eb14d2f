pkg_check_modules(box2d24 REQUIRED IMPORTED_TARGET box2d>=2.4.1)
set(COGWICK_BACKEND ${box2d24_VERSION} PARENT_SCOPE)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cogwick_box2d STATIC ${sources})
target_include_directories(cogwick_box2d PUBLIC include)
target_link_libraries(cogwick_box2d PRIVATE PkgConfig::box2d24)
