# The system packages that the project needs. Source this file, and call `install_packages GROUP...`
# with game, core, module, tests, packaging, ci or wine.
# shellcheck shell=bash disable=SC2034,SC2086 # The lists are read by name, and split into words.

# Installing Caddy or nginx starts a web server, so only CI does it; elsewhere the tests that use them are skipped.
apt_core="g++ cmake ninja-build libutfcpp-dev libcxxopts-dev nlohmann-json3-dev"
apt_game="$apt_core libgl-dev qt6-base-dev qt6-websockets-dev qt6-svg-dev qt6-multimedia-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n libqt6sql6-sqlite
    libqrcodegencpp-dev node-qrcode-generator zlib1g-dev libminiupnpc-dev libnatpmp-dev
    esbuild python3 openssh-client fonts-noto-core fonts-noto-cjk"
# What compiles the core to WebAssembly. Only apt is known to have it all.
apt_module="clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32"
apt_tests="zbar-tools openssl dbus-daemon"
apt_packaging="dpkg-dev file patchelf qt6-wayland fcitx5-frontend-qt6"
apt_ci="chromium-headless-shell clang-format clang-tidy-22 shellcheck caddy nginx iproute2 nftables
    lintian desktop-file-utils appstream shared-mime-info"
apt_wine="g++-mingw-w64-x86-64-posix libz-mingw-w64-dev nsis wine wine64 fonts-wine libasound2 xvfb xdotool
    iproute2 python3-websocket unzip"

dnf_game="gcc-c++ cmake ninja-build qt6-qtbase-devel qt6-qtwebsockets-devel qt6-qtsvg-devel qt6-qtmultimedia-devel
    qt6-qttools-devel qt6-qttranslations libqrcodegencpp-devel utf8cpp-devel cxxopts-devel json-devel zlib-devel
    miniupnpc-devel libnatpmp-devel /usr/bin/esbuild python3 openssh-clients google-noto-sans-cjk-vf-fonts"
dnf_tests="zbar openssl"

brew_game="cmake ninja qt utf8cpp cxxopts nlohmann-json miniupnpc libnatpmp esbuild python"
brew_tests="zbar openssl"

# These may come from anywhere, so they are looked for as programs: PROGRAM=APT,DNF,BREW.
programs_tests="node=nodejs,nodejs,node npm=npm,nodejs-npm,node"
# The browser tests take Chromium, Chrome, or the browser that CHROMIUM names. Homebrew has only Chrome.
if [[ -z ${CHROMIUM:-} && ! -d "/Applications/Google Chrome.app" ]] &&
    ! command -v chromium-browser google-chrome >/dev/null; then
    programs_tests+=" chromium=chromium,chromium,google-chrome"
fi

package_manager=none
for candidate in brew dnf apt-get; do
    if command -v $candidate >/dev/null; then package_manager=${candidate%-get}; fi
done

is_installed() {
    case $package_manager in
    apt) [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed ]] ;;
    dnf) rpm -q --whatprovides "$1" >/dev/null ;;
    brew) brew list "$1" &>/dev/null ;;
    esac
}

missing_packages() {
    local list="${package_manager}_$1" programs="programs_$1" name apt dnf brew
    for name in ${!list:-}; do
        is_installed "$name" || echo "$name"
    done
    for name in ${!programs:-}; do
        IFS=, read -r apt dnf brew <<<"${name#*=}"
        command -v "${name%=*}" >/dev/null || echo "${!package_manager}"
    done
}

install_packages() {
    local group missing sudo=""
    if [[ $package_manager == none ]]; then
        for group in "${@/#/apt_}"; do
            echo "No apt, dnf or Homebrew here. You need your system's equivalents of:" ${!group} >&2
        done
        return
    fi
    missing=$(for group; do missing_packages "$group"; done | xargs)
    [[ -n $missing ]] || return 0
    [[ $(id -u) == 0 ]] || sudo=sudo
    echo "Installing $missing"
    case $package_manager in
    apt) $sudo apt-get update -q || true
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $missing ;;
    dnf) $sudo dnf install -y $missing ;;
    brew) brew install $missing ;;
    esac || {
        echo "Could not install these packages. Install them, and run this again: $missing" >&2
        return 1
    }
}
