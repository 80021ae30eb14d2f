# The game, its libraries as a CMake package, and CPack's .deb and .tar.gz.

set(data ${CMAKE_INSTALL_DATADIR}/cogwick)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Cogwick)

set_target_properties(cogwick PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # For a shared Box2D 3.1.
install(TARGETS cogwick)
install(DIRECTORY assets levels DESTINATION ${data})
install(FILES pack.json scripts/cogwick_gdb.py DESTINATION ${data})
install(DIRECTORY include src DESTINATION ${data}/source CONFIGURATIONS Debug RelWithDebInfo) # For gdb.
install(FILES docs/level.schema.json DESTINATION ${data}/docs) # Where the levels say it is.
install(FILES packaging/cogwick.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/game.cogwick.cogwick.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES assets/ui/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
    RENAME cogwick.svg)
install(FILES packaging/cogwick.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/cogwick)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/cogwick)

# The fonts go along, so that a .tar.gz needs none on the system. Their licences ask for the notices.
foreach(font IN ITEMS "${COGWICK_FONT}" "${COGWICK_FALLBACK_FONT}")
    cmake_path(GET font FILENAME name)
    file(REAL_PATH "${font}" file)
    install(FILES "${file}" DESTINATION ${data}/fonts RENAME "${name}")
endforeach()
foreach(source fonts-quicksand fonts-dejavu-core)
    install(FILES /usr/share/doc/${source}/copyright DESTINATION ${data}/fonts
        RENAME ${source}.copyright OPTIONAL)
endforeach()

foreach(layer box2d core image io physics level game replay)
    set_target_properties(cogwick_${layer} PROPERTIES EXPORT_NAME ${layer})
    install(TARGETS cogwick_${layer} EXPORT CogwickTargets)
endforeach()
foreach(layer solve share lab platform view ui tools app)
    set_target_properties(cogwick_${layer} PROPERTIES EXPORT_NAME ${layer})
    install(TARGETS cogwick_${layer} EXPORT CogwickAppTargets)
endforeach()
install(EXPORT CogwickAppTargets NAMESPACE Cogwick:: DESTINATION ${package})
install(DIRECTORY include/cogwick TYPE INCLUDE)
install(EXPORT CogwickTargets NAMESPACE Cogwick:: DESTINATION ${package})
include(CMakePackageConfigHelpers)
configure_file(cmake/CogwickConfig.cmake.in package/CogwickConfig.cmake @ONLY)
write_basic_package_version_file(package/CogwickConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(DIRECTORY "${PROJECT_BINARY_DIR}/package/" DESTINATION ${package})
install(FILES cmake/SimulationLibraries.cmake cmake/WindowLibraries.cmake DESTINATION ${package})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME cogwick)
set(CPACK_PACKAGE_CONTACT "The Cogwick project")
set(CPACK_PACKAGE_DESCRIPTION
    "24 levels in four worlds, an editor, and an inspector that shows how a game sits on Box2D.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
