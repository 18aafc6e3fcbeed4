#!/usr/bin/env bash
# The relay's package brings no GUI library, and holds a table across a restart.
source "$(dirname "$0")/common.bash"

apt_install ./diamond-relay_*.deb
absent grep -E '^lib(qt6(gui|widgets)|x11|xcb|wayland|e?gl[x0-9]|fontconfig)' <<<"$(dpkg-query -W)"
test -f /usr/lib/systemd/system/diamond-relay.service
test -L /etc/systemd/system/multi-user.target.wants/diamond-relay.service

apt_install python3-websocket curl
start_relay diamond-relay
code=$(python3 guest.py "$url")
stop_relay
start_relay diamond-relay
python3 guest.py "$url" "$code"
grep -q 'Guest invites you' <<<"$(curl --fail --silent "$url/t/$code")"
stop_relay

uninstalls_cleanly diamond-relay
