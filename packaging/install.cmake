# What `cmake --install` and the Debian package hold.
include(GNUInstallDirs)

install(TARGETS muster BUNDLE DESTINATION .)
install(DIRECTORY resources/drills resources/examples resources/exercises resources/templates
    DESTINATION ${CMAKE_INSTALL_DATADIR}/muster)
set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/muster)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder})

if(UNIX AND NOT APPLE)
    set(id local.muster.Muster)
    set(share ${CMAKE_INSTALL_DATAROOTDIR})
    install(FILES packaging/linux/${id}.desktop DESTINATION ${share}/applications)
    install(FILES packaging/linux/${id}.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES packaging/linux/${id}.xml DESTINATION ${share}/mime/packages)
    install(FILES packaging/linux/copyright DESTINATION ${doc_folder})
    install(FILES resources/icons/muster.svg
        DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
    install(FILES packaging/linux/muster.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME muster)
set(CPACK_PACKAGE_CONTACT "The Muster project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for rehearsing emergencies")
set(CPACK_PACKAGE_DESCRIPTION
    "Draw a floor plan, an intersection or a ship's deck. Simulate it, scrub the
result like a video in plan or in 3D, and hand in a report.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded only as it runs, which dpkg-shlibdeps cannot see.
file(STRINGS packaging/linux/run-time-packages loaded)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS slurm-client)
include(CPack)
