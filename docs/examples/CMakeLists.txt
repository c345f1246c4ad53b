# lift(TARGET PROGRAM PATTERN...) lifts a technique out as a reader would. It copies base/ and the
# files of techniques/ that match into a folder of their own, and builds PROGRAM.c against that
# folder alone. The test TARGET passes if it prints PROGRAM.txt.
function(lift target program)
    set(source ${PROJECT_SOURCE_DIR}/src)
    set(lifted ${CMAKE_CURRENT_BINARY_DIR}/lifted/${target})
    list(TRANSFORM ARGN PREPEND ${source}/techniques/)
    file(GLOB files RELATIVE ${source} LIST_DIRECTORIES false CONFIGURE_DEPENDS
         ${source}/base/* ${ARGN})

    add_executable(${target} ${program}.c)
    target_include_directories(${target} PRIVATE ${lifted})
    foreach(file ${files})
        add_custom_command(OUTPUT ${lifted}/${file} DEPENDS ${source}/${file}
                           COMMAND ${CMAKE_COMMAND} -E copy ${source}/${file} ${lifted}/${file})
        target_sources(${target} PRIVATE ${lifted}/${file})
    endforeach()
    add_test(NAME ${target}
             COMMAND sh -c "printed=$(\"$0\") && printf '%s\\n' \"$printed\" | diff \"$1\" -"
                     $<TARGET_FILE:${target}> ${CMAKE_CURRENT_SOURCE_DIR}/${program}.txt)
endfunction()

lift(examples.exit_check exit_check exit_check.*)

lift(examples.room_map room_map room_map*)

lift(examples.regeneration regeneration regeneration.* area.* area/* panel_set.*)

lift(examples.safety_path safety_path
     safety_path.* course.* obstacle.* rocket.* route_search.* shape.*)

# It links none of the rocket's code.
lift(examples.flapping flapping safety_path.* route_search.* shape.* course.h obstacle.h rocket.h)
