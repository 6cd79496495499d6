# Adds Qt and the other libraries of the MSYS2 environment to the staged install.

include(${CMAKE_CURRENT_LIST_DIR}/../bundle.cmake)

if(NOT CPACK_HOSTLER_QT_PLUGINS)
    return() # The programs that need no Qt are linked statically.
endif()

# Qt renames its Windows style from time to time.
file(GLOB styles RELATIVE ${CPACK_HOSTLER_QT_PLUGINS} ${CPACK_HOSTLER_QT_PLUGINS}/styles/*windows*.dll)
bundle_qt(LIBRARY_FOLDER bin
    PLUGINS platforms/qoffscreen.dll platforms/qwindows.dll sqldrivers/qsqlite.dll tls/qschannelbackend.dll ${styles}
    LEAVE "^(api|ext)-ms-"
    LEAVE_PATHS "[/\\\\][Ss]ystem32[/\\\\]")
file(COPY ${CPACK_HOSTLER_LIBRARY_FOLDER}/../share/licenses/ DESTINATION ${stage}/share/doc/hostler/licences)
