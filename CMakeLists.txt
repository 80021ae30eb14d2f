cmake_minimum_required(VERSION 3.22)
project(Cogwick VERSION 0.1.0 LANGUAGES CXX)

option(COGWICK_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds round differently, and one input must always give the same bits.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wconversion -Wno-missing-field-initializers)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
include(cmake/Box2D.cmake)
include(cmake/Layers.cmake)

cogwick_layer(core PUBLIC fmt::fmt)
cogwick_layer(level PUBLIC cogwick_core PRIVATE nlohmann_json::nlohmann_json)

if(COGWICK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
