# `cmake --install`, the package that find_package(Assay) reads, and CPack.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(programs assay)
if(TARGET matchrunner)
    list(APPEND programs assay-lab matchrunner)
    # The runner looks for its pool relative to itself, so a prefix can be moved. The link gives a build the same layout.
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/openings/ DESTINATION share/assay/openings)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/assay)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/openings ${PROJECT_BINARY_DIR}/share/assay/openings SYMBOLIC
         RESULT may_fail)  # Windows lets few users make one; the runner then looks in the sources.
endif()
install(TARGETS ${programs} RUNTIME DESTINATION bin)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/assay)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/assay RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/assay)

find_program(ASSAY_PYTHON3 python3)
if(ASSAY_PYTHON3 AND NOT CMAKE_CROSSCOMPILING)
    foreach(program IN LISTS programs)
        install(CODE "execute_process(COMMAND \"${ASSAY_PYTHON3}\" \"${CMAKE_CURRENT_LIST_DIR}/manuals\"
                                              \"$<TARGET_FILE:${program}>\" \"${PROJECT_BINARY_DIR}/manuals\"
                                      COMMAND_ERROR_IS_FATAL ANY)")
    endforeach()
    install(DIRECTORY ${PROJECT_BINARY_DIR}/manuals/ DESTINATION share)
else()
    install(CODE "message(STATUS \"No manual pages or completion: making them needs python3 and a native build\")")
endif()

# The zip for Windows has no library, since each compiler there needs its own.
if(NOT ASSAY_SOURCES)
    set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Assay)
    install(TARGETS assay_engine EXPORT AssayTargets ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/assay
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/assay)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/libengine/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/assay
            FILES_MATCHING PATTERN *.hpp PATTERN *.inc)
    install(EXPORT AssayTargets NAMESPACE Assay:: DESTINATION ${package_folder})
    write_basic_package_version_file(${PROJECT_BINARY_DIR}/AssayConfigVersion.cmake COMPATIBILITY SameMajorVersion)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/AssayConfig.cmake ${PROJECT_BINARY_DIR}/AssayConfigVersion.cmake
            DESTINATION ${package_folder})
endif()

# A build for this machine's instruction set would crash on others, so it cannot be packaged.
if(NOT ASSAY_ARCH STREQUAL "native")
    set(CPACK_PACKAGE_NAME assay)
    set(CPACK_PACKAGE_VENDOR "The Assay project")
    set(CPACK_PACKAGE_CONTACT "The Assay project" CACHE STRING "Maintainer of the .deb")
    set(CPACK_PACKAGE_FILE_NAME assay-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
    set(CPACK_PACKAGE_DESCRIPTION "A UCI and xboard engine with its library and training tools, and a runner
that plays matches between any two engines to tell whether a change made one
stronger.")
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    else()
        set(CPACK_GENERATOR DEB TGZ)
    endif()
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # Only linking against Assay::engine needs it.
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libfathom-dev)
    include(CPack)
endif()
