# The folders are fixed rather than GNUInstallDirs': the program finds its data at
# ../share/fairhaunt from wherever it stands, which is what lets an installed tree be moved.
install(TARGETS fairhaunt DESTINATION bin)
install(DIRECTORY ../assets ../levels DESTINATION share/fairhaunt REGEX "/assets/source$" EXCLUDE)
install(FILES fairhaunt.desktop DESTINATION share/applications)
install(FILES ../assets/pictures/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME fairhaunt.png)

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT Fairhaunt)
set(CPACK_PACKAGE_DESCRIPTION "Chairs fall, rooms rearrange and rockets fly, but the house plays fair.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
