# Makes the staged install into the self-contained archive.

include(${CMAKE_CURRENT_LIST_DIR}/../bundle.cmake)

# Only the C and C++ runtimes are the system's. Any other library of a newer system could need a newer one of ours:
# its libsecret, which QtKeychain loads, would meet the bundled GLib.
bundle_qt(LIBRARY_FOLDER lib
    PLUGINS
        platforminputcontexts/libcomposeplatforminputcontextplugin.so
        platforminputcontexts/libibusplatforminputcontextplugin.so
        platforms/libqoffscreen.so
        platforms/libqxcb.so
        sqldrivers/libqsqlite.so
        tls/libqopensslbackend.so
    LOADED
        ${CPACK_HOSTLER_LIBRARY_FOLDER}/libsecret-1.so.0
        ${CPACK_HOSTLER_LIBRARY_FOLDER}/libssl.so.3
    LEAVE "^ld-linux" "^lib(c|dl|gcc_s|m|pthread|resolv|rt|stdc\\+\\+)\\.so")

# Each file gets a search path of its own, because one that a program has does not serve its libraries.
file(GLOB_RECURSE binaries ${stage}/bin/hostler* ${stage}/lib/* ${stage}/plugins/*)
foreach(binary IN LISTS binaries)
    cmake_path(GET binary PARENT_PATH folder)
    file(RELATIVE_PATH libraries ${folder} ${stage}/lib)
    run(patchelf --set-rpath "$ORIGIN/${libraries}" ${binary})
endforeach()

run(${CMAKE_CURRENT_LIST_DIR}/licences.sh ${stage}/share/doc/hostler/licences ${bundled} ${CPACK_HOSTLER_COMPILED_IN})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/install.sh ${CMAKE_CURRENT_LIST_DIR}/uninstall.sh DESTINATION ${stage})
