hostler_library(net
    SOURCES http.cpp loopback_server.cpp network.cpp token_vault.cpp
    USES hostler_core Qt6::Network
    PRIVATE PkgConfig::httplib Qt6Keychain::Qt6Keychain)
# Both the agents' command and the board that picks their skills read this table.
qt_add_resources(hostler_net agent_commands PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/agent-commands.json)
