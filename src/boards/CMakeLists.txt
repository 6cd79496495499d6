hostler_library(boards
    SOURCES board.cpp local/local_board.cpp requests.cpp
    USES hostler_core hostler_store hostler_tools)
file(GLOB_RECURSE prompts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/prompts/*.txt)
qt_add_resources(hostler_boards prompts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${prompts})
