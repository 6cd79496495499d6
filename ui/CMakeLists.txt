add_library(hostler_ui STATIC
    application.cpp
    boards/add_board_dialog.cpp
    boards/boards_page.cpp
    boards/custom_runtime_dialog.cpp
    boards/guests_dialog.cpp
    boards/griglia_dialog.cpp
    boards/requests_page.cpp
    boards/runtime_panel.cpp
    boards/runtimes_page.cpp
    disk_page.cpp
    engine_watch.cpp
    glance.cpp
    look.cpp
    main_window.cpp
    notifier.cpp
    runs/changes_view.cpp
    runs/lines.cpp
    runs/lines_view.cpp
    runs/markdown.cpp
    runs/new_task_dialog.cpp
    runs/run_actions.cpp
    runs/run_view.cpp
    runs/runs_page.cpp
    runs/task_list.cpp
    runs/task_row.cpp
    runs/transcript_document.cpp
    runs/transcript_entry.cpp
    runs/transcript_view.cpp
    runs/welcome.cpp
    session.cpp
    settings/autostart_field.cpp
    settings/choice_box.cpp
    settings/setting_field.cpp
    settings/settings_dialog.cpp
    single_instance.cpp
    status_icon.cpp
    tray.cpp
    update_box.cpp
    widgets/marks.cpp
    widgets/parts.cpp
    widgets/question.cpp
    words.cpp)
target_link_libraries(hostler_ui
    PUBLIC hostler_control hostler_core hostler_desktop hostler_setup Qt6::Widgets
    PRIVATE PkgConfig::md4c)
target_precompile_headers(hostler_ui PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QJsonArray> <QJsonDocument> <QJsonObject> <QLabel> <QPainter>
    <QProcessEnvironment> <QPushButton> <QTableView> <QTextEdit> <QThreadPool> <QTimer> <deque> <variant>)
set_target_properties(hostler_ui PROPERTIES AUTOMOC ON)

set(translations ${PROJECT_SOURCE_DIR}/translations)
qt_add_translations(hostler_ui
    TS_FILES ${translations}/hostler_en.ts ${translations}/hostler_it.ts ${translations}/hostler_pt_BR.ts
    LRELEASE_OPTIONS -silent)

hostler_library(tray_main SOURCES main.cpp PRIVATE hostler_host hostler_ui)
hostler_program(hostler-tray hostler_tray_main)
