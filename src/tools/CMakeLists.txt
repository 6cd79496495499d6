hostler_library(tools
    SOURCES
        acp_dialect.cpp
        acp_messages.cpp
        catalog.cpp
        claude_dialect.cpp
        codex_dialect.cpp
        dialect.cpp
        discovery.cpp
        inquiry.cpp
        invocation.cpp
        json_lines_dialect.cpp
        json_values.cpp
        pi_dialect.cpp
        plain_dialect.cpp
        shell_path.cpp
        sign_in.cpp
    USES hostler_core)
file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/tools/*)
qt_add_resources(hostler_tools tools PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/tools.json ${files})
