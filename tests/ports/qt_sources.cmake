# Compiles every source of the product that needs Qt, against this machine's headers, and links nothing.

execute_process(COMMAND qmake6 -query QT_INSTALL_HEADERS OUTPUT_VARIABLE qt OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
# Links to the libraries' headers alone, so that no header of Linux is found.
set(libraries ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${libraries})
foreach(name archive.h archive_entry.h CLI curses.h git2 git2.h httplib.h md4c.h ncurses_dll.h qt6keychain sodium
        sodium.h toml++ unctrl.h)
    file(CREATE_LINK /usr/include/${name} ${libraries}/${name} SYMBOLIC)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.cpp ${PROJECT_SOURCE_DIR}/ui/*.cpp)
list(FILTER sources EXCLUDE REGEX /src/keeper/)
get_directory_property(of_platform DIRECTORY ${PROJECT_SOURCE_DIR}/platform DEFINITION qt_sources)
list(TRANSFORM of_platform PREPEND ${PROJECT_SOURCE_DIR}/platform/)

add_library(qt-sources OBJECT EXCLUDE_FROM_ALL ${of_platform} ${sources})
target_include_directories(qt-sources SYSTEM PRIVATE ${libraries} ${qt})
foreach(module Core Gui Network Sql WebSockets Widgets)
    target_include_directories(qt-sources SYSTEM PRIVATE ${qt}/Qt${module})
endforeach()
target_compile_definitions(qt-sources PRIVATE HOSTLER_FEED="" HOSTLER_FEED_KEYS="" HOSTLER_VERSION="${PROJECT_VERSION}"
    TOML_HEADER_ONLY=0)
target_precompile_headers(qt-sources PRIVATE <QtCore> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel>
    <QNetworkReply> <QPainter> <QPushButton> <deque> <filesystem> <set> <stop_token> <variant>)
