# The libraries for a system that Debian has no build of them for, from the sources that ./fetch
# unpacks. Their own builds would spend minutes on checks whose answers are known.
set(FAIRHAUNT_LIBRARY_SOURCES ${PROJECT_SOURCE_DIR}/build/sources CACHE PATH
    "The folder that ports/libraries/fetch has made")
set(sources ${FAIRHAUNT_LIBRARY_SOURCES})
if(NOT EXISTS ${sources}/libsdl2)
    message(FATAL_ERROR "${sources} holds no libraries: run ports/libraries/fetch ${sources}")
endif()

set(CMAKE_C_EXTENSIONS ON)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "-w;-ffunction-sections" COMPILE_DEFINITIONS "")
set(made ${CMAKE_CURRENT_BINARY_DIR}/include)

# add_port_library(NAME FOLDER PATTERN...)
function(add_port_library name folder)
    list(TRANSFORM ARGN PREPEND ${sources}/${folder}/)
    file(GLOB files ${ARGN})
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
endfunction()

set(parts . atomic audio audio/dummy cpuinfo dynapi events file haptic hidapi joystick libm locale
    joystick/virtual misc power render render/software render/opengles2 sensor sensor/dummy stdlib
    thread timer video video/dummy video/yuv2rgb audio/disk)
if(WIN32)
    list(APPEND parts audio/directsound audio/wasapi audio/winmm core/windows filesystem/windows
         haptic/windows joystick/windows joystick/hidapi loadso/windows locale/windows misc/windows
         power/windows render/direct3d render/direct3d11 render/direct3d12 render/opengl
         sensor/windows thread/windows timer/windows video/windows)
else()
    list(APPEND parts audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten
         loadso/dlopen locale/emscripten misc/emscripten power/emscripten thread/generic timer/unix
         video/emscripten)
endif()
list(TRANSFORM parts APPEND /*.c)
add_port_library(sdl libsdl2/src ${parts} thread/generic/SDL_syscond.c)
target_include_directories(sdl SYSTEM PUBLIC ${sources}/libsdl2/include)
target_include_directories(sdl PRIVATE ${sources}/libsdl2/src/video/khronos)
target_compile_definitions(sdl PUBLIC SDL_MAIN_HANDLED)
foreach(family IMM MM XMM EMM PMM)
    target_compile_definitions(sdl INTERFACE SDL_DISABLE_${family}INTRIN_H)
endforeach()
if(WIN32)
    # SDL takes Windows 10's version for a promise of windows.gaming.input.h, which MinGW lacks.
    file(CONFIGURE OUTPUT ${made}/winsdkver.h CONTENT "#define _WIN32_MAXVER 0x0603\n")
    target_include_directories(sdl PRIVATE ${made})
    # MinGW would read all the AVX intrinsics for every file, which takes half of the build's time.
    target_compile_definitions(sdl PUBLIC HAVE_LIBC _X86INTRIN_H_INCLUDED _IMMINTRIN_H_INCLUDED)
    target_link_libraries(sdl PUBLIC gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)
endif()

add_port_library(sdl_image libsdl2-image IMG*.c)
target_include_directories(sdl_image SYSTEM PUBLIC ${sources}/libsdl2-image)
target_compile_definitions(sdl_image PRIVATE LOAD_PNG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0)
target_link_libraries(sdl_image PUBLIC sdl)

add_port_library(sdl_mixer libsdl2-mixer/src *.c codecs/load_*.c codecs/music_ogg_stb.c)
target_include_directories(sdl_mixer SYSTEM PUBLIC ${sources}/libsdl2-mixer/include)
target_include_directories(sdl_mixer PRIVATE ${sources}/libsdl2-mixer/src
                           ${sources}/libsdl2-mixer/src/codecs)
target_compile_definitions(sdl_mixer PRIVATE MUSIC_OGG OGG_USE_STB)
target_link_libraries(sdl_mixer PUBLIC sdl)

file(CONFIGURE OUTPUT ${made}/truetype_only.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
]])
add_port_library(freetype freetype/src base/ftbase.c base/ftbbox.c base/ftbitmap.c base/ftdebug.c
                 base/ftglyph.c base/ftinit.c base/ftmm.c base/ftstroke.c base/ftsystem.c
                 gzip/ftgzip.c psnames/psnames.c raster/raster.c sfnt/sfnt.c smooth/smooth.c
                 truetype/truetype.c)
target_include_directories(freetype PUBLIC ${sources}/freetype/include PRIVATE ${made})
target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY
                           "FT_CONFIG_MODULES_H=<truetype_only.h>")

add_port_library(sdl_ttf libsdl2-ttf SDL_ttf.c)
target_include_directories(sdl_ttf SYSTEM PUBLIC ${sources}/libsdl2-ttf)
target_link_libraries(sdl_ttf PUBLIC sdl PRIVATE freetype)

add_port_library(jansson jansson/src *.c)
target_include_directories(jansson SYSTEM PUBLIC ${sources}/jansson/src ${sources}/jansson/android)
target_compile_definitions(jansson PRIVATE HAVE_STDINT_H=1 HAVE_ATOMIC_BUILTINS=1)
file(CONFIGURE OUTPUT ${made}/jansson_private_config.h CONTENT "")
target_include_directories(jansson PRIVATE ${made})

add_port_library(cmocka cmocka/src cmocka.c)
target_include_directories(cmocka SYSTEM PUBLIC ${sources}/cmocka/include)
target_compile_definitions(cmocka PRIVATE HAVE_INTTYPES_H HAVE_MALLOC_H HAVE_SIGNAL_H HAVE_SNPRINTF
                           HAVE_VSNPRINTF HAVE_STRUCT_TIMESPEC HAVE_GCC_THREAD_LOCAL_STORAGE)

target_link_libraries(fairhaunt_libraries INTERFACE sdl_image sdl_mixer sdl_ttf jansson)

# Debian's copyright file names all that a source holds besides its own code, such as stb's decoders.
function(add_licences name package)
    list(TRANSFORM ARGN PREPEND ${sources}/${package}/)
    install(FILES ${ARGN} ${sources}/${package}/debian/copyright DESTINATION licences/${name})
endfunction()
add_licences(SDL libsdl2 LICENSE.txt src/hidapi/LICENSE-orig.txt src/video/yuv2rgb/LICENSE)
add_licences(SDL_image libsdl2-image LICENSE.txt)
add_licences(SDL_mixer libsdl2-mixer LICENSE.txt)
add_licences(SDL_ttf libsdl2-ttf LICENSE.txt)
add_licences(FreeType freetype LICENSE.TXT docs/FTL.TXT)
add_licences(Jansson jansson LICENSE)
