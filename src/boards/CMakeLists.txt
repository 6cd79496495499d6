hostler_library(boards SOURCES board.h local/local_board.cpp USES hostler_core hostler_store)
file(GLOB prompts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/prompts/*.txt)
qt_add_resources(hostler_boards prompts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${prompts})
