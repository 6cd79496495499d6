hostler_library(cleanup
    SOURCES
        contents.cpp
        own_commits.cpp
        pass.cpp
        remote_tips.cpp
        survey.cpp
        unsaved_work.cpp
    USES hostler_core hostler_store hostler_worksite)
