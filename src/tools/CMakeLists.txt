hostler_library(tools
    SOURCES
        catalog.cpp
        claude_dialect.cpp
        codex_dialect.cpp
        dialect.cpp
        discovery.cpp
        invocation.cpp
        json_lines_dialect.cpp
        models.cpp
        plain_dialect.cpp
        sign_in.cpp
    USES hostler_core)
qt_add_resources(hostler_tools tools PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/tools.json)
