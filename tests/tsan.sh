#!/usr/bin/env bash
# Runs the threaded parts under ThreadSanitizer, on Debian: tests/tsan.sh QTBASE_SOURCE [CTEST_OPTION...]
# TSan cannot see the locks inside the system's QtCore, and would report a race at every queued signal. So this
# builds an instrumented one from the same source: `apt source qt6-base`, after `apt build-dep qt6-base`.
set -euo pipefail
qtbase=$(realpath "${1:?name the folder of the qtbase source}")
cd "$(dirname "$0")/.."
qt=$PWD/build-tsan-qt

# With the system's paths, so that it finds the system's plugins. Without pidfd, QProcess uses a plain fork,
# which TSan can follow.
cmake -S "$qtbase" -B "$qt" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-g1 \
    -DFEATURE_{sanitize_thread,zstd}=ON -DFEATURE_{gui,widgets,network,sql,dbus,testlib,relocatable,forkfd_pidfd}=OFF \
    -DCMAKE_INSTALL_PREFIX=/usr -DINSTALL_TRANSLATIONSDIR=share/qt6/translations \
    -DINSTALL_PLUGINSDIR="lib/$(cc -print-multiarch)/qt6/plugins"
cmake --build "$qt" --target Core

cmake --preset tsan
cmake --build --preset tsan
# A review takes minutes here.
export QTEST_FUNCTION_TIMEOUT=600000
# The preset leaves out random_actions_test, which has no threads, and the two tests that use Qt's HTTP client:
# TSan reports races with that client's own thread, and they have no frame that a suppression could name.
# GLib's locks are hidden from TSan too.
LD_LIBRARY_PATH=$qt/lib QT_NO_GLIB=1 ctest --preset tsan "${@:2}"
