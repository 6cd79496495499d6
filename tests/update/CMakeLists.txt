# Real builds of other versions, with a feed. They share every object but the one that says what they are.
find_program(MINISIGN minisign REQUIRED)
set(key ${CMAKE_CURRENT_BINARY_DIR}/feed)
if(NOT EXISTS ${key}.pub)
    execute_process(COMMAND ${MINISIGN} -G -W -f -p ${key}.pub -s ${key}.key OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()
file(STRINGS ${key}.pub public_key REGEX "^RW")

function(hostler_test_version version)
    add_library(version_${version} OBJECT ${PROJECT_SOURCE_DIR}/src/core/version.cpp)
    target_compile_definitions(version_${version} PRIVATE HOSTLER_VERSION="${version}"
        HOSTLER_FEED="https://feed.hostler.test/latest/manifest.json" HOSTLER_FEED_KEYS="${public_key}")
    foreach(pair hostler:hostler_main hostler-tray:hostler_tray_main hostler-update:hostler_update)
        string(REPLACE ":" ";" pair ${pair})
        list(POP_FRONT pair program library)
        add_executable(${program}-${version} $<TARGET_OBJECTS:version_${version}>)
        target_link_libraries(${program}-${version} PRIVATE ${library})
        target_link_options(${program}-${version} PRIVATE -s)
        set_target_properties(${program}-${version} PROPERTIES
            OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${version})
        add_dependencies(hostler_test_support ${program}-${version})
    endforeach()
endfunction()

hostler_test_version(1.0.0)
hostler_test_version(1.1.0)
