hostler_library(griglia
    SOURCES application.cpp applications.cpp artisan.cpp briefing.cpp ledger.cpp poller.cpp snapshot.cpp
    USES hostler_boards)
