#!/usr/bin/env bash
# run.sh [BUILD_FOLDER [STORY...]]: hosts games from behind routers, in network namespaces that have no link to
# this machine's network, with a real sshd, Caddy and miniupnpd. For Debian, as root, after `npm ci`. It needs
# caddy, chromium, curl, iproute2, nftables, openssl and openssh-client, and fetches the two other daemons.
set -Eeuo pipefail
here=$(dirname "$(realpath "$0")")
build=$(realpath "${1:-build}")
tools=$build/internet/tools
work=$build/internet/work
stories=("${@:2}")
((${#stories[@]})) || stories=(tunnel week carrier_nat router two_pcs adapters)

if (($$ != 1)); then
    # Unpacked and not installed, since installing would start them on this machine's own network.
    if [[ ! -x $tools/usr/sbin/sshd ]]; then
        mkdir -p "$tools"
        (cd "$tools" && apt-get -qq download libwrap0 miniupnpd-nftables openssh-server)
        for package in "$tools"/*.deb; do dpkg -x "$package" "$tools"; done
    fi
    # As the first process of its own namespace, the script takes all others with it when it ends.
    exec unshare --net --mount --pid --fork --kill-child --mount-proc "$0" "$build" "${stories[@]}"
fi

trap 'echo "Failed: $BASH_COMMAND. The logs are in $work" >&2' ERR
mount -t tmpfs tmpfs /run
rm -rf "$work" && mkdir "$work"
export HOME=$work QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=/run/user
unset {http,https,all}_proxy {HTTP,HTTPS,ALL}_PROXY XDG_{CONFIG,DATA}_HOME
mkdir -m 700 /run/user
source "$here/network.bash"

# within SECONDS COMMAND...: waits for the command to succeed.
within() {
    local deadline=$((SECONDS + $1))
    until "${@:2}" &>/dev/null; do
        ((SECONDS < deadline)) || { echo "Not within $1 seconds: ${*:2}" >&2 && return 1; }
        sleep 0.05
    done
}
not() { ! "$@"; }
mark() { marked=${EPOCHREALTIME/[.,]/}; }
passed() { echo "  ok: $*"; }
timed() {
    local tenths=$(((${EPOCHREALTIME/[.,]/} - marked) / 100000))
    passed "$* ($((tenths / 10)).$((tenths % 10)) s)"
}
status_of() { curl -s -o /dev/null -m 3 -w '%{http_code}' "$1" || true; }
is_running() { ip netns pids "$1" | grep -q .; }

# A desktop game, by name, that is told what to click: see desktop_player.cpp.
declare -A orders answers players
days=0
start_player() {
    if [[ ! -v orders[$1] ]]; then
        mkfifo "/run/$1".{in,out}
        exec {in}<>"/run/$1.in" {out}<>"/run/$1.out"
        orders[$1]=$in answers[$1]=$out
    fi
    ${2:+ip netns exec "$2"} "$build/tests/desktop-player" "$1" "$work/$1" "$days" \
        <&"${orders[$1]}" >&"${answers[$1]}" 2>>"$work/$1.log" &
    players[$1]=$!
}
stop_players() { for name; do order "$name" quit && wait "${players[$name]}"; done; }
order() { echo "${*:2}" >&"${orders[$1]}"; }
await() {
    read -r -t 300 verdict said <&"${answers[$1]}"
    [[ $verdict == ok ]] && return
    order "$1" picture "$work/$1.png" && read -r -t 10 <&"${answers[$1]}"
    return 1
}
tell() {
    order "$@"
    await "$1" || { echo "Not done: $*" >&2 && return 1; }
}
# play PLIES NAME...
play() {
    local name
    for name in "${@:2}"; do order "$name" play "$1"; done
    for name in "${@:2}"; do await "$name"; done
}
start_phone() {
    node "$here/../../../web/phone-guest.mjs" "$1" Phone >"$work/phone.out" 2>"$work/phone.log" &
    phone=$!
}

# A browser that starts, opens the link, moves if it is its turn, and quits.
phone_visit() {
    node "$here/../../../web/phone-visit.mjs" "$link" "$work/phone.json" "$days" >"$work/phone.out" 2>"$work/phone.log"
}

allow_router() {
    tell "$1" click "Try your router…"
    tell "$1" click "I'm an adult, and I agree"
}

# invite_both HOST GUEST LINK_BEGINS [STEP]: a table for three, with a desktop game and a phone from outside.
invite_both() {
    tell "$1" click Invite friends
    tell "$1" click Anywhere
    mark
    tell "$1" click "I'm an adult, and I agree"
    "${4:-true}" "$1"
    tell "$1" link "$3"
    link=$said
    timed "the room shows $link"
    tell "$1" picture "$work/$1.png"
    tell "$2" join "$link"
    tell "$1" people 2
    start_phone "$link"
    tell "$1" people 3
    tell "$1" click Start
}

finish_game() {
    play 100000 "$@"
    wait "$phone"
    [[ $said == *"over $(<"$work/phone.out")" ]]
    passed "a desktop game and a phone finished it from outside: $said"
}

# start_game NAMESPACE [WHO]: the game itself, from the command line.
start_game() {
    : >"$work/game.out"
    ip netns exec "$1" "$build/bin/diamond-game" --host "${2:-anywhere}" >"$work/game.out" 2>"$work/game.log" &
    game=$!
    within 60 grep -q '^invite ' "$work/game.out"
    read -r _ link <"$work/game.out"
}
kill_game() { kill -9 "$game" && { wait "$game" 2>/dev/null || true; }; }

admits_only_by_link() {
    [[ $(status_of "$link") == 200 ]]
    for path in / /metrics /t/AAAAAAAA; do [[ $(status_of "${link%/t/*}$path") == 404 ]]; done
    passed "$link opens from outside, and the front page and metrics do not"
}

tunnel() {
    echo "A tunnel, through two NATs"
    start_player Aki flat
    start_player Ben
    invite_both Aki Ben https://t1.lhr.life/t/
    play 6 Aki Ben

    mark && rename_tunnel
    tell Aki click Show the link
    tell Aki link https://t2.lhr.life/t/
    timed "renamed in mid-game: the host sees $said"
    tell Aki click Close
    play 15 Aki Ben
    passed "both guests followed, and played on"

    mark && cut_tunnel
    tell Aki click Show the link
    tell Aki link https://t3.lhr.life/t/
    link=$said
    timed "cut and renamed: the host sees $link"
    tell Aki click Close
    kill "$phone"
    tell Ben home
    tell Ben join "$link"
    start_phone "$link"
    tell Aki click Give them the seat
    tell Aki people 3
    timed "both guests have their seats back"
    finish_game Aki Ben
    stop_players Aki Ben

    start_game flat
    admits_only_by_link
    mark && kill_game
    within 5 not is_running flat
    timed "kill -9 leaves no process"
    [[ $(status_of "$link") != 200 ]]
    not grep -q publickey "$work/sshd.log"
}

week() {
    echo "A lasting link, with everyone restarting between moves and days going by"
    start_lasting_provider
    start_player Jun flat
    start_player Kei
    tell Jun open board=diamond6 players=3
    tell Jun click Anywhere
    tell Jun click "I'm an adult, and I agree"
    tell Jun link https://
    link=$said
    [[ $link == https://*.srv.us/t/* ]]
    tell Jun sees "also after a restart"
    tell Jun picture "$work/Jun.png"
    tell Kei join "$link"
    tell Jun people 2
    phone_visit
    tell Jun click Start
    tell Jun begun

    local turn=0
    until [[ $turn == over ]]; do
        stop_players Kei Jun
        days=$((days + 3))
        start_player Jun flat
        tell Jun serves "$link"
        start_player Kei
        case $turn in
        0) tell Jun move && turn=$said ;;
        1) tell Kei move && turn=$said ;;
        2) phone_visit && turn=$(<"$work/phone.out") ;;
        esac
    done
    phone_visit
    [[ $(<"$work/phone.out") == over ]]
    for name in Jun Kei; do tell $name results 1; done
    passed "$link lasted $days days, and nobody handed a seat back"
    stop_players Jun Kei
    kill "$lasting"
}

carrier_nat() {
    echo "Carrier NAT, and no provider"
    stop_provider
    start_upnp flat-router enable_upnp=yes enable_natpmp=yes
    mark && start_game flat
    grep -q 'carrier NAT' "$work/game.log"
    [[ $link == http://192.168.1.10:* ]]
    not is_mapped flat-router
    timed "refused, and explained:"
    sed -n 's/^diamond-game:/     /p' "$work/game.log"
    kill_game && stop_upnp

    start_upnp flat-router enable_upnp=yes ext_ip=11.0.0.2
    start_player Chika flat
    tell Chika click Invite friends
    tell Chika click Anywhere
    tell Chika click "I'm an adult, and I agree"
    allow_router Chika
    tell Chika link http://11.0.0.2:
    [[ $(status_of "$said") == 000 ]]
    tell Chika sees "can't be checked from here"
    tell Chika sees "carrier NAT"
    passed "a router that hides it gives a dead link, and the room warns of that"
    tell Chika click People nearby
    within 10 not is_mapped flat-router
    stop_players Chika && stop_upnp
}

router() {
    echo "A router with an address of its own, and no provider"
    stop_provider
    start_upnp house-router enable_natpmp=yes enable_upnp=no
    start_game house
    admits_only_by_link
    is_mapped house-router
    mark && kill_game
    within 150 not is_mapped house-router
    timed "NAT-PMP: after kill -9 the mapping lapses"
    stop_upnp

    start_upnp house-router enable_upnp=yes
    start_player Dai house
    start_player Emi
    invite_both Dai Emi http://11.0.0.3: allow_router
    finish_game Dai Emi
    mark && stop_players Dai
    within 10 not is_mapped house-router
    timed "UPnP: quitting takes the mapping away"
    stop_players Emi

    start_game house
    is_mapped house-router
    mark && kill_game
    within 150 not is_mapped house-router
    timed "UPnP: after kill -9 the mapping lapses"
    stop_upnp
}

two_pcs() {
    echo "Two PCs on one network, with nothing set up"
    start_player Fumi flat
    start_player Goro flat2
    tell Fumi click Invite friends
    tell Fumi click List in the lobby
    tell Goro click Join
    mark && tell Goro click Lobby
    tell Goro lists 1
    timed "one's lobby shows the other's table"
    tell Goro click Join
    tell Fumi people 2
    stop_players Fumi Goro

    start_player Hana flat
    start_player Iori flat2
    for name in Hana Iori; do tell $name click Join; done
    mark && order Hana click Quick play && order Iori click Quick play
    for name in Hana Iori; do await $name; done
    for name in Hana Iori; do tell $name people 2; done
    timed "Quick play, pressed on both at once, pairs them"
    play 4 Hana Iori
    stop_players Hana Iori
}

adapters() {
    echo "A PC with a virtual machine's adapter, which the system lists first"
    ip netns add laptop
    ip -n laptop link set lo up
    ip -n laptop link add eth1 type veth peer name eth0
    ip -n laptop address add 192.168.56.1/24 dev eth0
    ip -n laptop address add 192.168.1.20/24 dev eth1
    for device in eth0 eth1; do ip -n laptop link set $device up; done
    ip -n laptop route add default via 192.168.1.1
    # In the usual folder it would reopen the earlier stories' tables to the internet.
    HOME=$work/laptop start_game laptop nearby
    [[ $link == http://192.168.1.20:* && -z $(ip -n laptop -4 neighbour) ]]
    passed "the link has the default route's address, and the router was not called"
    kill_game
}

make_network
start_provider
trust_front_in_chromium
for story in "${stories[@]}"; do "$story"; done
echo "All passed in $SECONDS s."
