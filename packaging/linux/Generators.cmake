# Read by cpack, once for each kind of package.
if(CPACK_GENERATOR STREQUAL DEB)
    set(CPACK_DEB_COMPONENT_INSTALL ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
    set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
        OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
    # Each description's first line is then its summary.
    unset(CPACK_PACKAGE_DESCRIPTION_SUMMARY)

    # Libraries are found by dpkg-shlibdeps. Plugins are loaded at run time, so they are named here.
    set(CPACK_DEBIAN_GAME_PACKAGE_NAME diamond-game)
    # The section games would want the programs in /usr/games, which is not on every PATH.
    set(CPACK_DEBIAN_GAME_PACKAGE_SECTION misc)
    set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, libssl3, hicolor-icon-theme")
    set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS
        "ca-certificates, fonts-noto-cjk, openssh-client, qt6-translations-l10n, qt6-wayland")
    set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS "diamond-relay, fcitx5-frontend-qt6")
    set(CPACK_DEBIAN_GAME_DESCRIPTION "Japan's Chinese checkers, for two to six players
Race 15 pieces, one of them a King, across a star of 181 holes. Play at one
PC, against CPUs from gentle to strong, or online, where a friend who gets
your invite link joins from the game or from a phone's browser.")

    set(CPACK_DEBIAN_RELAY_PACKAGE_NAME diamond-relay)
    set(CPACK_DEBIAN_RELAY_PACKAGE_SECTION net)
    set(CPACK_DEBIAN_RELAY_PACKAGE_DEPENDS "libqt6sql6-sqlite, libssl3")
    set(CPACK_DEBIAN_RELAY_PACKAGE_SUGGESTS "caddy | nginx, sqlite3")
    set(scripts ${CMAKE_CURRENT_LIST_DIR}/debian)
    set(CPACK_DEBIAN_RELAY_PACKAGE_CONTROL_EXTRA ${scripts}/postinst ${scripts}/prerm ${scripts}/postrm)
    set(CPACK_DEBIAN_RELAY_DESCRIPTION "server for online tables of the Diamond Game
The relay holds tables, judges their moves, and serves the page that an invite
link opens on a phone. It runs as a systemd service, and listens only on
loopback until it is told otherwise or put behind a proxy.")
else()
    # All into one tree. portable comes last, since bundle-qt.sh works on the programs.
    list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
    set(CPACK_INSTALL_CMAKE_PROJECTS "")
    foreach(component relay game portable)
        list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build} DiamondGame ${component} /)
    endforeach()
endif()
