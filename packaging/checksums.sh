#!/usr/bin/env bash
# checksums.sh FOLDER TAG: writes FOLDER/SHA256SUMS, if FOLDER holds every system's packages of the tag's version.
set -euo pipefail
[[ $# == 2 ]] || { echo "usage: packaging/checksums.sh FOLDER TAG" >&2 && exit 2; }
cd "$1"
version=${2#v}
[[ $version == *.*.* ]] || version+=.0

for pattern in diamond-{game,relay}_"$version"_\*.deb diamond-game-"$version"-{linux-\*.tar.gz,windows-\*.{exe,zip},macos.dmg}; do
    compgen -G "$pattern" >/dev/null ||
        { echo "checksums.sh: there is no $pattern. Does the tag $2 name the version in CMakeLists.txt?" >&2 && exit 1; }
done
sha256sum diamond-* | tee SHA256SUMS
