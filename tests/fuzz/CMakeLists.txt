# Makes fuzz.NAME from NAME.c. Its inputs are its SEEDS and cases/NAME: for libFuzzer to start from,
# or else for an ordinary test to replay.
function(add_fuzz_target name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "MUTATOR" "SEEDS")
    list(TRANSFORM given_SEEDS PREPEND ${PROJECT_SOURCE_DIR}/)
    file(GLOB inputs CONFIGURE_DEPENDS ${given_SEEDS} cases/${name}/*)
    add_executable(fuzz.${name} ${name}.c)
    target_link_libraries(fuzz.${name} PRIVATE fuzz_support)
    if(FAIRHAUNT_FUZZ)
        target_link_libraries(fuzz.${name} PRIVATE ${given_MUTATOR})
        target_link_options(fuzz.${name} PRIVATE -fsanitize=fuzzer)
        file(COPY ${inputs} DESTINATION corpus/${name})
    else()
        target_sources(fuzz.${name} PRIVATE replay.c)
        add_test(NAME fuzz.${name} COMMAND fuzz.${name} ${inputs})
    endif()
endfunction()

add_library(fuzz_support STATIC fuzz.c)
target_link_libraries(fuzz_support PUBLIC test_support)

add_library(json_mutator OBJECT EXCLUDE_FROM_ALL json_mutator.c)
target_link_libraries(json_mutator PRIVATE fuzz_support)

add_fuzz_target(level SEEDS levels/lessons/*.txt levels/rooms/*.txt tests/cases/levels/*.txt)
add_fuzz_target(table SEEDS levels/*.json MUTATOR json_mutator)
add_fuzz_target(run SEEDS tests/fixtures/*/*.jsonl MUTATOR json_mutator)
add_fuzz_target(actions)
add_fuzz_target(rules)
