cmake_minimum_required(VERSION 3.22)
project(Cogwick VERSION 0.1.0 DESCRIPTION "A platformer that shows its physics" LANGUAGES CXX)

option(COGWICK_TESTS "Build the tests" ON)
option(COGWICK_BENCHMARKS "Build the benchmarks" OFF)
option(COGWICK_FUZZERS "Build the fuzzer, which needs clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers)
# Fused multiply-adds round differently, and one input must always give the same bits.
add_compile_options(-ffp-contract=off)
# fmt optimises its own code in a debug build. gdb then takes the whole file for optimised, stops
# before a function has stored its arguments, and shows rubbish for them.
add_compile_options("$<$<CONFIG:Debug>:-DFMT_GCC_PRAGMA(pragma)=>")

include(GNUInstallDirs)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.22 SDL2_image>=2.6 SDL2_ttf>=2.20
    SDL2_mixer>=2.0.4 fontconfig)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui>=1.86) # 1.91.5 drops what Gui.cpp uses.
include(cmake/SimulationLibraries.cmake)
include(cmake/Box2D.cmake)
include(cmake/Fonts.cmake)
include(cmake/Layers.cmake)

cogwick_layer(core PUBLIC fmt::fmt)
cogwick_layer(physics PUBLIC cogwick_core cogwick_box2d PRIVATE PkgConfig::clipper)
cogwick_layer(image PUBLIC cogwick_core PRIVATE PkgConfig::formats)
cogwick_layer(level PUBLIC cogwick_image $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
    PRIVATE PkgConfig::formats)
cogwick_layer(game PUBLIC cogwick_physics cogwick_level Threads::Threads)
cogwick_layer(replay PUBLIC cogwick_game)
target_compile_features(cogwick_core PUBLIC cxx_std_20)
target_compile_options(cogwick_core INTERFACE -ffp-contract=off)

cogwick_layer(lab PUBLIC cogwick_core cogwick_box2d)
cogwick_layer(platform PUBLIC cogwick_image PkgConfig::sdl)
cogwick_layer(ui PUBLIC cogwick_replay cogwick_lab cogwick_platform)
cogwick_layer(tools PUBLIC cogwick_ui PkgConfig::imgui)

file(GLOB app_sources CONFIGURE_DEPENDS src/app/*.cpp)
add_executable(cogwick ${app_sources})
target_include_directories(cogwick PRIVATE src)
target_link_libraries(cogwick PRIVATE cogwick_tools CLI11::CLI11)

file(RELATIVE_PATH bin_to_data "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/cogwick")
target_compile_definitions(cogwick_physics PRIVATE COGWICK_BACKEND="${COGWICK_BACKEND}")
target_compile_definitions(cogwick_platform PRIVATE
    COGWICK_BIN_TO_DATA="${bin_to_data}"
    COGWICK_DATA_FOLDER="${PROJECT_SOURCE_DIR}"
    COGWICK_FONT="${COGWICK_FONT}"
    COGWICK_FALLBACK_FONT="${COGWICK_FALLBACK_FONT}")
target_compile_definitions(cogwick PRIVATE COGWICK_VERSION="${PROJECT_VERSION}")

include(cmake/Install.cmake)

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
