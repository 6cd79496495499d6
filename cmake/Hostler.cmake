# Compiler settings, and the functions that every target is declared with.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# For programs too, where CMake would choose -fPIE and the precompiled header would not fit.
add_compile_options(-fPIC)
# The programs find each other side by side, in the build tree as when installed.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
    -Wno-missing-field-initializers -ffunction-sections -fdata-sections $<$<BOOL:${HOSTLER_WERROR}>:-Werror>)
add_link_options($<$<PLATFORM_ID:Linux>:LINKER:--gc-sections,--as-needed>)
if(HOSTLER_SANITIZERS)
    add_compile_options(-fsanitize=${HOSTLER_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${HOSTLER_SANITIZERS})
endif()
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)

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
