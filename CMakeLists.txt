cmake_minimum_required(VERSION 3.22)
project(Cogwick VERSION 0.1.0 DESCRIPTION "A platformer that shows its physics" LANGUAGES CXX)

option(COGWICK_TESTS "Build the tests" ON)
option(COGWICK_BENCHMARKS "Build the benchmarks" OFF)
option(COGWICK_FUZZERS "Build the fuzzer, which needs clang" OFF)
set(COGWICK_PORT "" CACHE STRING "The folder in ports/ to cross-build for, if any")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds round differently, and one input must always give the same bits.
if(MSVC)
    set(needed_options /fp:precise /utf-8)
    set(warnings /W3)
else()
    set(needed_options -ffp-contract=off)
    set(warnings -Wall -Wextra -Wconversion -Wno-missing-field-initializers)
endif()
add_compile_options(${needed_options})

include(GNUInstallDirs)
if(COGWICK_PORT)
    include(ports/Port.cmake)
else()
    find_package(CLI11 REQUIRED)
    find_package(FastFloat REQUIRED)
    find_package(nlohmann_json REQUIRED)
    # Its CMake target has another name in each version.
    find_path(COGWICK_UTFCPP utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
    include_directories(SYSTEM "${COGWICK_UTFCPP}")
    include(cmake/SimulationLibraries.cmake)
    set(COGWICK_WINDOW_NEED REQUIRED)
    include(cmake/WindowLibraries.cmake)
    file(RELATIVE_PATH bin_to_data "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/cogwick")
endif()
add_compile_options(${warnings})
include(cmake/Box2D.cmake)
include(cmake/Fonts.cmake)
include(cmake/Layers.cmake)

cogwick_layer(core PUBLIC fmt::fmt PRIVATE $<BUILD_INTERFACE:FastFloat::fast_float>)
cogwick_layer(physics PUBLIC cogwick_core cogwick_box2d PRIVATE PkgConfig::clipper)
cogwick_layer(image PUBLIC cogwick_core PRIVATE PkgConfig::formats)
cogwick_layer(io PUBLIC cogwick_core $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PRIVATE b64::b64)
cogwick_layer(level PUBLIC cogwick_image cogwick_io PRIVATE PkgConfig::formats)
# readLevel() takes every format, so the importers go in the same library.
file(GLOB_RECURSE importers CONFIGURE_DEPENDS src/import/*.cpp)
target_sources(cogwick_level PRIVATE ${importers})
cogwick_layer(game PUBLIC cogwick_physics cogwick_level Threads::Threads)
cogwick_layer(replay PUBLIC cogwick_game)
target_compile_features(cogwick_core PUBLIC cxx_std_20)
target_compile_options(cogwick_core INTERFACE ${needed_options})
# fmt optimises its own code in a debug build. gdb then takes the whole file for optimised, stops
# before a function has stored its arguments, and shows rubbish for them.
target_compile_options(cogwick_core PUBLIC "$<$<CONFIG:Debug>:-DFMT_GCC_PRAGMA(pragma)=>")

cogwick_layer(solve PUBLIC cogwick_replay)
cogwick_layer(share PUBLIC cogwick_game PRIVATE PkgConfig::zip)
cogwick_layer(lab PUBLIC cogwick_physics)
cogwick_layer(platform PUBLIC cogwick_image PkgConfig::sdl PRIVATE PkgConfig::formats)
cogwick_layer(view PUBLIC cogwick_replay cogwick_platform)
cogwick_layer(ui PUBLIC cogwick_view cogwick_lab cogwick_share)
cogwick_layer(tools PUBLIC cogwick_ui cogwick_solve PkgConfig::imgui)
cogwick_layer(app PUBLIC cogwick_tools PRIVATE $<BUILD_INTERFACE:CLI11::CLI11>)
target_compile_definitions(cogwick_app PRIVATE COGWICK_VERSION="${PROJECT_VERSION}" PUBLIC
    "$<BUILD_INTERFACE:COGWICK_DATA_FOLDER=\"${PROJECT_SOURCE_DIR}\">"
    "$<INSTALL_INTERFACE:COGWICK_DATA_FOLDER=\"$<INSTALL_PREFIX>/${CMAKE_INSTALL_DATADIR}/cogwick\">")

include(cmake/System.cmake)

add_executable(cogwick src/main.cpp)
target_link_libraries(cogwick PRIVATE cogwick_app)

target_compile_definitions(cogwick_physics PRIVATE COGWICK_BACKEND="${COGWICK_BACKEND}")
target_compile_definitions(cogwick_platform PRIVATE
    COGWICK_BIN_TO_DATA="${bin_to_data}"
    COGWICK_FONT="${COGWICK_FONT}"
    COGWICK_FALLBACK_FONT="${COGWICK_FALLBACK_FONT}")

if(COGWICK_PORT)
    include(ports/${COGWICK_PORT}/Package.cmake)
else()
    include(cmake/Install.cmake)
endif()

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
