# fairhaunt::techniques: the four techniques and base/, which need only the C library. This folder
# is a project of its own, so that FetchContent can take it alone, and it sets nothing but on its
# own target.
cmake_minimum_required(VERSION 3.20)
project(fairhaunt_techniques LANGUAGES C)

get_filename_component(source .. ABSOLUTE)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source}/base/*.c ${source}/techniques/*.c)

add_library(fairhaunt_techniques STATIC ${sources})
add_library(fairhaunt::techniques ALIAS fairhaunt_techniques)
target_include_directories(fairhaunt_techniques PUBLIC ${source})
target_compile_features(fairhaunt_techniques PRIVATE c_std_11)
