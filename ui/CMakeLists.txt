hostler_library(ui
    SOURCES engine_watch.cpp glance.cpp status_icon.cpp tray.cpp
    USES hostler_control hostler_core Qt6::Widgets)

add_executable(hostler-tray main.cpp)
target_link_libraries(hostler-tray PRIVATE hostler_host hostler_ui)
hostler_use_qt(hostler-tray)
