# The components game and relay are the two Debian packages. With portable, they are the tarball.
include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(resources ${PROJECT_SOURCE_DIR}/resources)

# Debian wants manuals and changelogs compressed, with no time stamp.
function(install_gzipped component source folder)
    get_filename_component(name ${source} NAME)
    configure_file(${source} ${made}/${component}/${name} @ONLY)
    execute_process(COMMAND gzip -9nf ${made}/${component}/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${made}/${component}/${name}.gz DESTINATION ${folder} COMPONENT ${component})
endfunction()

function(install_papers component)
    set(package diamond-${component})
    install(FILES ${here}/debian/copyright DESTINATION ${share}/doc/${package} COMPONENT ${component})
    install_manual(DESTINATION ${share}/doc/${package} COMPONENT ${component})
    install_gzipped(${component} ${here}/debian/changelog ${share}/doc/${package})
endfunction()

install(TARGETS diamond-relay COMPONENT relay)
install(FILES relay/Caddyfile relay/nginx.conf DESTINATION ${share}/doc/diamond-relay/examples COMPONENT relay)
install(FILES relay/diamond-relay.service DESTINATION lib/systemd/system COMPONENT relay)
install_gzipped(relay ${here}/man/diamond-relay.1 ${share}/man/man1)
install_papers(relay)
set(CPACK_COMPONENTS_ALL relay)
set(CPACK_GENERATOR DEB)

if(DIAMOND_GUI)
    install(TARGETS diamond-game diamond-engine COMPONENT game)
    if(TARGET diamond-speaker)
        # Debian wants every shared object to name libc, used or not.
        target_link_options(diamond-speaker PRIVATE LINKER:--push-state,--no-as-needed,-lc,--pop-state)
        install(TARGETS diamond-speaker DESTINATION lib/diamond-game COMPONENT game)
    endif()
    install(FILES ${here}/diamond-game.desktop DESTINATION ${share}/applications COMPONENT game)
    install(FILES ${here}/diamond-game.xml DESTINATION ${share}/mime/packages COMPONENT game)
    install(FILES ${here}/org.diamondgame.game.metainfo.xml DESTINATION ${share}/metainfo COMPONENT game)
    install_gzipped(game ${here}/man/diamond-game.6 ${share}/man/man6)
    install_gzipped(game ${here}/man/diamond-engine.6 ${share}/man/man6)
    install_papers(game)

    set(icons ${share}/icons/hicolor)
    install(FILES ${resources}/web/icon.svg DESTINATION ${icons}/scalable/apps RENAME diamond-game.svg COMPONENT game)
    file(GLOB pictures ${resources}/icons/app/*.png)
    foreach(picture IN LISTS pictures)
        get_filename_component(size ${picture} NAME_WE)
        install(FILES ${picture} DESTINATION ${icons}/${size}x${size}/apps RENAME diamond-game.png COMPONENT game)
    endforeach()

    install(PROGRAMS ${here}/add-to-desktop DESTINATION . COMPONENT portable EXCLUDE_FROM_ALL)
    install(FILES ${here}/README.txt DESTINATION . COMPONENT portable EXCLUDE_FROM_ALL)
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${here}/bundle-qt.sh\"
                      \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" \"${qt_plugins}\" ${qt_words})"
            COMPONENT portable EXCLUDE_FROM_ALL)
    list(APPEND CPACK_COMPONENTS_ALL game)
    list(APPEND CPACK_GENERATOR TGZ)
endif()

set(CPACK_PROJECT_CONFIG_FILE ${here}/Generators.cmake)
set(CPACK_PACKAGE_FILE_NAME diamond-game-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
