# example(NAME PATTERN...) lifts a technique out as a reader would. It copies base/ and the files of
# techniques/ that match into a folder of their own, and builds NAME.c against that folder alone.
# The test examples.NAME passes if the program prints NAME.txt.
function(example name)
    set(source ${PROJECT_SOURCE_DIR}/src)
    set(lifted ${CMAKE_CURRENT_BINARY_DIR}/${name})
    list(TRANSFORM ARGN PREPEND ${source}/techniques/)
    file(GLOB files RELATIVE ${source} LIST_DIRECTORIES false CONFIGURE_DEPENDS
         ${source}/base/* ${ARGN})

    add_executable(examples.${name} ${name}.c)
    target_include_directories(examples.${name} PRIVATE ${lifted})
    foreach(file ${files})
        add_custom_command(OUTPUT ${lifted}/${file} DEPENDS ${source}/${file}
                           COMMAND ${CMAKE_COMMAND} -E copy ${source}/${file} ${lifted}/${file})
        target_sources(examples.${name} PRIVATE ${lifted}/${file})
    endforeach()
    add_test(NAME examples.${name}
             COMMAND sh -c "printed=$(\"$0\") && printf '%s\\n' \"$printed\" | diff \"$1\" -"
                     $<TARGET_FILE:examples.${name}> ${CMAKE_CURRENT_SOURCE_DIR}/${name}.txt)
endfunction()

example(exit_check exit_check.*)

example(room_map room_map*)

example(regeneration regeneration.* area.* area/* panel_set.*)

example(safety_path safety_path.* course.* obstacle.* rocket.* route_search.* shape.*)
