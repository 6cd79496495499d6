# CPack reads this once for each generator. A stage script runs between the install into a scratch folder and the packing.

if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/stage.cmake)
else()
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/${CPACK_HOSTLER_SYSTEM}/stage.cmake)
endif()

if(CPACK_GENERATOR STREQUAL "NSIS")
    string(APPEND CPACK_PACKAGE_FILE_NAME -setup)
    # Where CPack finds NSIS.template.in. Its own installs for the whole machine.
    set(CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR}/windows)
endif()
