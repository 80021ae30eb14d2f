# What the layers above the simulation link. The installed package includes this too, and there a
# program that doesn't use Cogwick::app needs none of it.

if(NOT WIN32)
    set(cogwick_font_finder fontconfig)
endif()
pkg_check_modules(sdl ${COGWICK_WINDOW_NEED} IMPORTED_TARGET sdl2>=2.0.22 SDL2_image>=2.6
    SDL2_ttf>=2.20 SDL2_mixer>=2.0.4 freetype2 ${cogwick_font_finder})
pkg_check_modules(imgui ${COGWICK_WINDOW_NEED} IMPORTED_TARGET imgui>=1.86)
pkg_check_modules(zip ${COGWICK_WINDOW_NEED} IMPORTED_TARGET minizip zlib)
