add_executable(fuzz-dialect dialect.cpp)
target_link_libraries(fuzz-dialect PRIVATE hostler_tools)
target_link_options(fuzz-dialect PRIVATE -fsanitize=fuzzer)
hostler_use_qt(fuzz-dialect)
