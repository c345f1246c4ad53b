cmake_minimum_required(VERSION 3.20)
project(fairhaunt VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "A haunted-house roguelike where there is always a way")

option(FAIRHAUNT_TESTS "Build the tests (needs cmocka and pytest)" OFF)
option(FAIRHAUNT_FUZZ "Link the fuzz targets of the tests with libFuzzer (needs clang)" OFF)
option(FAIRHAUNT_STRICT "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# A broken invariant asserts in a release too: playing on would only store a damaged run.
set(CMAKE_C_FLAGS_RELEASE -O2)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wvla -Wformat=2 $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>
                    $<$<BOOL:${FAIRHAUNT_STRICT}>:-Werror>)
add_compile_definitions(_DEFAULT_SOURCE FAIRHAUNT_VERSION="${PROJECT_VERSION}")

# `systems` are the folders of src/platform/ that this build takes.
add_library(fairhaunt_libraries INTERFACE)
if(WIN32)
    set(port windows)
    set(systems windows desktop)
    # GCC would hold the game's own formats to Microsoft's printf(), but MinGW's is the one in use.
    add_compile_options(-Wformat=0)
elseif(EMSCRIPTEN)
    set(port web)
    set(systems posix web)
else()
    set(systems posix desktop)
    find_package(PkgConfig REQUIRED)
    find_package(Threads REQUIRED)
    pkg_check_modules(Jansson REQUIRED IMPORTED_TARGET jansson>=2.13)
    pkg_check_modules(Sdl REQUIRED IMPORTED_TARGET
                      sdl2>=2.0.18 SDL2_image>=2.0.5 SDL2_ttf>=2.0.15 SDL2_mixer>=2.0.4)
    # SDL.h would bring in the processor's intrinsics, which treble the time to compile a small file.
    foreach(family IMM MM XMM EMM PMM)
        target_compile_definitions(PkgConfig::Sdl INTERFACE SDL_DISABLE_${family}INTRIN_H)
    endforeach()
    target_link_libraries(fairhaunt_libraries
                          INTERFACE PkgConfig::Jansson PkgConfig::Sdl Threads::Threads m)
endif()

# One library for each kind of dependency, made of every source in the folders named.
function(add_layers name)
    list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.c")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC src)
endfunction()

add_subdirectory(src/techniques)
add_layers(fairhaunt_rules game bot solver)
target_link_libraries(fairhaunt_rules PUBLIC fairhaunt::techniques)
list(TRANSFORM systems PREPEND platform/)
add_layers(fairhaunt_shell ${systems} verify files ui cli)
file(GLOB for_every_system CONFIGURE_DEPENDS src/platform/*.c)
target_sources(fairhaunt_shell PRIVATE ${for_every_system})
target_link_libraries(fairhaunt_shell PUBLIC fairhaunt_rules fairhaunt_libraries)

add_executable(fairhaunt src/main.c)
target_link_libraries(fairhaunt PRIVATE fairhaunt_shell)

# The program looks for its data beside itself, so a build folder is laid out like an install.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/fairhaunt)
foreach(folder assets levels)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/fairhaunt/${folder}
         SYMBOLIC)
endforeach()

if(port)
    add_subdirectory(ports/libraries)
    add_subdirectory(ports/${port})
else()
    add_subdirectory(packaging)
endif()

if(FAIRHAUNT_TESTS)
    enable_testing()
    if(WIN32)
        add_subdirectory(tests/ports/windows)
    elseif(NOT port)
        add_subdirectory(tests)
        add_subdirectory(docs/examples)
    endif()
endif()
