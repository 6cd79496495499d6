# What an install has besides the programs, and the packages. package.sh makes them.

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
set(data ${CMAKE_INSTALL_DATADIR})

# Qt's names for processors, which the updater looks for in the feed.
string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" processor)
if(processor MATCHES "^(aarch64|arm64)$")
    set(processor arm64)
elseif(processor STREQUAL "amd64" OR WIN32)
    set(processor x86_64)
endif()

if(LINUX)
    set(system linux)
    set(CPACK_GENERATOR DEB TGZ)
    install(FILES linux/hostler.desktop DESTINATION ${data}/applications)
    install(FILES ${icons}/hostler.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    foreach(size 48 256)
        install(FILES ${icons}/hostler-${size}.png DESTINATION ${data}/icons/hicolor/${size}x${size}/apps
            RENAME hostler.png)
    endforeach()
elseif(APPLE)
    set(system macos)
    set(CPACK_GENERATOR DragNDrop)
else()
    set(system windows)
    set(CPACK_GENERATOR NSIS TGZ)
    install(FILES ${icons}/hostler.ico DESTINATION ${data}/hostler)
endif()
if(UNIX)
    install(PROGRAMS retire.sh DESTINATION ${data}/hostler)
endif()

set(CPACK_PACKAGE_NAME hostler)
set(CPACK_PACKAGE_VENDOR "The Hostler maintainers")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}" CACHE STRING "The maintainer that the Debian package names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "dependable worker for AI coding agents")
set(CPACK_PACKAGE_FILE_NAME hostler-${PROJECT_VERSION}-${system}-${processor})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
    WORLD_READ WORLD_EXECUTE)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/generators.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Hostler runs AI coding CLIs on tasks, each in a git worktree of its own.
A run survives a crash, a restart or a usage limit. This package has the
command line and the tray application.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is started or loaded at run time, and so cannot be found by dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, git (>= 1:2.38), libqt6sql6-sqlite, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, git-lfs, libsecret-1-0, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

set(CPACK_DMG_VOLUME_NAME Hostler)

# CPack sees only the variables whose names start like these.
set(CPACK_HOSTLER_SYSTEM ${system})
set(CPACK_HOSTLER_SOURCE ${PROJECT_SOURCE_DIR})
set(CPACK_HOSTLER_OBJDUMP ${CMAKE_OBJDUMP})
if(HOSTLER_QT)
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_BINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE CPACK_HOSTLER_QT_BINS)
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX}
        OUTPUT_VARIABLE CPACK_HOSTLER_QT_PLUGINS)
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX}
        OUTPUT_VARIABLE CPACK_HOSTLER_QT_TRANSLATIONS)
    get_target_property(core Qt6::Core LOCATION)
    cmake_path(GET core PARENT_PATH CPACK_HOSTLER_LIBRARY_FOLDER)
    # It is all headers, so no library leads to its licence.
    set(CPACK_HOSTLER_COMPILED_IN ${CLI11_CONFIG})
endif()

include(CPack)
