if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    message(FATAL_ERROR "Hostler builds on Linux only: platform/ has no code for ${CMAKE_SYSTEM_NAME}.")
endif()

add_library(hostler_platform STATIC
    posix/channel.cpp
    posix/files.cpp
    posix/marked_processes.cpp
    posix/process_table.cpp
    posix/process_tree.cpp
    posix/signals.cpp
    posix/terminal.cpp
    posix/this_process.cpp
    linux/local_address.cpp
    linux/fork_guard.cpp linux/process_table.cpp)
target_link_libraries(hostler_platform PRIVATE Threads::Threads)
