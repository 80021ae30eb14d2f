# cogwick.exe with its data beside it, and the same in a zip.

enable_language(RC)
add_custom_command(OUTPUT cogwick.ico
    COMMAND rsvg-convert --width 256 --output icon256.png "${PROJECT_SOURCE_DIR}/assets/ui/icon.svg"
    COMMAND rsvg-convert --width 32 --output icon32.png "${PROJECT_SOURCE_DIR}/assets/ui/icon.svg"
    COMMAND icotool --create --output cogwick.ico icon32.png --raw icon256.png
    DEPENDS assets/ui/icon.svg VERBATIM)
set_source_files_properties(ports/windows/cogwick.rc PROPERTIES
    INCLUDE_DIRECTORIES "${PROJECT_BINARY_DIR};${CMAKE_CURRENT_LIST_DIR}"
    OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/cogwick.ico;${CMAKE_CURRENT_LIST_DIR}/cogwick.manifest")
target_sources(cogwick PRIVATE ports/windows/cogwick.rc)
target_link_libraries(cogwick PRIVATE sines)
set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
target_sources(cogwick PRIVATE ports/windows/Utf8Paths.cpp)
set_source_files_properties(ports/windows/Utf8Paths.cpp PROPERTIES COMPILE_DEFINITIONS COGWICK_WRAPPER=__wrap_${widen})
target_link_options(cogwick PRIVATE LINKER:--wrap=${widen})
# With no console, and with as deep a stack as Linux gives.
set_target_properties(cogwick PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(cogwick PRIVATE -static -s LINKER:--gc-sections LINKER:--stack,8388608)
cogwick_add_data("${PROJECT_BINARY_DIR}/data" cogwick)

add_executable(cogwick_console ports/windows/Console.cpp)
set_target_properties(cogwick_console PROPERTIES OUTPUT_NAME cogwick SUFFIX .com)
target_link_options(cogwick_console PRIVATE -static -s)

cogwick_write_licences("${PROJECT_BINARY_DIR}/licences.txt"
    mingw-w64 /usr/share/doc/mingw-w64-common/copyright
    "GCC's runtime" /usr/share/doc/gcc-mingw-w64-base/copyright)

add_custom_command(OUTPUT cogwick-windows.zip
    COMMAND ${CMAKE_COMMAND} -E rm -rf Cogwick
    COMMAND ${CMAKE_COMMAND} -E copy_directory data Cogwick/data
    COMMAND ${CMAKE_COMMAND} -E copy_directory "${PROJECT_SOURCE_DIR}/docs" Cogwick/data/docs
    COMMAND ${CMAKE_COMMAND} -E copy cogwick.exe cogwick.com licences.txt Cogwick
    COMMAND ${CMAKE_COMMAND} -E tar cf cogwick-windows.zip --format=zip Cogwick
    COMMAND ${CMAKE_COMMAND} -E rm -rf Cogwick
    DEPENDS cogwick cogwick_console VERBATIM)
add_custom_target(zip ALL DEPENDS cogwick-windows.zip)
