# The libraries of a port, under the names by which a native build finds the system's. Where a
# library's own CMake suits a static cross-build it is used. The others are a few files each.

set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # So that the variables here set the libraries' options.
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
set(BUILD_SHARED_LIBS OFF)
add_compile_options(-w -ffunction-sections -fdata-sections)

# library(NAME INCLUDE_FOLDER PATTERN...): all are within the fetched source.
function(library name folder)
    list(TRANSFORM ARGN PREPEND "${third_party}/")
    file(GLOB sources ${ARGN})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} SYSTEM PUBLIC "${third_party}/${folder}")
endfunction()

# known_as(NAME TARGET...)
function(known_as name)
    add_library(${name} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(${name} INTERFACE ${ARGN})
endfunction()

# Those that are only headers suit any system, but the rest of /usr/include must stay out of sight.
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/headers")
foreach(name CLI fast_float nlohmann utf8cpp/utf8 utf8cpp/utf8.h)
    cmake_path(GET name FILENAME link)
    file(CREATE_LINK /usr/include/${name} "${CMAKE_CURRENT_BINARY_DIR}/headers/${link}" SYMBOLIC)
endforeach()
add_library(headers INTERFACE)
target_include_directories(headers SYSTEM INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/headers")
foreach(name CLI11::CLI11 FastFloat::fast_float nlohmann_json::nlohmann_json Threads::Threads)
    known_as(${name} headers)
endforeach()

library(fmt fmtlib/include fmtlib/src/format.cc)
library(clipper libpolyclipping/cpp libpolyclipping/cpp/clipper.cpp)
library(b64 libb64/include libb64/src/cdecode.c libb64/src/cencode.c)
library(pugixml pugixml/src pugixml/src/pugixml.cpp)
library(zlib zlib zlib/adler32.c zlib/compress.c zlib/crc32.c zlib/deflate.c zlib/inf*.c zlib/trees.c
    zlib/uncompr.c zlib/zutil.c)
library(minizip zlib/contrib/minizip zlib/contrib/minizip/ioapi.c zlib/contrib/minizip/unzip.c
    zlib/contrib/minizip/zip.c)
target_compile_definitions(minizip PUBLIC USE_FILE32API PRIVATE NOCRYPT) # It only works in memory.
target_link_libraries(minizip PUBLIC zlib)
library(zstd libzstd/lib libzstd/lib/common/*.c libzstd/lib/decompress/*.c)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)
library(imgui imgui imgui/imgui.cpp imgui/imgui_draw.cpp imgui/imgui_tables.cpp
    imgui/imgui_widgets.cpp imgui/misc/cpp/imgui_stdlib.cpp)
target_include_directories(imgui SYSTEM PUBLIC "${third_party}/imgui/misc/cpp")
file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_rect_pack.h>
]])
add_library(stb STATIC "${CMAKE_CURRENT_BINARY_DIR}/stb.c")
target_include_directories(stb SYSTEM PUBLIC "${third_party}/libstb")
target_compile_options(stb PRIVATE -fwrapv)

library(box2d24 box2d/include box2d/src/collision/*.cpp box2d/src/common/*.cpp box2d/src/dynamics/*.cpp)
target_include_directories(box2d24 PRIVATE "${third_party}/box2d/src")
file(STRINGS "${third_party}/box2d/CMakeLists.txt" project REGEX "^project")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${project}")
set(box2d24_VERSION ${version} PARENT_SCOPE)

# C libraries differ in the last bit of a sine, and a simulation soon makes metres of that. Linux's
# glibc has Arm's routines, and so has newlib. As objects, they win over the port's own C library.
set(sines "${third_party}/newlib/newlib/libm/common")
foreach(name sinf.c cosf.c sincosf.c sincosf_data.c sincosf.h math_config.h)
    configure_file("${sines}/${name}" sines/${name} COPYONLY)
endforeach()
file(CONFIGURE OUTPUT sines/fdlibm.h CONTENT [[
#define WANT_ERRNO 0
#define __math_invalidf invalidSine
__attribute__((weak)) float invalidSine(float x) { return (x - x) / (x - x); }
]])
# mingw-w64 has this in one object with its own sincosf, which would clash.
file(CONFIGURE OUTPUT sines/sincos.c CONTENT [[
#include <math.h>
void sincos(double x, double* sine, double* cosine) { *sine = sin(x), *cosine = cos(x); }
]])
file(GLOB sources "${CMAKE_CURRENT_BINARY_DIR}/sines/*.c")
add_library(sines OBJECT ${sources})
target_compile_options(sines PRIVATE -fno-builtin)

include(Sdl.cmake)

known_as(fmt::fmt fmt headers)
known_as(b64::b64 b64)
known_as(PkgConfig::box2d24 box2d24)
known_as(PkgConfig::clipper clipper)
known_as(PkgConfig::formats pugixml stb zlib zstd)
known_as(PkgConfig::zip minizip)
known_as(PkgConfig::imgui imgui)
known_as(PkgConfig::sdl sdl_image sdl_mixer sdl_ttf sdl freetype)
