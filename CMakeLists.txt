cmake_minimum_required(VERSION 3.25)
project(Hostler VERSION 0.1.0 LANGUAGES CXX)

option(HOSTLER_TESTS "Build the tests and the benchmark" OFF)
option(HOSTLER_WERROR "Treat warnings as errors" OFF)
set(HOSTLER_SANITIZERS "" CACHE STRING "The value of -fsanitize=, such as address,undefined")

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus LinguistTools Network Sql WebSockets Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libgit2 REQUIRED IMPORTED_TARGET libgit2>=1.5)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
# Newer versions call libcrypto from their header, and list it only as a private need.
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib libcrypto)
include(cmake/Hostler.cmake)

add_subdirectory(platform)
foreach(part keeper core store tools worksite cleanup net setup boards boards/griglia boards/multica agent_cli engine
        control host cli)
    add_subdirectory(src/${part})
endforeach()
add_subdirectory(ui)

install(TARGETS hostler hostler-keeper hostler-tray)

if(HOSTLER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
