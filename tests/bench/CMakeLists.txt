# Built only on request, since nothing else may need libtcod.
add_executable(bench EXCLUDE_FROM_ALL main.c measure.c movingai.c race.c runs.c
               ../support/answers.c solver_rows.c
               question_row.c route_rows.c rule_rows.c file_rows.c frame_rows.c)
target_link_libraries(bench PRIVATE fairhaunt_shell tcod)
target_include_directories(bench PRIVATE ..)
target_compile_definitions(bench PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                                         BUILD_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")

add_executable(bare_window EXCLUDE_FROM_ALL bare_window.c)
target_link_libraries(bare_window PRIVATE PkgConfig::Sdl)
