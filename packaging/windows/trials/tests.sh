#!/usr/bin/env bash
# Every Qt test. The phone page's are Node's, and do not depend on the system. CTEST_OPTIONS can narrow them down.
source packaging/windows/trials/common.bash

# Some tests start a copy of a program from another folder.
WINEPATH=$(winepath --windows "$build/tests")
export WINEPATH
# shellcheck disable=SC2086 # The options are split into words.
ctest --test-dir "$build" --output-on-failure --parallel 2 --exclude-regex '^phone/' ${CTEST_OPTIONS:-}
grep '^SKIP' "$build/Testing/Temporary/LastTest.log" || true
