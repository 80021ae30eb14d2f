# Most of the build's time would go into parsing these again for every file.
set(COGWICK_COMMON_HEADERS
    <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional> <set>
    <span> <string> <unordered_map> <variant> <vector> <fmt/format.h>)

# cogwick_layer(NAME LINK...): the library cogwick_NAME, from all of src/NAME.
function(cogwick_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
    add_library(cogwick_${name} STATIC ${sources})
    target_include_directories(cogwick_${name} PRIVATE src PUBLIC
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(cogwick_${name} ${ARGN})
    target_precompile_headers(cogwick_${name} PRIVATE ${COGWICK_COMMON_HEADERS})
endfunction()
