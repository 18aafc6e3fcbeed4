#!/usr/bin/env bash
# The zip runs from an awkward folder, and hosts: its table is joined from Linux, and its tunnel ends when it is killed.
source packaging/windows/trials/common.bash
work=$build/trial
folder="$work/my games/ダイヤ"

rm -rf "$data" "$local_data" "$work"
mkdir -p "$folder"
unzip -q "$build"/packages/diamond-game-*.zip -d "$folder"
programs=$(echo "$folder"/diamond-game-*)

# hosts WHO: starts the game, and sets link to the one that it prints.
hosts() {
    wine "$programs/diamond-game.exe" --name Aki --host "$1" | cat >"$work/$1.out" &
    within 90 grep -q '^invite' "$work/$1.out"
    link=$(tr -d '\r' <"$work/$1.out" | cut -d ' ' -f 2)
}

hosts nearby
grep -q ":$(rival seek)/t/" <<<"$link"
test "$(rival visit "$link")" = "seated with Aki at seat 1"
echo "It answered a broadcast from Linux, and seated a guest from there."
within 60 find_window
press ctrl+q Return
within 60 absent find_window
grep -q ":$(rival seek)/t/" <<<"$link"
timeout 60 wine "$programs/diamond-game.exe" | cat
within 60 find_window
test "$(pgrep -xc diamond-game.ex)" = 1
echo "It kept its table open from the tray, and a second start brought its window back."
quit_game

rm -rf "$data" "$local_data"
mkdir -p "$data/reach"
cp "$build/tests/tunnel-stand-in.exe" "$programs/ssh.exe"
echo '{"format": 1, "router": false, "tunnels": [{"carrier": "A stand-in", "scheme": "http",
    "command": ["ssh", "-R", "80:127.0.0.1:{port}"], "name": "https://([0-9.:]+)/"}]}' >"$data/reach/providers.json"
WINEPATH=$(winepath --windows "$programs") hosts anywhere
test "$(rival visit "$link")" = "seated with Aki at seat 1"
pgrep -x ssh.exe >/dev/null
kill -KILL "$(pgrep -x diamond-game.ex)"
tunnel_has_ended() { ! pgrep -x ssh.exe; }
within 30 tunnel_has_ended
echo "A guest came through its tunnel, which ended when the game was killed."

(trap - INT && exec wine "$programs/diamond-relay.exe" --port 0 --data "$(winepath --windows "$work/tables")") >"$work/relay.out" 2>&1 &
within 60 grep -q '^listening on' "$work/relay.out"
test -f "$work/tables/tables.sqlite-wal"
kill -INT "$(pgrep -x diamond-relay.e)"
wait $!
test ! -f "$work/tables/tables.sqlite-wal"
echo "The relay closed its database at Ctrl+C."
