# One flat folder, as an NSIS installer and as a zip.
include(cmake/Licences.cmake)

install(TARGETS diamond-game diamond-relay diamond-engine diamond-speaker RUNTIME DESTINATION . LIBRARY DESTINATION .)
install(FILES ${qt_words} DESTINATION translations)
install_manual(DESTINATION .)
install_licences(licences)

if(CMAKE_CROSSCOMPILING)
    # windeployqt runs only on Windows, and Wine may be without its 32-bit half.
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${here}/bundle-qt.sh\"
                      \"\${CMAKE_INSTALL_PREFIX}\" \"${QT6_INSTALL_PREFIX}\")")
    set(CPACK_NSIS_DEFINES "Target amd64-unicode")
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\"
                      COMMAND \"$<TARGET_FILE:Qt6::windeployqt>\" --no-translations --no-compiler-runtime
                              --no-opengl-sw --no-system-d3d-compiler diamond-game.exe)")
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_PACKAGE_FILE_NAME diamond-game-${PROJECT_VERSION}-windows-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_INSTALL_DIRECTORY "Diamond Game")
set(CPACK_PACKAGE_EXECUTABLES diamond-game "Diamond Game")
set(CPACK_NSIS_PACKAGE_NAME "Diamond Game")
set(CPACK_NSIS_DISPLAY_NAME "Diamond Game")
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALLED_ICON_NAME diamond-game.exe)
set(CPACK_NSIS_MUI_ICON ${here}/diamond-game.ico)
set(CPACK_NSIS_MUI_UNIICON ${here}/diamond-game.ico)
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
# Read here, since NSIS on Windows and on Linux disagree about the slashes of an included path.
file(READ ${here}/register.nsh CPACK_NSIS_EXTRA_INSTALL_COMMANDS)
file(READ ${here}/unregister.nsh CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS)
