# What `cmake --install` and `cpack` make. Each system's folder adds its own layout and package kinds.
set(DIAMOND_CONTACT "The Diamond Game contributors <packages@diamond-game.invalid>"
    CACHE STRING "Who answers for the packages; the default reaches nobody")

set(CPACK_PACKAGE_NAME diamond-game)
set(CPACK_PACKAGE_VENDOR "The Diamond Game contributors")
set(CPACK_PACKAGE_CONTACT ${DIAMOND_CONTACT})
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_THREADS 0)
if(NOT diamond_module)
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/cmake/NoModule.cmake)
endif()

cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_PLUGINS} OUTPUT_VARIABLE qt_plugins)
cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_TRANSLATIONS} OUTPUT_VARIABLE qt_translations)
if(CMAKE_CROSSCOMPILING AND NOT EXISTS ${qt_translations}/qtbase_en.qm)
    # They are the same for every system.
    cmake_path(APPEND QT_HOST_PATH ${QT6_HOST_INFO_TRANSLATIONSDIR} OUTPUT_VARIABLE qt_translations)
endif()
# Qt's own words, such as those of the file dialog, in each of our languages that it has.
list(TRANSFORM DIAMOND_LANGUAGES REPLACE "^([a-z]+).*" ${qt_translations}/qtbase_\\1*.qm OUTPUT_VARIABLE patterns)
file(GLOB qt_words ${patterns})
set(made ${CMAKE_CURRENT_BINARY_DIR})

# For its licence: a found package is known only in the folder that found it.
find_package(ZLIB REQUIRED)

# Laid out as in the source, so that the changelog's links work. The arguments are those of install().
function(install_manual)
    install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${ARGN})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${ARGN})
endfunction()

if(WIN32)
    set(here ${CMAKE_CURRENT_SOURCE_DIR}/windows)
elseif(APPLE)
    set(here ${CMAKE_CURRENT_SOURCE_DIR}/macos)
else()
    set(here ${CMAKE_CURRENT_SOURCE_DIR}/linux)
endif()
if(DIAMOND_GUI OR here MATCHES "linux$")
    include(${here}/Package.cmake)
    include(CPack)
endif()
