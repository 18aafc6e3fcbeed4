#!/usr/bin/env bash
# Makes an installed tree portable: copies in Qt's plugins and every library that is needed, with
# their licences. Run by cpack on Debian or Ubuntu: bundle-qt.sh TREE PLUGINS TRANSLATION...
set -euo pipefail
shopt -s nullglob # A game without sound has no module.
cd "$1"
qt_plugins=$2
qt_words=("${@:3}")

plugins=(
    platforms/libq{xcb,wayland-generic,offscreen}.so
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so # Without it, GNOME gets no title bar.
    platforminputcontexts/lib{compose,ibus,fcitx5}platforminputcontextplugin.so
    tls/libqopensslbackend.so sqldrivers/libqsqlite.so
)
# These have to be the system's own: its graphics driver needs versions as new as itself.
system_libraries='/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|wayland-[a-z]+)\.so[^/]*)$'

fail() {
    echo "bundle-qt.sh: $1; 'packaging/quickstart.sh package' installs what the tarball needs" >&2
    exit 1
}

copied=()
copy() {
    [[ -f $1 ]] || fail "$1 is missing"
    install -D -m 644 "$1" "$2"
    copied+=("$1")
}

command -v patchelf >/dev/null || fail "patchelf is missing"
for plugin in "${plugins[@]}"; do copy "$qt_plugins/$plugin" "plugins/$plugin"; done
((${#qt_words[@]})) || fail "Qt's translations are missing"
for words in "${qt_words[@]}"; do copy "$words" "translations/${words##*/}"; done

# Qt opens OpenSSL at run time, so ldd does not report it. It lies beside Qt's libraries.
qt_core=$(ldd bin/diamond-game | awk '/libQt6Core/ { print $3 }')
copy "${qt_core%/*}/libssl.so.3" lib/libssl.so.3

needs=$(ldd bin/* lib/*.so* lib/diamond-game/*.so plugins/*/*.so)
! grep 'not found' <<<"$needs" >&2 || fail "a library is missing"
libraries=$(awk '$2 == "=>" { print $3 }' <<<"$needs" | grep -Ev "$system_libraries" | sort -u)
for library in $libraries; do copy "$library" "lib/${library##*/}"; done

# shellcheck disable=SC2016 # The loader expands $ORIGIN.
{
    patchelf --set-rpath '$ORIGIN/../lib' bin/*
    patchelf --set-rpath '$ORIGIN' lib/*.so*
    for module in lib/diamond-game/*.so; do patchelf --set-rpath '$ORIGIN/..' "$module"; done
    patchelf --set-rpath '$ORIGIN/../../lib' plugins/*/*.so
}
printf '[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = translations\n' >bin/qt.conf
ln -s bin/diamond-game diamond-game

mkdir licences
cp share/doc/diamond-game/copyright licences/diamond-game.txt
cp -rL /usr/share/common-licenses licences/
# One search for them all, since each reads every package's list. Debian lists a file under either /lib or /usr/lib.
mapfile -t files < <(realpath "${copied[@]}")
declare -A owners
while read -r package file; do
    owners[${file#/usr}]=${package%%[:,]*}
done < <(dpkg-query --search "${files[@]}" "${files[@]#/usr}" 2>/dev/null)
for index in "${!files[@]}"; do
    file=${copied[index]}
    package=${owners[${files[index]#/usr}]:-}
    [[ -n $package ]] || fail "no package holds $file, so its licence is unknown"
    cp "/usr/share/doc/$package/copyright" "licences/$package.txt"
    dpkg-query --show --showformat "${file##*/}\t$package.txt\t\${source:Package} \${source:Version}\n" "$package"
done | sort -u >licences/index.txt
