hostler_library(agent_cli SOURCES agent_cli.cpp board_api.cpp checkout.cpp parameters.cpp shapes.cpp USES hostler_core PRIVATE hostler_net)
