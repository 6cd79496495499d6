hostler_library(setup
    SOURCES
        browser_login.cpp
        griglia_options.cpp
        griglia_units.cpp
        server_address.cpp
        stock_daemon.cpp
        systemd_files.cpp
    USES hostler_core hostler_net)
