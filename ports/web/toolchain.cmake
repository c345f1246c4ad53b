include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
# Where Debian keeps the JavaScript that Emscripten's linker is written in.
set(CMAKE_C_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
