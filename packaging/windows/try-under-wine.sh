#!/usr/bin/env bash
# Builds core/ and diamond-engine for Windows on Linux, and runs the rule vectors under Wine.
# Needs g++-mingw-w64-x86-64-posix and wine.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cmake --preset mingw --log-level=WARNING
cmake --build build-mingw --target diamond-engine
export WINEPREFIX=$PWD/build-mingw/wine WINEDEBUG=-all LC_ALL=C.UTF-8
engine() { wine build-mingw/bin/diamond-engine.exe "$@" | tr -d '\r'; }

# Moves come in no fixed order.
sort_moves() {
    while read -r line; do
        [[ $line != "moves "* ]] || line="moves $(tr ' ' '\n' <<<"${line#moves }" | sort | xargs)"
        echo "$line"
    done
}

for vectors in tests/core/vectors/*.txt; do
    expected=$(sed -n 's/^> //p' "$vectors" | sort_moves)
    diff <(echo "$expected") <(grep -Ev '^(#|>|$)' "$vectors" | engine | sort_moves)
    echo "$vectors: all $(wc -l <<<"$expected") answers agree"
done

echo "1. e1-f6 l1-k1" >build-mingw/ゲーム.diamond
diff <(printf 'played 2\nstatus turn red\n') <(engine replay build-mingw/ゲーム.diamond)
echo "A record with a Japanese file name is read."
