# The package that `./run package` makes of what is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lightsout)
set(CPACK_PACKAGE_CONTACT "The Lights Out developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "puzzle game and solver")
set(CPACK_PACKAGE_DESCRIPTION
"Pressing a light switches it and its neighbours; the goal is a dark board.
The game has levels, daily puzzles, hints that give their reasons, and
lessons on the mathematics. A second program solves from the command line.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
# So that the desktop entry names the program's final place.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# Debian looks for a game in /usr/games, which is not on every PATH.
install(CODE [[
    if(CMAKE_INSTALL_PREFIX STREQUAL "/usr")
        file(MAKE_DIRECTORY "$ENV{DESTDIR}/usr/games")
        file(CREATE_LINK ../bin/lightsout "$ENV{DESTDIR}/usr/games/lightsout" SYMBOLIC)
    endif()
]])
# dpkg-shlibdeps finds the libraries. It cannot see what Qt loads as it runs: the plugins for X11
# and WebP, and the texts of Qt's own dialogs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libqt6multimedia6, qt6-wayland, fonts-wqy-microhei | fonts-noto-cjk")
# Only the sound plugin needs Qt Multimedia, which is therefore recommended and not required.
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_BINARY_DIR}/package-options.cmake)
file(WRITE ${CPACK_PROJECT_CONFIG_FILE} "set(SHLIBDEPS_EXECUTABLE dpkg-shlibdeps -xlibqt6multimedia6)")
include(CPack)
