# The page round the program, and its data in two packs: what the title needs, and the sound.
set(library ${PROJECT_SOURCE_DIR}/src/platform/web/host.js)
set_target_properties(fairhaunt PROPERTIES LINK_DEPENDS ${library})
target_link_options(fairhaunt PRIVATE
    --js-library=${library} -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web
    -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,FS -sEXPORTED_FUNCTIONS=_main,_malloc
    -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0)

file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/assets/* ${PROJECT_SOURCE_DIR}/levels/*)
list(FILTER data EXCLUDE REGEX "^assets/source/")

function(add_pack name filter)
    set(files ${data})
    list(FILTER files ${filter} REGEX "^assets/(music|sounds)/")
    list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE sources)
    add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/${name}.data DEPENDS ${sources} VERBATIM
                       COMMAND ${CMAKE_COMMAND} -E tar cz ${PROJECT_BINARY_DIR}/${name}.data
                               --format=gnutar ${files}
                       WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    add_custom_target(${name}_pack ALL DEPENDS ${PROJECT_BINARY_DIR}/${name}.data)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.data DESTINATION .)
endfunction()
add_pack(game EXCLUDE)
add_pack(sound INCLUDE)

install(FILES ${PROJECT_BINARY_DIR}/fairhaunt.js ${PROJECT_BINARY_DIR}/fairhaunt.wasm
        ../../assets/pictures/icon.png DESTINATION .)
install(DIRECTORY page/ DESTINATION .)
# For the progress bar: a host that compresses does not say how much is to come.
install(CODE [[
    file(SIZE ${CMAKE_INSTALL_PREFIX}/fairhaunt.wasm program)
    file(SIZE ${CMAKE_INSTALL_PREFIX}/game.data data)
    math(EXPR bytes_to_load "${program} + ${data}")
    configure_file(${CMAKE_INSTALL_PREFIX}/index.html ${CMAKE_INSTALL_PREFIX}/index.html @ONLY)
]])
install(FILES /usr/share/doc/emscripten/copyright DESTINATION licences/Emscripten)
