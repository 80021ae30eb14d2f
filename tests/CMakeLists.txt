find_package(GTest REQUIRED)
include(GoogleTest)

# Only the simulation is shared between threads.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    add_executable(cogwick_tests game/ThreadTest.cpp support/Playground.cpp)
    target_include_directories(cogwick_tests PRIVATE . ../src)
    target_link_libraries(cogwick_tests PRIVATE cogwick_replay cogwick_lab GTest::gmock GTest::gtest_main)
    target_compile_definitions(cogwick_tests PRIVATE COGWICK_SOURCE="${PROJECT_SOURCE_DIR}")
    gtest_discover_tests(cogwick_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
    return()
endif()

string(REGEX MATCH "-fsanitize=" sanitized "${CMAKE_CXX_FLAGS}")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/fixtures/")
add_executable(cogwick_tests ${sources})
add_dependencies(cogwick_tests cogwick)
target_include_directories(cogwick_tests PRIVATE . ../src)
target_link_libraries(cogwick_tests PRIVATE
    cogwick_tools PkgConfig::formats GTest::gmock GTest::gtest_main)
target_compile_definitions(cogwick_tests PRIVATE
    COGWICK_SOURCE="${PROJECT_SOURCE_DIR}" COGWICK_PROGRAM="$<TARGET_FILE:cogwick>"
    COGWICK_HAS_DEBUG_INFO=$<CONFIG:Debug> COGWICK_SANITIZED=$<BOOL:${sanitized}>)
target_precompile_headers(cogwick_tests PRIVATE ${COGWICK_COMMON_HEADERS} <gmock/gmock.h>)
# Optimising the tests' own code would double the build and gain nothing.
target_compile_options(cogwick_tests PRIVATE -O0)
set_target_properties(cogwick_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 24) # To keep two cores busy.
gtest_discover_tests(cogwick_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# Only for the lint: scripts/test-install builds these as their readers would.
file(GLOB examples CONFIGURE_DEPENDS ../examples/*/*.cpp)
add_library(cogwick_examples OBJECT EXCLUDE_FROM_ALL ${examples})
target_link_libraries(cogwick_examples PRIVATE cogwick_app)
set_target_properties(cogwick_examples PROPERTIES UNITY_BUILD OFF)
