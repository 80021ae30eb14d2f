# site/: the page, the game with its art and levels inside, and the sound that is fetched afterwards.

set(site "${PROJECT_BINARY_DIR}/site")
set_target_properties(cogwick PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${site}")
target_link_libraries(cogwick PRIVATE sines)
target_link_options(cogwick PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,ccall,createContext,FS,ENV,HEAPU8
    -sEXPORTED_FUNCTIONS=_main,_malloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sSTACK_SIZE=8MB
    --embed-file=data@/data --exclude-file=*.wav --exclude-file=*.ogg
    --exclude-file=*/tiled/entities/* # Only Tiled shows them.
    -Wno-version-check) # scripts/ports.sh says why Binaryen is another than it expects.
cogwick_add_data("${PROJECT_BINARY_DIR}/data" cogwick)

file(GLOB page CONFIGURE_DEPENDS ports/browser/page/* assets/ui/logo.svg assets/ui/icon.svg)
foreach(file IN LISTS page)
    cmake_path(GET file FILENAME name)
    configure_file("${file}" "${site}/${name}" COPYONLY)
endforeach()

file(GLOB sounds CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" assets/sounds/*.wav)
file(GLOB tunes CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" assets/music/*.ogg)
foreach(file IN LISTS sounds tunes)
    configure_file("${file}" "${site}/${file}" COPYONLY)
endforeach()
# The title's tune is the first to be heard. A host that compresses doesn't tell a file's true size.
list(REMOVE_ITEM tunes assets/music/title.ogg)
string(JOIN "\", \"" later assets/music/title.ogg ${sounds} ${tunes})
file(CONFIGURE OUTPUT WriteContents.cmake @ONLY CONTENT [=[
file(SIZE "@site@/cogwick.wasm" size)
file(WRITE "@site@/contents.json" "{\"gameBytes\": ${size}, " [[ "later": ["@later@"]}]])
]=])
add_custom_command(TARGET cogwick POST_BUILD COMMAND ${CMAKE_COMMAND} -P WriteContents.cmake)

cogwick_write_licences("${site}/licences.txt"
    Emscripten "${EMSCRIPTEN_ROOT_PATH}/LICENSE"
    musl "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT"
    "LLVM's runtime" "${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT")
