# What `cmake --install` lays out, and the Debian package that CPack makes of it.
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS lightsout lightsout-cli)
if(TARGET lightsout-sound)
    install(TARGETS lightsout-sound DESTINATION ${CMAKE_INSTALL_LIBDIR}/lightsout)
endif()
install(FILES resources/${app_id}.desktop DESTINATION ${share}/applications)
install(FILES resources/${app_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES resources/${app_id}.mime.xml DESTINATION ${share}/mime/packages RENAME ${app_id}.xml)
install(FILES resources/icons/lightsout.svg
    DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES resources/man/lightsout.6 resources/man/lightsout-cli.6
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(DIRECTORY docs/ DESTINATION ${share}/doc/lightsout)
install(FILES LICENSE DESTINATION ${share}/doc/lightsout RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lightsout)
set(CPACK_PACKAGE_CONTACT "The Lights Out developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "puzzle game and solver")
set(CPACK_PACKAGE_DESCRIPTION
"Pressing a light switches it and its neighbours; the goal is a dark board.
The game has levels, a daily puzzle, hints that are proven shortest, and
lessons on the mathematics. A second program solves from the command line.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# dpkg-shlibdeps finds the libraries. It cannot see what Qt loads as it runs: the X11 plugin, the
# texts of Qt's own dialogs and, where it has a package of its own, the reader for SVG pictures.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libqt6multimedia6, qt6-svg-plugins, qt6-wayland, \
qt6-image-formats-plugins, fonts-wqy-microhei | fonts-noto-cjk")
# Only the sound plugin needs Qt Multimedia, which is therefore recommended and not required.
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_BINARY_DIR}/package-options.cmake)
file(WRITE ${CPACK_PROJECT_CONFIG_FILE} "set(SHLIBDEPS_EXECUTABLE dpkg-shlibdeps -xlibqt6multimedia6)")
include(CPack)
