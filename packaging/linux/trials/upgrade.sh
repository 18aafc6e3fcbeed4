#!/usr/bin/env bash
# The new packages replace the last release's, whose game and relay each have a game in progress.
source "$(dirname "$0")/common.bash"

apt_install ./old/diamond-{game,relay}_*.deb python3-websocket
old=$(diamond-game --version)
start_display
plays_a_game diamond-game
quit_game
moves=$(tail -n 1 "$saved")
start_relay diamond-relay
code=$(python3 guest.py "$url")

apt_install ./diamond-{game,relay}_*.deb
test "$(diamond-game --version)" != "$old"
stop_relay
start_relay diamond-relay
python3 guest.py "$url" "$code"
stop_relay
echo "The relay's table has its moves."

# For its player, Home opens on the game to continue.
as_player diamond-game --name Hana &
game=$!
within 30 find_window
xdotool windowfocus --sync "$(find_window)" sleep 2 key Return sleep 2 key --delay 200 Right Return Return
within 30 grep -Eqr '^3\. ' $data/games
grep -qrxF "$moves" $data/games
quit_game
echo "From $old to $(diamond-game --version), the game went on from where it was."
