# Installs the headers, a CMake package and a pkg-config file. The prefix can be moved afterwards.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_DATADIR}/bfspath)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/bfspath DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/bfspath)
install(TARGETS bfspath EXPORT bfspath INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT bfspath NAMESPACE bfspath:: FILE bfspathConfig.cmake DESTINATION ${package_dir})

# Every release keeps the programs of earlier ones working.
write_basic_package_version_file(${PROJECT_BINARY_DIR}/bfspathConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/bfspathConfigVersion.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH pkgconfig_to_include ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/bfspath.pc.in ${PROJECT_BINARY_DIR}/bfspath.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/bfspath.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
