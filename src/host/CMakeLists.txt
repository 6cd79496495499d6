hostler_library(host
    SOURCES board_endpoints.cpp endpoints.cpp griglia_worker.cpp host.cpp trial.cpp
    USES hostler_core
    PRIVATE hostler_control hostler_engine hostler_griglia hostler_multica)
