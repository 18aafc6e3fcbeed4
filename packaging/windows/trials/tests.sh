#!/usr/bin/env bash
# Every Qt test. The phone page's are Node's, and do not depend on the system. CTEST_OPTIONS can narrow them down.
source packaging/windows/trials/common.bash

# Some tests start a copy of a program from another folder.
WINEPATH=$(winepath --windows "$build/tests")
export WINEPATH
# Wine's desktop inherits the output of whichever program starts it, and CTest would wait for that to close.
wine notepad &>/dev/null &
desktop_holder=$!
trap 'kill $desktop_holder' EXIT
within 30 xdotool search --name Notepad
# shellcheck disable=SC2086 # The options are split into words.
ctest --test-dir "$build" --output-on-failure --parallel 2 --exclude-regex '^phone/' ${CTEST_OPTIONS:-}
grep '^SKIP' "$build/Testing/Temporary/LastTest.log" || true
