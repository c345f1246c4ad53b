# Points the installed desktop entry at the installed program, which may not be on PATH. It runs at
# the time of installing, since only then is the prefix known.
cmake_policy(VERSION 3.20)
get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
set(entry "$ENV{DESTDIR}${prefix}/share/applications/fairhaunt.desktop")

if(DEFINED ENV{FAIRHAUNT_PACKAGED_AS})
    set(program "$ENV{FAIRHAUNT_PACKAGED_AS}")
else()
    # The Desktop Entry Specification escapes once for the quotes, and again for the file.
    string(REGEX REPLACE [[(["`$\])]] [[\\\1]] program "${prefix}/bin/fairhaunt")
    string(REPLACE "\\" "\\\\" program "${program}")
    string(REPLACE "%" "%%" program "\"${program}\"")
endif()

file(READ "${entry}" text)
string(REPLACE "\nExec=fairhaunt\n" "\nExec=${program}\n" text "${text}")
file(WRITE "${entry}" "${text}")
