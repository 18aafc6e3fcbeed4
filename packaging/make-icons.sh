#!/usr/bin/env bash
# Remakes every icon file from resources/web/icon.svg. Needs librsvg2-bin, optipng, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../resources/icons/app"

for size in 16 22 24 32 48 64 128 256 512; do
    rsvg-convert --width $size --height $size --output $size.png ../../web/icon.svg
    optipng -quiet -strip all $size.png
done
icotool --create --output ../../../packaging/windows/diamond-game.ico {16,24,32,48,64}.png --raw=256.png
png2icns ../../../packaging/macos/diamond-game.icns {16,32,128,256,512}.png
