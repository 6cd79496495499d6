hostler_library(engine
    SOURCES
        approval.cpp
        cleaner.cpp
        daily_update.cpp
        engine.cpp
        fallback.cpp
        holds.cpp
        keeper_link.cpp
        quotas.cpp
        run.cpp
        run_folder.cpp
        scheduler.cpp
        settlement.cpp
        sign_in_watch.cpp
        task_commands.cpp
        task_queries.cpp
        transcriber.cpp
        verdict.cpp
    USES hostler_boards hostler_cleanup hostler_confinement hostler_core hostler_keeper_formats hostler_store
        hostler_system hostler_tools hostler_worksite
    PRIVATE Qt6::Network)
