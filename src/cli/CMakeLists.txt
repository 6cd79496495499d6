hostler_library(cli
    SOURCES
        board_commands.cpp
        command_line.cpp
        config_commands.cpp
        console.cpp
        daemon_commands.cpp
        follow.cpp
        griglia_commands.cpp
        log_command.cpp
        setup_command.cpp
        task_commands.cpp
        task_report.cpp
        transcript_printer.cpp
    USES hostler_control hostler_core
    PRIVATE CLI11::CLI11 hostler_setup)

add_executable(hostler main.cpp)
target_link_libraries(hostler PRIVATE hostler_agent_cli hostler_cli hostler_host)
hostler_use_qt(hostler)
