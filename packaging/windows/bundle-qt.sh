#!/usr/bin/env bash
# bundle-qt.sh FOLDER QT_PREFIX [PLUGIN...]: windeployqt's job, for a build with mingw-w64 on Linux. Gives the
# programs in FOLDER Qt's plugins, and every DLL that Windows does not have.
set -euo pipefail
shopt -s nullglob
cd "$1"
qt=$2
compiler_runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")

for plugin in platforms/qwindows sqldrivers/qsqlite tls/qschannelbackend "${@:3}"; do
    install -D "$qt/plugins/$plugin.dll" "$plugin.dll"
done

declare -A copied
copy_needs_of() {
    local name folder
    for name in $(x86_64-w64-mingw32-objdump --private-headers "$1" | sed -n 's/^\tDLL Name: //p'); do
        for folder in "$qt/bin" "$compiler_runtime" /usr/x86_64-w64-mingw32/lib; do
            if [[ -f $folder/$name && -z ${copied[$name]:-} ]]; then
                copied[$name]=yes
                install "$folder/$name" "$name"
                copy_needs_of "$name"
            fi
        done
    done
}
for file in *.exe diamond-*.dll */q*.dll; do copy_needs_of "$file"; done

x86_64-w64-mingw32-strip --strip-debug lib*.dll
printf '[Paths]\nPlugins = .\nTranslations = translations\n' >qt.conf
