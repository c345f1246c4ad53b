# Built only on request, since nothing else may need libtcod.
add_executable(bench EXCLUDE_FROM_ALL main.c measure.c movingai.c race.c route_rows.c)
target_link_libraries(bench PRIVATE fairhaunt_shell tcod)
target_include_directories(bench PRIVATE ..)
