# How a trial checks things, on Linux and under Wine. The first command that fails ends it, and is named.
set -Eeuo pipefail
trap 'echo "Failed: $BASH_COMMAND" >&2' ERR

# within SECONDS COMMAND...: waits for the command to succeed.
within() {
    local deadline=$((SECONDS + $1))
    until "${@:2}" &>/dev/null; do
        ((SECONDS < deadline)) || { echo "Not within $1 seconds: ${*:2}" >&2 && return 1; }
        sleep 0.2
    done
}

absent() { if "$@" &>/dev/null; then echo "This should have failed: $*" >&2 && return 1; fi; }
