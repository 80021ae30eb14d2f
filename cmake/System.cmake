# Picks the files in src/os/ that suit the system. Files.h goes with io, and Host.h with platform.

if(WIN32)
    set(files src/os/windows/Files.cpp)
    set(host src/os/desktop/Host.cpp src/os/windows/Host.cpp)
elseif(EMSCRIPTEN)
    set(files src/os/posix/Files.cpp)
    set(host src/os/browser/Host.cpp)
else()
    set(files src/os/posix/Files.cpp)
    set(host src/os/desktop/Host.cpp src/os/posix/Host.cpp)
endif()
target_sources(cogwick_io PRIVATE ${files})
target_sources(cogwick_platform PRIVATE ${host})
# The macros of a system's headers must not reach the game's code.
set_source_files_properties(${files} ${host} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
