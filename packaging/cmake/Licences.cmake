# For the packages that carry Qt from its makers' build, which holds no licence texts itself.
set(DIAMOND_QT_LICENCES ${QT6_INSTALL_PREFIX}/../../Licenses
    CACHE PATH "Qt's licence texts: the installer's Licenses folder, or LICENSES in qtbase's source")

function(install_licences folder)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${folder} RENAME diamond-game.txt)
    install(FILES ${PROJECT_SOURCE_DIR}/packaging/third-party.txt DESTINATION ${folder})
    install(CODE "if(NOT IS_DIRECTORY \"${DIAMOND_QT_LICENCES}\")
                      message(FATAL_ERROR \"Set DIAMOND_QT_LICENCES to the folder of Qt's licence texts\")
                  endif()")
    install(DIRECTORY ${DIAMOND_QT_LICENCES}/ DESTINATION ${folder}/qt)
    install(DIRECTORY ${QT6_INSTALL_PREFIX}/sbom/ DESTINATION ${folder}/qt/parts OPTIONAL FILES_MATCHING PATTERN "qt*.spdx")

    install_notice(qrcodegen qrcodegen.hpp ${folder})
    install_notice(utf8cpp utf8.h ${folder})
    install_notice(ZLIB::ZLIB zlib.h ${folder})
    install_port_licence(miniupnpc ${folder})
    if(DIAMOND_NAT_PMP)
        install_port_licence(libnatpmp ${folder})
    endif()
endfunction()

# These have a file, where vcpkg or Homebrew puts it.
function(install_port_licence port folder)
    find_file(${port}_LICENCE NAMES share/${port}/copyright opt/${port}/LICENSE PATHS ${CMAKE_PREFIX_PATH} /)
    install(FILES ${${port}_LICENCE} DESTINATION ${folder} RENAME ${port}.txt)
endfunction()

# These libraries keep their licence in a header's first comment.
function(install_notice library header folder)
    get_target_property(headers ${library} INTERFACE_INCLUDE_DIRECTORIES)
    file(READ ${headers}/${header} text)
    string(FIND "${text}" "*/" end)
    string(SUBSTRING "${text}" 0 ${end} notice)
    string(REGEX REPLACE ":.*" "" name ${library})
    string(TOLOWER ${name} name)
    file(WRITE ${made}/${name}.txt "${notice}*/\n")
    install(FILES ${made}/${name}.txt DESTINATION ${folder})
endfunction()
