# SDL2 and its three companions, with only the formats that the game's own files have.

if(EMSCRIPTEN)
    # Its CMake would spend minutes on finding out what SDL_config_emscripten.h already says.
    set(folders . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo dynapi events file
        filesystem/emscripten haptic haptic/dummy hidapi joystick joystick/emscripten libm loadso/dlopen locale
        locale/emscripten misc misc/emscripten power power/emscripten render render/opengles2
        render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
        video/emscripten video/yuv2rgb)
    list(TRANSFORM folders REPLACE "^(.+)$" "libsdl2/src/\\1/*.c")
    library(sdl libsdl2/include ${folders})
    set_target_properties(sdl PROPERTIES C_STANDARD 11 C_EXTENSIONS ON)
else()
    set(SDL_SHARED OFF)
    set(SDL_STATIC ON)
    set(SDL_TEST OFF)
    set(SDL2_DISABLE_INSTALL ON)
    set(SDL2_DISABLE_UNINSTALL ON)
    set(SDL2_DISABLE_SDL2MAIN ON)
    set(SDL_CCACHE OFF)
    add_subdirectory("${third_party}/libsdl2" sdl)
    add_library(sdl INTERFACE)
    target_link_libraries(sdl INTERFACE SDL2-static)
    target_compile_definitions(sdl INTERFACE SDL_MAIN_HANDLED)
endif()

foreach(unwanted ZLIB BZIP2 PNG HARFBUZZ BROTLI)
    set(FT_DISABLE_${unwanted} ON)
endforeach()
set(SKIP_INSTALL_ALL ON)
add_subdirectory("${third_party}/freetype" freetype)
target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB) # Its own copy would clash.
target_link_libraries(freetype PRIVATE zlib)

library(sdl_ttf libsdl2-ttf libsdl2-ttf/SDL_ttf.c)
target_link_libraries(sdl_ttf PRIVATE sdl freetype)

library(sdl_image libsdl2-image libsdl2-image/IMG*.c libsdl2-image/src/IMG*.c)
file(GLOB moved_headers "${third_party}/libsdl2-image/include") # Since 2.8.
target_include_directories(sdl_image SYSTEM PUBLIC ${moved_headers})
target_compile_definitions(sdl_image PRIVATE LOAD_SVG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0) # So no libpng.
target_link_libraries(sdl_image PRIVATE sdl)

library(sdl_mixer libsdl2-mixer/include libsdl2-mixer/src/*.c libsdl2-mixer/src/codecs/*.c)
target_include_directories(sdl_mixer PRIVATE
    "${third_party}/libsdl2-mixer/src" "${third_party}/libsdl2-mixer/src/codecs")
target_compile_definitions(sdl_mixer PRIVATE MUSIC_OGG OGG_USE_STB)
target_link_libraries(sdl_mixer PRIVATE sdl)
