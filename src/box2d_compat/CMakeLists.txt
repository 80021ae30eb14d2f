if(NOT COGWICK_PORT) # A port builds its own.
    pkg_check_modules(box2d24 REQUIRED IMPORTED_TARGET box2d>=2.4.1)
endif()
set(COGWICK_BACKEND ${box2d24_VERSION} PARENT_SCOPE)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cogwick_box2d STATIC ${sources})
# Installed apart, or it would hide the system's <box2d/box2d.h> from every other program.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/cogwick/box2d_compat)
install(DIRECTORY include/ DESTINATION ${headers})
target_include_directories(cogwick_box2d PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" $<INSTALL_INTERFACE:${headers}>)
target_link_libraries(cogwick_box2d PRIVATE PkgConfig::box2d24)
