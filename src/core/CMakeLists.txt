hostler_library(core
    SOURCES
        apart.cpp
        config_file.cpp
        environment.cpp
        files.cpp
        free_space.cpp
        griglia_config.cpp
        hold.cpp
        live_settings.cpp
        log.cpp
        phrase.cpp
        process.cpp
        profile.cpp
        secrets.cpp
        setting_changes.cpp
        setting_key.cpp
        setting_table.cpp
        setting_values.cpp
        settings.cpp
        task.cpp
        text.cpp
        updater.cpp
        version.cpp
        workers.cpp
    USES hostler_platform
    PRIVATE hostler_system tomlplusplus::tomlplusplus)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS
    "HOSTLER_VERSION=\"${PROJECT_VERSION}\";HOSTLER_FEED=\"${HOSTLER_FEED}\";HOSTLER_FEED_KEYS=\"${HOSTLER_FEED_KEYS}\"")
