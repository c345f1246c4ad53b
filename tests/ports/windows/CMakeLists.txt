# The C tests of platform/ and files/, as Windows programs. test_c_programs.py runs them.
set(tests ${PROJECT_SOURCE_DIR}/tests)
set(support check games levels scene scratch stored windows/sync windows/system)
list(TRANSFORM support REPLACE "(.+)" "${tests}/support/\\1.c")
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC ${tests})
target_compile_definitions(test_support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC fairhaunt_shell cmocka)
target_link_options(test_support INTERFACE LINKER:--wrap=write,--undefined=__wrap_write)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${tests}
     ${tests}/platform/test_*.c ${tests}/files/test_*.c)
list(FILTER sources EXCLUDE REGEX "/posix/")
foreach(source ${sources})
    string(REGEX REPLACE "(.+)/test_(.+)\\.c" "\\1.\\2" name ${source})
    string(REPLACE "/" "." name ${name})
    add_executable(${name} ${tests}/${source})
    target_link_libraries(${name} PRIVATE test_support windows_resources)
endforeach()
foreach(name platform.journal files.runs.recorder)
    target_link_options(${name} PRIVATE
                        LINKER:--wrap=descriptor_sync,--undefined=__wrap_descriptor_sync)
endforeach()
