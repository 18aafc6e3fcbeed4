#!/usr/bin/env bash
# run.sh [tests] [installer] [zip]: tries what cross-build.sh made, under Wine. It runs in namespaces of its own, so
# that the game listens and broadcasts on loopback alone, and every process ends with the trials.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../.."
trials=("$@")
[[ $# -gt 0 ]] || trials=(tests installer zip)
# Without setarch, Debian's Wine fails about one start in 4,000: a random heap lies where Windows needs a fixed page.
(($$ == 1)) || exec setarch --addr-no-randomize unshare --map-root-user --net --pid --fork --kill-child --mount-proc \
    packaging/windows/trials/run.sh "$@"
ip link set lo up

source packaging/windows/trials/common.bash
export WINEDEBUG=-all,err+virtual WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winepulse.drv='
export LC_ALL=C.UTF-8 DISPLAY=:0 ALSA_CONFIG_PATH=$build/alsa.conf
Xvfb $DISPLAY -screen 0 1600x1200x24 -nolock -nolisten unix &>/dev/null &
within 30 xdotool getmouselocation

# The speaker is a file.
echo "pcm.default { type file; file \"|cat >>'$build/sound.raw'\"; slave.pcm { type null } }" >"$ALSA_CONFIG_PATH"
mkdir -p "$WINEPREFIX"
wineserver --persistent 2>"$build/wineserver.log"
wine wineboot &>/dev/null
# Stand-ins for the fonts that Windows has.
ln -sf /usr/share/fonts/truetype/noto/NotoSans-{Regular,Bold}.ttf /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc \
    "$WINEPREFIX/drive_c/windows/Fonts"
# A LOGFONT of 12 pixels. Qt does not know Wine's own choice, and would draw in the first font that it finds.
face=$(printf 'Noto Sans' | iconv -t UTF-16LE | od -An -tx1 | tr -d ' \n')
logfont=$(printf 'f4ffffff%024d9001000000000001%08d%-128s' 0 0 "$face" | tr ' ' 0)
for part in Message Menu; do
    wine reg add 'HKCU\Control Panel\Desktop\WindowMetrics' /f /v ${part}Font /t REG_BINARY /d "$logfont" >/dev/null
done
replace_font() { wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /f /v "$1" /d "$2" >/dev/null; }
# Wine reports that font by its full name.
replace_font 'Noto Sans Regular' 'Noto Sans'
replace_font 'Yu Gothic UI' 'Noto Sans CJK JP'

status=0
for trial in "${trials[@]}"; do
    echo "== $trial"
    if bash "packaging/windows/trials/$trial.sh"; then echo "== $trial: passed"; else echo "== $trial: FAILED" && status=1; fi
done
wineserver --kill --wait
exit $status
