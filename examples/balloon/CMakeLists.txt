cmake_minimum_required(VERSION 3.22)
project(Balloon LANGUAGES CXX)

find_package(Cogwick 0.1 REQUIRED)
add_executable(balloon main.cpp)
target_link_libraries(balloon PRIVATE Cogwick::game)
