# hostler_platform is free of Qt. hostler_system and hostler_autostart may use Qt but no GUI, and hostler_desktop is for
# the tray alone. Each system adds its sources and libraries to these lists.
set(plain common/files.cpp common/folder_tree.cpp common/install.cpp common/marked_processes.cpp
    common/process_table.cpp common/refusal.cpp)
set(plain_libraries Threads::Threads)
set(system common/wake_watch.cpp power.h)
set(autostart common/autostart_schemes.cpp)
set(desktop desktop_notices.h tray_host.h)

if(UNIX)
    list(APPEND plain posix/channel.cpp posix/file_calls.cpp posix/folder_cursor.cpp posix/install.cpp
        posix/process_table.cpp posix/process_tree.cpp posix/programs.cpp posix/signals.cpp posix/terminal.cpp posix/this_process.cpp)
    list(APPEND system posix/helper_process.cpp posix/wake_watch.cpp)
    list(APPEND autostart posix/autostart_files.cpp)
endif()

if(LINUX)
    list(APPEND plain linux/awake_clock.cpp linux/background.cpp linux/confinement.cpp linux/descendants.cpp linux/descriptors.cpp
        linux/desktop_session.cpp linux/fork_guard.cpp linux/local_address.cpp linux/memory.cpp linux/mounts.cpp
        linux/memory_use.cpp linux/process_table.cpp linux/service_manager.cpp linux/wake_sources.cpp)
    list(APPEND system linux/stay_awake.cpp)
    set(system_libraries Qt6::DBus)
    list(APPEND autostart linux/autostart.cpp)
    list(APPEND desktop linux/desktop_notices.cpp linux/tray_host.cpp)
    set(desktop_libraries PkgConfig::xcb Qt6::DBus Qt6::Gui)
elseif(APPLE)
    list(APPEND plain common/no_confinement.cpp common/no_service_manager.cpp
        macos/awake_clock.cpp macos/descendants.cpp macos/descriptors.cpp
        macos/fork_guard.cpp macos/local_address.cpp macos/mounts.cpp macos/process_table.cpp macos/this_process.cpp
        macos/wake_sources.cpp)
    list(APPEND system macos/stay_awake.cpp)
    list(APPEND autostart macos/autostart.cpp)
    list(APPEND desktop common/qt_desktop.cpp)
elseif(MINGW)
    list(APPEND plain common/no_confinement.cpp common/no_service_manager.cpp
        windows/awake_clock.cpp windows/channel.cpp windows/file_calls.cpp
        windows/folder_cursor.cpp windows/install.cpp
        windows/local_address.cpp windows/npm_shim.cpp windows/process_table.cpp
        windows/process_tree.cpp windows/programs.cpp windows/run_key.cpp windows/signals.cpp windows/spawn.cpp
        windows/system.cpp windows/tcp_socket.cpp windows/terminal.cpp windows/this_process.cpp)
    list(APPEND plain_libraries ntdll ws2_32)
    list(APPEND system windows/helper_process.cpp windows/stay_awake.cpp windows/wake_watch.cpp)
    set(system_libraries iphlpapi)
    list(APPEND autostart windows/autostart.cpp)
    list(APPEND desktop common/qt_desktop.cpp)
else()
    message(FATAL_ERROR "Hostler builds for Linux, macOS, and Windows with MinGW-w64.")
endif()

add_library(hostler_platform STATIC ${plain})
target_link_libraries(hostler_platform PRIVATE ${plain_libraries})

if(MINGW)
    # Nothing refers to these, so they go to each program as objects. From an archive the linker would leave them out.
    enable_language(RC)
    add_library(hostler_program_parts OBJECT windows/no_wildcards.cpp windows/program.rc)
    set_source_files_properties(windows/program.rc PROPERTIES
        OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/windows/program.manifest)
    target_link_libraries(hostler_platform INTERFACE $<TARGET_OBJECTS:hostler_program_parts>)

    add_executable(hostler-link windows/link_main.cpp)
    target_link_libraries(hostler-link PRIVATE hostler_platform -static)
    install(TARGETS hostler-link)
endif()

set(qt_sources ${system} ${autostart} ${desktop}) # tests/ports/ compiles these where there is no Qt to link.
if(HOSTLER_QT)
    hostler_library(system SOURCES ${system} USES hostler_platform PRIVATE ${system_libraries})
    hostler_library(autostart SOURCES ${autostart} USES hostler_platform)
    hostler_library(desktop SOURCES ${desktop} PRIVATE ${desktop_libraries})
endif()
