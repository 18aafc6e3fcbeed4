#!/usr/bin/env bash
# Holds what `packaging/quickstart.sh package` made against the desktop's and Debian's validators.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../build/packages"
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

lintian --allow-root --fail-on error ./*.deb
dpkg-deb --extract diamond-game_*.deb "$tree"
dpkg-deb --extract diamond-relay_*.deb "$tree"
desktop-file-validate "$tree"/usr/share/applications/*.desktop
appstreamcli validate --no-net "$tree"/usr/share/metainfo/*.xml
XDG_DATA_DIRS=$tree/usr/share update-mime-database "$tree/usr/share/mime"

for program in "$tree"/usr/bin/*; do
    manual=$(zcat "$tree/usr/share/man/"man?/"${program##*/}".?.gz | sed 's/\\-/-/g')
    for option in $("$program" --help | grep -Eo -- '--[a-z-]+'); do
        grep -q -- "$option" <<<"$manual" || { echo "${program##*/}'s manual lacks $option" >&2 && exit 1; }
    done
done
version=$(dpkg-deb --field diamond-game_*.deb Version)
grep -q "<release version=\"$version\"" "$tree"/usr/share/metainfo/*.xml ||
    { echo "The AppStream data lacks release $version" >&2 && exit 1; }
echo "The packages are valid."
