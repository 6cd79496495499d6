hostler_library(host SOURCES endpoints.cpp host.cpp USES hostler_core PRIVATE hostler_control hostler_engine)
