add_library(hostler_keeper_formats STATIC frame.cpp messages.cpp records.cpp)
target_link_libraries(hostler_keeper_formats PUBLIC hostler_platform)

add_executable(hostler-keeper deadlines.cpp journal_writer.cpp keeper.cpp main.cpp)
target_link_libraries(hostler-keeper PRIVATE hostler_keeper_formats)
if(MINGW)
    target_link_options(hostler-keeper PRIVATE -static)
elseif(LINUX AND NOT HOSTLER_SANITIZERS)
    # Halves the memory and the start time of a process that exists once per run.
    target_link_options(hostler-keeper PRIVATE -static-libstdc++ -static-libgcc)
endif()
