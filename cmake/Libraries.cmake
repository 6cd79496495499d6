# The libraries that the programs other than the keeper need.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools Network Sql WebSockets Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libgit2 REQUIRED IMPORTED_TARGET libgit2>=1.5)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
# Newer versions call libcrypto from their header, and list it only as a private need.
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib libcrypto)
if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)
endif()
