#!/usr/bin/env bash
# Installs over release 1.0's data, opens a record and a link as Explorer does, plays against a Linux relay, and uninstalls.
source packaging/windows/trials/common.bash
installed="$WINEPREFIX/drive_c/Program Files/Diamond Game"
work=$build/trial
# Wine has no firewall, and its netsh only reports what it was asked.
logging_netsh() { WINEDEBUG=-all,fixme+netsh "$@" 2>"$work/netsh.log"; }

rm -rf "$data" "$local_data" "$work" "$build/sound.raw"
mkdir -p "$work"
cp -r --no-preserve=mode tests/released/1.0/desktop "$data"
# The second time, it replaces itself.
for _ in first second; do logging_netsh wine "$build"/packages/diamond-game-*.exe /S; done
test -f "$installed/translations/qtbase_ja.qm" -a -f "$installed/licences/miniupnpc.txt" -a -f "$installed/CHANGELOG.md"
grep -q '"add" .*"action=allow" .*"profile=private" .*"program=C:.*Diamond Game.*diamond-game.exe"' "$work/netsh.log"
test -n "$(find "$WINEPREFIX/drive_c" -path '*/Start Menu/*' -name 'Diamond Game.lnk')"
echo "Installed: $(wine "$installed/diamond-game.exe" --version | cat)"

printf '[Red "Hana"] [Yellow "CPU (hard)"]\n1. e1-f6 l1-k1\n' >"$work/ゲーム 1.diamond"
wine start /unix "$work/ゲーム 1.diamond"
within 90 grep -qr 'e1-f6 l1-k1' "$data/games"
autosave=$(grep -rl 'e1-f6 l1-k1' "$data/games")
within 60 find_window
press Right Return Return
within 60 grep -Eq '^2\. [a-z0-9-]+ [a-z0-9-]+' "$autosave"
echo "A record opened. A move by keyboard, and the CPU's answer: $(tail -n 1 "$autosave")"
has_sounded() { (($(tr -d '\0' <"$build/sound.raw" | head -c 5000 | wc -c) == 5000)); }
within 30 has_sounded
echo "The moves were heard."
within 30 grep -qr 'e1-f7 p1-p6 p16-k11' "$data/games"
grep -qr 'd4-f9' "$data/games"
test -f "$local_data/hosting/relay/tables.sqlite" -a ! -e "$data/guests"
echo "Release 1.0's games are kept, and its database is on the local disk."

"${DIAMOND_LINUX_RELAY:-$build/linux/bin/diamond-relay}" --port 0 --data "$work/tables" >"$work/relay.out" 2>/dev/null &
within 30 grep -q '^listening on' "$work/relay.out"
rival host "$(cut -d ' ' -f 3 "$work/relay.out")" >"$work/rival.out" &
within 30 grep -q '^invite' "$work/rival.out"
timeout 60 wine start /wait "diamond-game:$(cut -d ' ' -f 2 "$work/rival.out")"
press shift+Tab Return # It asks before it leaves the game.
for turn in 1 2 3; do
    within 60 grep -q "^your turn $turn" "$work/rival.out"
    press Right Return Return
done
within 60 grep -q '^your turn 4' "$work/rival.out"
test "$(find_window | wc -l)" = 1
echo "A link went to the open window, which played three moves at a Linux relay."
quit_game

logging_netsh wine "$installed/Uninstall.exe" /S
within 60 test ! -e "$installed"
within 60 grep -q '"delete" .*"name=Diamond Game at home"' "$work/netsh.log"
for key in .diamond DiamondGame.Record diamond-game; do absent wine reg query "HKCR\\$key"; done
test -z "$(find "$WINEPREFIX/drive_c" -name 'Diamond Game*.lnk')"
grep -qr Hana "$data"
echo "Uninstalled, and the player's games are still there."
