hostler_library(confinement
    SOURCES confined_run.cpp sandbox.cpp tool_login.cpp
    USES hostler_core hostler_tools hostler_worksite
    PRIVATE tomlplusplus::tomlplusplus)
