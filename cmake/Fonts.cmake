# Finds the fonts, which come from the system. Set either variable to use another.

set(font_folders /usr/share/fonts /usr/local/share/fonts)
find_file(COGWICK_FONT NAMES Quicksand-Bold.ttf DejaVuSans-Bold.ttf
    PATHS ${font_folders} PATH_SUFFIXES truetype/quicksand quicksand truetype/dejavu dejavu TTF
    DOC "The game's font (Debian: fonts-quicksand)"
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(COGWICK_FALLBACK_FONT NAMES DejaVuSans.ttf
    PATHS ${font_folders} PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF
    DOC "For the inspector, and texts with letters that the game's font lacks (Debian: fonts-dejavu-core)"
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
