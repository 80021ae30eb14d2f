cmake_minimum_required(VERSION 3.22)
project(BubbleHop LANGUAGES CXX)

find_package(Cogwick 0.1 REQUIRED)
add_executable(bubble-hop main.cpp Bubble.cpp)
target_link_libraries(bubble-hop PRIVATE Cogwick::app)

# The game looks for "data" beside the program. As a link, it lets the editor save into this folder.
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/data" "${PROJECT_BINARY_DIR}/data" SYMBOLIC)
