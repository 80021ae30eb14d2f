find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(box2d_FOUND)
    add_library(cogwick_bare STATIC bare/BareWorld31.cpp)
    target_link_libraries(cogwick_bare PRIVATE cogwick_physics)
    target_include_directories(cogwick_bare PRIVATE ../src)
else()
    pkg_check_modules(box2d24 REQUIRED IMPORTED_TARGET box2d)
    add_library(cogwick_bare STATIC bare/BareWorld24.cpp)
    target_link_libraries(cogwick_bare PRIVATE cogwick_core PkgConfig::box2d24)
endif()

add_executable(cogwick_bench ${sources})
target_include_directories(cogwick_bench PRIVATE ../src)
target_compile_definitions(cogwick_bench PRIVATE COGWICK_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(cogwick_bench PRIVATE cogwick_bare cogwick_tools benchmark::benchmark ${CMAKE_DL_LIBS})

# For scripts/bench --windows.
add_library(frame_probe MODULE probe/FrameProbe.cpp)
target_link_libraries(frame_probe PRIVATE ${CMAKE_DL_LIBS})
add_library(draw_call_probe MODULE probe/DrawCallProbe.cpp)
target_link_libraries(draw_call_probe PRIVATE ${CMAKE_DL_LIBS} -Wl,--no-as-needed GL)
