# What the trials under Wine share.
# shellcheck disable=SC2034 # The trials use these.
source packaging/linux/trials/checks.bash

build=$PWD/build-mingw
export WINEPREFIX=$build/wine
user=$WINEPREFIX/drive_c/users/$(id -un)
data=$user/AppData/Roaming/diamond-game
local_data=$user/AppData/Local/diamond-game

find_window() { xdotool search --onlyvisible --name "Diamond Game"; }
press() { xdotool windowfocus --sync "$(find_window | tail -n 1)" sleep 1 key --delay 300 "$@"; }
has_quit() { ! pgrep -x diamond-game.ex; }

# While it holds a table it offers the tray first, and then Quit.
quit_game() {
    press ctrl+q Tab Return
    within 60 has_quit
}

# rival ARGUMENTS...: see rival.py. Debian's Python is the one with its websocket package.
rival() { /usr/bin/python3 packaging/windows/trials/rival.py "$@"; }
