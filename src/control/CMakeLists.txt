hostler_library(control
    SOURCES async_client.cpp autostart.cpp client.cpp engine_starter.cpp server.cpp successor.cpp wire.cpp
    USES hostler_autostart hostler_core
    PRIVATE Qt6::Network)
