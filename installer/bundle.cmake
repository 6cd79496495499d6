# What the stage scripts use to make an install self-contained.

cmake_policy(VERSION 3.25)

set(stage ${CPACK_TEMPORARY_DIRECTORY})

# run(COMMAND...) leaves the command's output in `output`.
function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

# Copies what a link leads to, since the updater unpacks no link. Adds each file to the list `bundled`.
function(bundle folder)
    file(MAKE_DIRECTORY ${folder})
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        file(COPY_FILE ${file} ${folder}/${name})
    endforeach()
    set(bundled ${bundled} ${ARGN} PARENT_SCOPE)
endfunction()

# Bundles Qt's own words in each language that Hostler speaks.
function(bundle_translations folder)
    file(GLOB ours ${CPACK_HOSTLER_SOURCE}/translations/hostler_*.ts)
    list(TRANSFORM ours REPLACE ".*/hostler_(.*)\\.ts$" "${CPACK_HOSTLER_QT_TRANSLATIONS}/qtbase_\\1.qm")
    bundle(${folder} ${ours})
    return(PROPAGATE bundled)
endfunction()

# bundle_qt(LIBRARY_FOLDER folder PLUGINS kind/file... [LOADED library...] [LEAVE regex...] [LEAVE_PATHS regex...])
# Bundles the plugins, the libraries that are loaded by name, and all that these and the programs link to.
function(bundle_qt)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" LIBRARY_FOLDER "PLUGINS;LOADED;LEAVE;LEAVE_PATHS")
    file(GLOB programs ${stage}/bin/*)
    set(modules ${arg_LOADED})
    foreach(plugin IN LISTS arg_PLUGINS)
        cmake_path(GET plugin PARENT_PATH kind)
        bundle(${stage}/plugins/${kind} ${CPACK_HOSTLER_QT_PLUGINS}/${plugin})
        list(APPEND modules ${CPACK_HOSTLER_QT_PLUGINS}/${plugin})
    endforeach()
    set(CMAKE_OBJDUMP ${CPACK_HOSTLER_OBJDUMP})
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${modules} RESOLVED_DEPENDENCIES_VAR libraries
        DIRECTORIES ${CPACK_HOSTLER_LIBRARY_FOLDER} PRE_EXCLUDE_REGEXES ${arg_LEAVE}
        POST_EXCLUDE_REGEXES ${arg_LEAVE_PATHS})
    bundle(${stage}/${arg_LIBRARY_FOLDER} ${libraries} ${arg_LOADED})
    bundle_translations(${stage}/translations)
    # Not by variables, which every agent would inherit.
    file(WRITE ${stage}/bin/qt.conf "[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = translations\n")
    return(PROPAGATE bundled)
endfunction()
