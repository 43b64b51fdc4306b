# shellcheck shell=bash
# What the scripts in this folder share.

# Installs those Debian packages that are missing.
install_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -q
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "$@"
}

# Waits up to a minute for a command to succeed.
eventually() {
    local deadline=$((SECONDS + 60))
    while ((SECONDS < deadline)); do
        "$@" 2>/dev/null && return
        sleep 0.5
    done
    echo "gave up waiting for: $*" >&2
    return 1
}

# window PATTERN: the id of the window with that title.
window() { xdotool search --onlyvisible --name "$1"; }

has_ended() { ! kill -0 "$1"; }

# paint_the_middle WINDOW: puts a wall in the middle of the canvas.
paint_the_middle() {
    local WIDTH HEIGHT
    eval "$(xdotool getwindowgeometry --shell "$1" | grep -E '^(WIDTH|HEIGHT)=')"
    xdotool key b sleep 0.5 mousemove --window "$1" $((WIDTH / 2 - 42)) $((HEIGHT / 2 + 22)) sleep 0.5 click 1
}
