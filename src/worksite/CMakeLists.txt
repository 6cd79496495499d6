hostler_library(worksite
    SOURCES
        apply.cpp
        changes.cpp
        clone_changes.cpp
        clone_checkout.cpp
        clones.cpp
        disarm.cpp
        discard.cpp
        fast_forward.cpp
        git.cpp
        marker.cpp
        nested_repositories.cpp
        patches.cpp
        repository.cpp
        snapshot.cpp
        stand_in_repository.cpp
        submodules.cpp
        worksite.cpp
    USES hostler_core
    PRIVATE PkgConfig::libgit2)
