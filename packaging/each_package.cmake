# CPack runs this before it makes each package. It installs into a scratch folder, so
# desktop_entry.cmake must be told where the program will really be. For an archive nobody knows.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(ENV{FAIRHAUNT_PACKAGED_AS} /usr/bin/fairhaunt)
else()
    set(ENV{FAIRHAUNT_PACKAGED_AS} fairhaunt)
endif()
