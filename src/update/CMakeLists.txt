pkg_check_modules(update_libraries REQUIRED IMPORTED_TARGET libarchive libsodium)

hostler_library(update
    SOURCES archive.cpp download.cpp feed.cpp handover.cpp install.cpp main.cpp signature.cpp update.cpp
    USES hostler_control hostler_core hostler_net hostler_store
    PRIVATE PkgConfig::update_libraries)

# A program of its own, so that no other has to load these libraries.
hostler_program(hostler-update hostler_update)
install(TARGETS hostler-update)
