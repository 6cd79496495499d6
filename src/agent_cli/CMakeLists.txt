hostler_library(agent_cli SOURCES agent_cli.cpp board_api.cpp checkout.cpp parameters.cpp remote_helper.cpp shapes.cpp
    USES hostler_core PRIVATE hostler_net)
