#!/usr/bin/env bash
# Remakes the pictures in docs/ from the game in build/. Needs xvfb, xdotool and imagemagick.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
[[ ${1:-} == --inside ]] || exec xvfb-run --auto-servernum --server-args "-screen 0 1400x1000x24" packaging/make-screenshots.sh --inside

XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME LANG=C.UTF-8 LANGUAGE=en QT_QPA_PLATFORM=xcb
cat >"$XDG_DATA_HOME/game.diamond" <<'RECORD'
[Rules "players=3"] [Red "Player"] [Yellow "CPU (normal)"] [Green "CPU (hard)"]
e1-f7 m1-m3 l12-l11  c1-g7 m3-m4 n14-l10  d3-h6 o1-m5 o13-k9   b1-f10 n2-n6 l10-m10
g7-g8 p5-o5 p13-l9   c3-i5 n3-l5 o15-m9   e2-i6 p3-n3 p14-l10  a1-h5 p1-k5 p12-o11
d4-j5 p2-l6 n12-l8   i6-o6 n1-n5 l9-k8    d1-h8 p4-l4 l11-j8   e5-i7 m4-i8 l10-h7
c2-m6 l1-l2 p16-o15  h5-m8 l5-j10 o15-o10 e4-k4 l2-n4 m13-m11  b2-c2 n5-j6 h7-h5
RECORD

build/bin/diamond-game --name Player &
trap 'kill $!; wait; rm -rf "$XDG_DATA_HOME"' EXIT
window=$(timeout 30 xdotool search --sync --onlyvisible --name "Diamond Game")
shoot() { sleep 2 && import -window "$window" -strip "docs/$1.png"; }

xdotool mousemove --window "$window" 600 10
shoot home
build/bin/diamond-game "$XDG_DATA_HOME/game.diamond"
# Picks the piece on h6, and points at the end of a chain.
xdotool sleep 1 mousemove --window "$window" 383 540 click 1 sleep 0.3 mousemove --window "$window" 492 350
shoot table
