# Without its macros, which would not fit the precompiled header.
pkg_check_modules(ncurses REQUIRED ncursesw)

hostler_library(cli
    SOURCES
        autostart_commands.cpp
        board_commands.cpp
        command_line.cpp
        completion.cpp
        config_commands.cpp
        console.cpp
        daemon_commands.cpp
        disk_commands.cpp
        doctor.cpp
        follow.cpp
        griglia_commands.cpp
        log_command.cpp
        manual.cpp
        setup_command.cpp
        task_commands.cpp
        task_report.cpp
        transcript_printer.cpp
        watch/feed.cpp
        watch/panel.cpp
        watch/screen.cpp
    USES hostler_control hostler_core
    PRIVATE CLI11::CLI11 hostler_setup ${ncurses_LINK_LIBRARIES})
target_include_directories(hostler_cli SYSTEM PRIVATE ${ncurses_INCLUDE_DIRS})
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(completion ${resources}/completion)
qt_add_resources(hostler_cli help PREFIX / BASE ${resources}
    FILES ${resources}/hostler.1.in ${completion}/hostler.bash ${completion}/hostler.fish ${completion}/hostler.zsh)

hostler_library(main SOURCES main.cpp PRIVATE hostler_agent_cli hostler_cli hostler_host)
hostler_program(hostler hostler_main)

install(FILES ${completion}/hostler.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME hostler)
install(FILES ${completion}/hostler.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(FILES ${completion}/hostler.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _hostler)
if(NOT CMAKE_CROSSCOMPILING)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/hostler.1)
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:hostler>\" help --man OUTPUT_FILE \"${page}\"
        COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
