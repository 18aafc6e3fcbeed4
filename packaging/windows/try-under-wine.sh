#!/usr/bin/env bash
# try-under-wine.sh: builds core/ and diamond-engine for Windows on Linux, and runs the rule vectors under Wine.
#     Needs g++-mingw-w64-x86-64-posix and wine.
# try-under-wine.sh QT_PREFIX [CMAKE_OPTION...]: on Debian, with a Qt for mingw-w64 of the same version as Debian's
#     own, builds every program and package into build-mingw/, and runs the trials in trials/.
set -euo pipefail
qt=${1:+$(realpath -m -- "$1")}
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

if [[ -n $qt ]]; then
    [[ -f $qt/bin/Qt6Core.dll ]] || { echo "try-under-wine.sh: $1 is no Qt for Windows: it lacks bin/Qt6Core.dll" >&2 && exit 2; }
    packaging/windows/cross-build.sh "$qt" "${@:2}"
    exec packaging/windows/trials/run.sh
fi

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
