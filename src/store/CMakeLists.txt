hostler_library(store SOURCES database.cpp schema.cpp store.cpp USES hostler_core PRIVATE Qt6::Sql)
