# Defines cogwick_box2d, which supplies <box2d/box2d.h> with the 3.1 API: the real library if one
# is found, or else the adapter over 2.4. COGWICK_BACKEND names the version that does the work.

unset(box2d_DIR CACHE) # Search again, so that changing CMAKE_PREFIX_PATH takes effect.
find_package(box2d 3.1...<3.2 CONFIG QUIET NO_CMAKE_FIND_ROOT_PATH)
if(box2d_FOUND AND COGWICK_PORT) # It may have been built for another system.
    include(CheckCXXSymbolExists)
    unset(COGWICK_BOX2D_LINKS CACHE)
    set(CMAKE_REQUIRED_LIBRARIES box2d::box2d)
    check_cxx_symbol_exists(b2CreateWorld box2d/box2d.h COGWICK_BOX2D_LINKS)
    set(box2d_FOUND ${COGWICK_BOX2D_LINKS})
endif()

if(box2d_FOUND)
    set(COGWICK_BACKEND ${box2d_VERSION})
    add_library(cogwick_box2d INTERFACE)
    target_link_libraries(cogwick_box2d INTERFACE box2d::box2d)
    message(STATUS "Box2D back end: ${COGWICK_BACKEND}, linked directly")
else()
    add_subdirectory(src/box2d_compat)
    message(STATUS "Box2D back end: ${COGWICK_BACKEND}, through the adapter (no 3.1 was found)")
endif()
