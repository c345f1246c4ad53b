pkg_check_modules(Cmocka REQUIRED IMPORTED_TARGET cmocka)
# The system's Python comes first, since that is the one its packages are installed for.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.c support/posix/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC fairhaunt_shell PkgConfig::Cmocka)

# FOLDER/test_NAME.c is a cmocka program and FOLDER/test_NAME.py a pytest file: test FOLDER.NAME.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c test_*.py)
# ./run windows --test and ./run web --test have the rest.
list(FILTER tests EXCLUDE REGEX "^ports/|/windows/")
foreach(source ${tests})
    string(REGEX REPLACE "(.+)/test_(.+)\\.(c|py)" "\\1.\\2" name ${source})
    string(REPLACE "/" "." name ${name})
    if(source MATCHES "\\.c$")
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE test_support)
        add_test(NAME ${name} COMMAND ${name})
    else()
        add_test(NAME ${name} COMMAND ${PYTHON} -B -m pytest -q -rs -p no:cacheprovider ${source}
                 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_property(TEST ${name} PROPERTY ENVIRONMENT FAIRHAUNT=$<TARGET_FILE:fairhaunt>)
    endif()
endforeach()

file(GLOB report CONFIGURE_DEPENDS balance/*.c)
add_executable(balance ${report})
target_link_libraries(balance PRIVATE test_support)

add_executable(wins solver/wins.c)
target_link_libraries(wins PRIVATE test_support)

add_executable(photograph crowds/photograph.c)
target_link_libraries(photograph PRIVATE test_support)

add_subdirectory(bench)
add_subdirectory(fuzz)
