# Makes the staged install into Hostler.app, with Homebrew's libraries inside.

include(${CMAKE_CURRENT_LIST_DIR}/../bundle.cmake)

set(app ${stage}/Hostler.app)
set(resources ${app}/Contents/Resources)
file(MAKE_DIRECTORY ${app}/Contents)
file(RENAME ${stage}/bin ${app}/Contents/MacOS)
file(RENAME ${stage}/share ${resources})
file(COPY ${CPACK_HOSTLER_SOURCE}/resources/icons/hostler.icns ${CMAKE_CURRENT_LIST_DIR}/uninstall.sh
    DESTINATION ${resources})
configure_file(${CMAKE_CURRENT_LIST_DIR}/Info.plist.in ${app}/Contents/Info.plist @ONLY)

file(GLOB programs ${app}/Contents/MacOS/*)
list(TRANSFORM programs PREPEND -executable=)
run(${CPACK_HOSTLER_QT_BINS}/macdeployqt ${app} ${programs})
bundle_translations(${resources}/translations)
file(APPEND ${resources}/qt.conf "Translations = Resources/translations\n")

# A copied library no longer says which formula it came from, so this takes the licences of all.
run(brew --prefix)
file(GLOB licences RELATIVE ${output}/opt ${output}/opt/*/LICEN[CS]E* ${output}/opt/*/COPYING*)
foreach(licence IN LISTS licences)
    cmake_path(GET licence PARENT_PATH formula)
    file(COPY ${output}/opt/${licence} DESTINATION ${resources}/licences/${formula})
endforeach()

# macdeployqt breaks the signatures, and an arm64 program without one does not start.
run(codesign --force --deep --sign - ${app})
