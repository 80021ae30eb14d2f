cmake_minimum_required(VERSION 3.22)
project(Cogwick VERSION 0.1.0 LANGUAGES CXX)

option(COGWICK_TESTS "Build the tests" ON)
option(COGWICK_BENCHMARKS "Build the benchmarks" OFF)
option(COGWICK_FUZZERS "Build the fuzzer, which needs clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds round differently, and one input must always give the same bits.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wconversion -Wno-missing-field-initializers)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image>=2.6 SDL2_ttf>=2.20
    SDL2_mixer>=2.0.4)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(formats REQUIRED IMPORTED_TARGET libzstd pugixml stb zlib)
include(cmake/Box2D.cmake)
include(cmake/Fonts.cmake)
include(cmake/Layers.cmake)

cogwick_layer(core PUBLIC fmt::fmt)
cogwick_layer(physics PUBLIC cogwick_core cogwick_box2d PRIVATE PkgConfig::clipper)
cogwick_layer(level PUBLIC cogwick_core nlohmann_json::nlohmann_json PRIVATE PkgConfig::formats)
cogwick_layer(game PUBLIC cogwick_physics cogwick_level Threads::Threads)
cogwick_layer(replay PUBLIC cogwick_game)

cogwick_layer(lab PUBLIC cogwick_core cogwick_box2d)
cogwick_layer(platform PUBLIC cogwick_core PkgConfig::sdl)
cogwick_layer(ui PUBLIC cogwick_replay cogwick_lab cogwick_platform)
cogwick_layer(tools PUBLIC cogwick_ui PkgConfig::imgui)

file(GLOB app_sources CONFIGURE_DEPENDS src/app/*.cpp)
add_executable(cogwick ${app_sources})
target_include_directories(cogwick PRIVATE src)
target_link_libraries(cogwick PRIVATE cogwick_tools CLI11::CLI11)

target_compile_definitions(cogwick_physics PRIVATE COGWICK_BACKEND="${COGWICK_BACKEND}")
target_compile_definitions(cogwick_platform PRIVATE
    COGWICK_DATA_FOLDER="${PROJECT_SOURCE_DIR}"
    COGWICK_FONT="${COGWICK_FONT}"
    COGWICK_FALLBACK_FONT="${COGWICK_FALLBACK_FONT}")
target_compile_definitions(cogwick PRIVATE COGWICK_VERSION="${PROJECT_VERSION}")

if(COGWICK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(COGWICK_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(COGWICK_FUZZERS)
    add_subdirectory(fuzz)
endif()
