#!/usr/bin/env bash
# An ordinary user with sudo clones the project, and gives the README's two commands.
source "$(dirname "$0")/common.bash"

apt_install git sudo ca-certificates
echo 'player ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/player
chown -R player diamond.git
as_player git clone --quiet file:///trial/diamond.git /home/player/diamond
cd /home/player/diamond

start_display
patience=1800 plays_a_game packaging/quickstart.sh play
quit_game
as_player env -u DISPLAY NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt packaging/quickstart.sh test
