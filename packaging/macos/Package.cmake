# An application bundle in a disk image. It is put together here, and not by the build, so that
# build/bin/ holds plain programs on every system.
include(cmake/Licences.cmake)
set(bundle "Diamond Game.app")
set(contents ${bundle}/Contents)

set(binaries diamond-game diamond-relay diamond-engine)
set(deploy_speaker "")
if(TARGET diamond-speaker)
    list(APPEND binaries diamond-speaker)
    set(deploy_speaker "\"-executable=${contents}/MacOS/diamond-speaker.so\"")
endif()
install(TARGETS ${binaries} RUNTIME DESTINATION ${contents}/MacOS LIBRARY DESTINATION ${contents}/MacOS)
set_target_properties(${binaries} PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

list(JOIN DIAMOND_LANGUAGES "</string><string>" localizations)
configure_file(${here}/Info.plist.in Info.plist @ONLY)
install(FILES ${made}/Info.plist DESTINATION ${contents})
install(FILES ${here}/diamond-game.icns ${here}/qt.conf DESTINATION ${contents}/Resources)
install(FILES ${qt_words} DESTINATION ${contents}/Resources/translations)
install_manual(DESTINATION ${contents}/Resources)
install_licences(${contents}/Resources/licences)

# The signature is ad hoc: enough for Apple's processors to run it, not for Gatekeeper to trust it.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\"
                  COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" \"${bundle}\" \"-libpath=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS}\"
                          \"-executable=${contents}/MacOS/diamond-relay\" ${deploy_speaker})
              execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\"
                  COMMAND codesign --force --deep --sign - \"${bundle}\")")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_PACKAGE_FILE_NAME diamond-game-${PROJECT_VERSION}-macos)
set(CPACK_DMG_VOLUME_NAME "Diamond Game")
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
