if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    message(FATAL_ERROR "Hostler builds on Linux only: platform/ has no code for ${CMAKE_SYSTEM_NAME}.")
endif()

add_library(hostler_platform STATIC
    common/folder_tree.cpp
    posix/channel.cpp
    posix/files.cpp
    posix/folder_cursor.cpp
    posix/marked_processes.cpp
    posix/process_table.cpp
    posix/process_tree.cpp
    posix/signals.cpp
    posix/terminal.cpp
    posix/this_process.cpp
    linux/awake_clock.cpp
    linux/background.cpp
    linux/fork_guard.cpp
    linux/local_address.cpp
    linux/memory.cpp
    linux/mounts.cpp
    linux/process_table.cpp
    linux/service_manager.cpp)
target_link_libraries(hostler_platform PRIVATE Threads::Threads)

# What the engine needs of the system's services. It may use Qt, but no GUI library.
hostler_library(system
    SOURCES common/wake_watch.cpp linux/stay_awake.cpp linux/wake_sources.cpp power.h
    USES hostler_platform
    PRIVATE Qt6::DBus)

# What only the tray needs.
pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)
hostler_library(desktop
    SOURCES desktop_notices.h linux/desktop_notices.cpp linux/tray_host.cpp tray_host.h
    PRIVATE PkgConfig::xcb Qt6::DBus Qt6::Gui)

hostler_library(autostart
    SOURCES common/autostart_schemes.cpp linux/autostart.cpp posix/autostart_files.cpp
    USES hostler_platform)
