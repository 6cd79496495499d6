hostler_library(setup SOURCES browser_login.cpp server_address.cpp stock_daemon.cpp USES hostler_core hostler_net)
