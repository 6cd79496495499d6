# The tests of platform/ and the keeper. They need no Qt, so they build for every system.

if(CMAKE_CROSSCOMPILING)
    # The installed library is for this machine, but Debian ships its source too.
    set(gtest /usr/src/googletest/googletest)
    add_library(gtest STATIC ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc)
    target_include_directories(gtest SYSTEM PUBLIC ${gtest}/include PRIVATE ${gtest})
    target_compile_options(gtest PRIVATE -w)
    add_library(GTest::gtest ALIAS gtest)
    add_library(GTest::gtest_main ALIAS gtest)
    include(qt_sources.cmake)
else()
    find_package(GTest REQUIRED CONFIG)
    include(GoogleTest)
endif()

if(MINGW)
    add_link_options(-static)
endif()

add_library(hostler_ports_system STATIC $<IF:$<BOOL:${MINGW}>,windows_system.cpp,posix_system.cpp>)
target_link_libraries(hostler_ports_system PUBLIC hostler_platform)

add_library(hostler_ports_support STATIC support.cpp)
target_link_libraries(hostler_ports_support PUBLIC GTest::gtest hostler_ports_system)

add_executable(stand-in-tool stand_in_tool.cpp)
target_link_libraries(stand-in-tool PRIVATE hostler_ports_system)

add_executable(hostler-platform-tests files_test.cpp folder_tree_test.cpp keeper_test.cpp kept_run.cpp)
target_link_libraries(hostler-platform-tests PRIVATE GTest::gtest_main hostler_keeper_formats hostler_ports_support)
add_dependencies(hostler-platform-tests hostler-keeper stand-in-tool)

if(MINGW)
    add_executable(console-probe windows_console_probe.cpp)
    target_link_libraries(console-probe PRIVATE hostler_ports_system)
    target_sources(hostler-platform-tests PRIVATE windows_test.cpp)
    add_dependencies(hostler-platform-tests console-probe hostler-link)
elseif(LINUX)
    target_sources(hostler-platform-tests PRIVATE linux_folders_test.cpp)
endif()

if(NOT CMAKE_CROSSCOMPILING)
    gtest_discover_tests(hostler-platform-tests DISCOVERY_MODE PRE_TEST)
endif()

if(LINUX AND HOSTLER_QT)
    add_executable(hostler-power-tests linux_power_test.cpp)
    target_link_libraries(hostler-power-tests PRIVATE hostler_ports_support hostler_system Qt6::DBus)
    gtest_discover_tests(hostler-power-tests DISCOVERY_MODE PRE_TEST)
endif()
