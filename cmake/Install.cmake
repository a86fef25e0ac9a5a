# What `cmake --install` lays out on each platform.
if(WIN32)
    install(TARGETS lightsout lightsout-cli DESTINATION .)
    install(DIRECTORY docs/ DESTINATION manual)
    install(FILES LICENSE DESTINATION licences RENAME LightsOut.txt)
    return()
endif()

set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS lightsout lightsout-cli BUNDLE DESTINATION .)
install(DIRECTORY docs/ DESTINATION ${share}/doc/lightsout)
install(FILES LICENSE DESTINATION ${share}/doc/lightsout RENAME copyright)

function(install_compressed file destination)
    cmake_path(GET file FILENAME name)
    add_custom_command(OUTPUT ${name}.gz DEPENDS ${file} VERBATIM
        COMMAND gzip -9 --no-name --stdout ${PROJECT_SOURCE_DIR}/${file} > ${name}.gz)
    add_custom_target(compress-${name} DEPENDS ${name}.gz)
    add_dependencies(lightsout-cli compress-${name})
    install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()
install_compressed(resources/man/lightsout.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(resources/man/lightsout-cli.6 ${CMAKE_INSTALL_MANDIR}/man6)
if(APPLE)
    return()
endif()

if(TARGET lightsout-sound)
    install(TARGETS lightsout-sound DESTINATION ${CMAKE_INSTALL_LIBDIR}/lightsout)
endif()
install_compressed(resources/changelog ${share}/doc/lightsout)
install(FILES resources/${app_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES resources/${app_id}.mime.xml DESTINATION ${share}/mime/packages RENAME ${app_id}.xml)
install(FILES resources/icons/lightsout.svg
    DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
configure_file(cmake/InstallDesktopEntry.cmake.in InstallDesktopEntry.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/InstallDesktopEntry.cmake)

include(cmake/DebianPackage.cmake)
