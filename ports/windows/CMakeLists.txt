# The two programs, which differ only in whether Windows gives them a console, and their bundle.
enable_language(RC)
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)

set(picture ${PROJECT_SOURCE_DIR}/assets/pictures/icon.png)
add_custom_command(OUTPUT fairhaunt.ico DEPENDS ${picture} VERBATIM
                   COMMAND ${PYTHON} -c "import PIL.Image, sys; PIL.Image.open(sys.argv[1]).save('fairhaunt.ico')"
                           ${picture})
configure_file(fairhaunt.manifest . COPYONLY)
configure_file(fairhaunt.rc.in fairhaunt.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/fairhaunt.rc PROPERTIES OBJECT_DEPENDS
    "${CMAKE_CURRENT_BINARY_DIR}/fairhaunt.ico;${CMAKE_CURRENT_BINARY_DIR}/fairhaunt.manifest")
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/fairhaunt.rc fairhaunt.ico)
target_include_directories(windows_resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(fairhaunt PRIVATE windows_resources)

add_executable(play_fairhaunt WIN32 ${PROJECT_SOURCE_DIR}/src/main.c)
set_target_properties(play_fairhaunt PROPERTIES OUTPUT_NAME "Play Fairhaunt"
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(play_fairhaunt PRIVATE fairhaunt_shell windows_resources)

install(TARGETS fairhaunt play_fairhaunt DESTINATION .)
install(DIRECTORY ../../assets ../../levels DESTINATION share/fairhaunt
        REGEX "/assets/source$" EXCLUDE)
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences/MinGW-w64)
install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licences/libgcc)
