# The functions that every Qt target is declared with.

# One precompiled header serves every Qt target. GCC accepts it only where the macros it saw are the same.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(hostler_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(hostler_precompiled PUBLIC Qt6::Core)
target_precompile_headers(hostler_precompiled PRIVATE
    <QCoreApplication> <QDateTime> <QDir> <QFile> <QJsonArray> <QJsonDocument> <QJsonObject> <QLoggingCategory>
    <QPointer> <QProcess> <QRegularExpression> <QTimer> <algorithm> <chrono> <functional> <map> <memory> <optional>
    <stop_token> <variant> <vector>)

function(hostler_use_qt target)
    target_link_libraries(${target} PUBLIC Qt6::Core)
    target_precompile_headers(${target} REUSE_FROM hostler_precompiled)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
endfunction()

# hostler_library(name SOURCES ... [USES ...] [PRIVATE ...]) declares the static library hostler_<name>.
function(hostler_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PRIVATE")
    add_library(hostler_${name} STATIC ${arg_SOURCES})
    target_link_libraries(hostler_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    hostler_use_qt(hostler_${name})
endfunction()

# The program's `main` is in the library, so that the tests can link it again as another version.
function(hostler_program name library)
    add_executable(${name} ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(${name} PRIVATE ${library})
endfunction()
