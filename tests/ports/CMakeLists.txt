add_library(hostler_ports_support STATIC posix_support.cpp support.cpp)
target_link_libraries(hostler_ports_support PUBLIC GTest::gtest hostler_platform)

add_executable(hostler-platform-tests folder_tree_test.cpp linux_folders_test.cpp)
target_link_libraries(hostler-platform-tests PRIVATE GTest::gtest_main hostler_ports_support)
gtest_discover_tests(hostler-platform-tests DISCOVERY_MODE PRE_TEST)

add_executable(hostler-power-tests linux_power_test.cpp)
target_link_libraries(hostler-power-tests PRIVATE hostler_ports_support hostler_system Qt6::DBus)
gtest_discover_tests(hostler-power-tests DISCOVERY_MODE PRE_TEST)
