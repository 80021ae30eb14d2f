# What the ports share: libraries built from the source that scripts/ports.sh fetches, and a folder
# with the game's data and the licences.

enable_language(C)
set(third_party "${PROJECT_SOURCE_DIR}/build/sources")
set(bin_to_data data)
if(EMSCRIPTEN)
    add_compile_options(-fwasm-exceptions)
    add_link_options(-fwasm-exceptions)
endif()
add_subdirectory(ports/libraries EXCLUDE_FROM_ALL)

# cogwick_add_data(FOLDER TARGET): fills FOLDER with art, sound, levels and fonts before TARGET.
function(cogwick_add_data folder target)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS assets/* levels/* pack.json)
    add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/data.stamp"
        COMMAND ${CMAKE_COMMAND} -E rm -rf "${folder}"
        COMMAND ${CMAKE_COMMAND} -E copy_directory assets "${folder}/assets"
        COMMAND ${CMAKE_COMMAND} -E copy_directory levels "${folder}/levels"
        COMMAND ${CMAKE_COMMAND} -E copy pack.json "${folder}"
        COMMAND ${CMAKE_COMMAND} -E make_directory "${folder}/fonts"
        COMMAND ${CMAKE_COMMAND} -E copy "${COGWICK_FONT}" "${COGWICK_FALLBACK_FONT}" "${folder}/fonts"
        COMMAND ${CMAKE_COMMAND} -E touch "${PROJECT_BINARY_DIR}/data.stamp"
        DEPENDS ${files} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
    target_sources(${target} PRIVATE "${PROJECT_BINARY_DIR}/data.stamp")
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${PROJECT_BINARY_DIR}/data.stamp")
endfunction()

# cogwick_write_licences(FILE [NAME NOTICE]...): ours, and that of all that a port links or carries.
function(cogwick_write_licences output)
    set(notices Cogwick "${PROJECT_SOURCE_DIR}/LICENSE" libb64 "${third_party}/libb64/LICENSE"
        "FreeType's licence" "${third_party}/freetype/docs/FTL.TXT" ${ARGN})
    foreach(name box2d fmtlib freetype imgui libpolyclipping libsdl2 libsdl2-image libsdl2-mixer
            libsdl2-ttf libstb libzstd newlib pugixml zlib)
        list(APPEND notices ${name} "${third_party}/${name}/debian/copyright")
    endforeach()
    foreach(name libcli11-dev libfast-float-dev libutfcpp-dev nlohmann-json3-dev fonts-quicksand
            fonts-dejavu-core)
        list(APPEND notices ${name} /usr/share/doc/${name}/copyright)
    endforeach()
    list(APPEND notices "The Apache licence, to which some of these refer" /usr/share/common-licenses/Apache-2.0)
    set(whole "Portions of this software are copyright The FreeType Project (www.freetype.org).\n")
    while(notices)
        list(POP_FRONT notices name notice)
        file(READ "${notice}" text)
        string(APPEND whole "\n\n======== ${name} ========\n\n${text}")
    endwhile()
    file(WRITE "${output}" "${whole}")
endfunction()
