find_package(GTest REQUIRED CONFIG)
include(GoogleTest)
add_subdirectory(ports)
add_subdirectory(threads)

add_executable(fake-agent fake_agent/main.cpp fake_agent/script.cpp fake_agent/voices.cpp)
target_link_libraries(fake-agent PRIVATE hostler_core)
hostler_use_qt(fake-agent)

hostler_library(test_support
    SOURCES support/griglia_app.cpp support/history.cpp support/sandbox.cpp support/team.cpp
    USES hostler_control hostler_core hostler_net hostler_store Qt6::Sql)
set_source_files_properties(support/sandbox.cpp PROPERTIES COMPILE_DEFINITIONS
    "HOSTLER_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
add_dependencies(hostler_test_support fake-agent hostler hostler-keeper hostler-update)
add_subdirectory(update)

add_executable(hostler-tests
    main.cpp
    chaos/chaos_test.cpp
    chaos/faults.cpp
    confinement/guests_test.cpp
    confinement/own_runs_test.cpp
    e2e/approvals_test.cpp
    e2e/bad_input_test.cpp
    e2e/config_test.cpp
    e2e/conformance_test.cpp
    e2e/control_api_test.cpp
    e2e/daemon_test.cpp
    e2e/discovery_test.cpp
    e2e/fallback_test.cpp
    e2e/git_test.cpp
    e2e/limits_test.cpp
    e2e/queries_test.cpp
    e2e/real_tools_test.cpp
    e2e/run_command_test.cpp
    e2e/runs_test.cpp
    e2e/tray_test.cpp
    e2e/work_test.cpp
    griglia/board_test.cpp
    griglia/import_test.cpp
    griglia/real_tools_test.cpp
    griglia/worker_test.cpp
    interop/agents_test.cpp
    interop/cleanup_test.cpp
    interop/faults_test.cpp
    interop/owner_test.cpp
    interop/real_tools_test.cpp
    interop/setup_test.cpp
    unit/claude_dialect_test.cpp
    unit/codex_dialect_test.cpp
    unit/formats_test.cpp
    unit/keeper_test.cpp
    unit/recordings_test.cpp
    unit/rendering_test.cpp
    unit/settings_test.cpp
    unit/snapshot_test.cpp
    unit/text_test.cpp
    update/update_test.cpp
    upkeep/autostart_test.cpp
    upkeep/cleanup_property_test.cpp
    upkeep/cleanup_test.cpp
    upkeep/doctor_test.cpp
    upkeep/sleep_test.cpp
    upkeep/terminal_test.cpp)
target_link_libraries(hostler-tests PRIVATE GTest::gmock hostler_engine hostler_griglia hostler_multica
    hostler_test_support hostler_ui)
target_precompile_headers(hostler-tests PRIVATE <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QProcess>
    <QTemporaryDir> <gmock/gmock.h>)
add_dependencies(hostler-tests hostler-tray)
gtest_discover_tests(hostler-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

hostler_library(test_screen SOURCES support/screen.cpp USES hostler_test_support hostler_ui)
add_dependencies(hostler_test_screen hostler-tray)

add_executable(hostler-desktop-tests
    desktop/boards_test.cpp
    desktop/desktop.h
    desktop/griglia_test.cpp
    desktop/main.cpp
    desktop/notifications_test.cpp
    desktop/program_test.cpp
    desktop/runs_test.cpp
    desktop/settings_test.cpp
    desktop/tour_test.cpp
    desktop/update_test.cpp
    desktop/upkeep_test.cpp)
target_link_libraries(hostler-desktop-tests PRIVATE GTest::gmock hostler_test_screen)
target_precompile_headers(hostler-desktop-tests PRIVATE <QApplication> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject>
    <QProcess> <QTemporaryDir> <QWidget> <gmock/gmock.h>)
set_target_properties(hostler-desktop-tests PROPERTIES AUTOMOC ON)
gtest_discover_tests(hostler-desktop-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
add_test(NAME Translations.AreComplete COMMAND python3 ${PROJECT_SOURCE_DIR}/translations/update.py --check)

add_executable(hostler-bench
    bench/cleanup.cpp bench/commands.cpp bench/griglia.cpp bench/local_queue.cpp bench/main.cpp bench/measure.cpp
    bench/multica.cpp bench/multica_floor.cpp bench/multica_worker.cpp bench/scale.cpp bench/tray.cpp)
target_link_libraries(hostler-bench PRIVATE hostler_multica hostler_test_screen Qt6::WebSockets)
hostler_use_qt(hostler-bench)
