#!/usr/bin/env bash
# Tries the packages in build/packages, and the README's two commands, in a clean Debian root:
#     sudo packaging/linux/prove.sh [relay] [tarball] [game] [source] [upgrade]
# Needs debootstrap, the network and 4 GB. Each trial begins with a fresh copy of the root.
# `upgrade` is run only when named, and needs the last release's .deb files in the folder that OLD_PACKAGES names.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
[[ $(id -u) == 0 ]] || { echo "prove.sh: debootstrap and chroot need root" >&2 && exit 2; }
trials=("$@")
[[ $# -gt 0 ]] || trials=(relay tarball game source)
for trial in "${trials[@]}"; do
    [[ -f packaging/linux/trials/$trial.sh ]] || { echo "prove.sh: there is no trial $trial" >&2 && exit 2; }
done

work=$(mktemp -d /var/tmp/diamond-prove.XXXXXX)
trap 'rm -rf --one-file-system "$work"' EXIT
root=$work/root

# The release of this machine, since the packages are tied to the Qt that they were built with.
# shellcheck disable=SC1091
debootstrap --variant=minbase "$(. /etc/os-release && echo "$VERSION_CODENAME")" "$work/clean" >"$work/log" ||
    { tail "$work/log" >&2 && exit 1; }
cp -L /etc/hosts /etc/resolv.conf "$work/clean/etc/"
# Certificates that this machine trusts of its own accord, as behind a proxy.
cp -r --parents /usr/local/share/ca-certificates "$work/clean"
echo force-unsafe-io >"$work/clean/etc/dpkg/dpkg.cfg.d/quick"

for trial in "${trials[@]}"; do
    echo "== $trial"
    rm -rf --one-file-system "$root"
    cp -a "$work/clean" "$root"
    cp -r packaging/linux/trials "$root/trial"
    if [[ $trial == source ]]; then
        git clone --quiet --bare . "$root/trial/diamond.git"
    else
        cp build/packages/*.{deb,tar.gz} "$root/trial/"
        [[ $trial != upgrade ]] || cp -r "${OLD_PACKAGES:?}" "$root/trial/old"
    fi
    # In namespaces of its own, every mount and process ends with the trial.
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child bash -ec '
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        exec env -i LANG=C.UTF-8 HOME=/root PATH=/usr/sbin:/usr/bin chroot "$0" bash "/trial/$1.sh"' "$root" "$trial"
    echo "== $trial: passed"
done
