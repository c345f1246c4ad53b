# A C++ game that takes the techniques, and nothing else of Fairhaunt:
#
#     cmake -S . -B build -DFAIRHAUNT_URL=URL_OR_ARCHIVE && cmake --build build && build/dungeon
cmake_minimum_required(VERSION 3.20...3.24)
project(dungeon LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(fairhaunt URL ${FAIRHAUNT_URL} SOURCE_SUBDIR src/techniques)
FetchContent_MakeAvailable(fairhaunt)

add_executable(dungeon dungeon.cpp)
target_compile_features(dungeon PRIVATE cxx_std_17)
target_link_libraries(dungeon PRIVATE fairhaunt::techniques)
