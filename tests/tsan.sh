#!/usr/bin/env bash
# tsan.sh QT_LIBRARIES [CTEST_OPTION...]: runs the threaded parts under ThreadSanitizer, on Linux.
# TSan cannot see the locks inside the system's Qt, and would report a race at every queued signal. So it takes a folder
# with a QtCore and a QtNetwork that it can see into; docs/developers/code.md says what they must be like.
set -euo pipefail
qt=$(realpath -m -- "${1:?name the folder of a Qt built for TSan}")
cd "$(dirname "${BASH_SOURCE[0]}")/.."
for module in Core Network; do
    [[ -f $qt/libQt6$module.so.6 ]] || { echo "tsan.sh: $1 lacks libQt6$module.so.6" >&2 && exit 2; }
done

cmake --preset tsan
cmake --build --preset tsan
# A review takes minutes here.
export QTEST_FUNCTION_TIMEOUT=600000
export TSAN_OPTIONS="suppressions='$PWD/tests/tsan.supp'"
# GLib's locks are hidden from TSan too.
LD_LIBRARY_PATH=$qt QT_NO_GLIB=1 ctest --preset tsan "${@:2}"
