#!/usr/bin/env bash
# Measures real windows through FrameProbe.cpp. scripts/bench runs it on a display of its own.
# Usage: windows.sh BUILD_FOLDER
set -euo pipefail

build=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$build/bench/libframe_probe.so" "$scratch" # LD_PRELOAD can't have a space in it.
export HOME=$scratch COGWICK_HOME=$scratch XDG_DATA_HOME=$scratch SDL_AUDIODRIVER=dummy
export ALSOFT_DRIVERS=null SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
export PROBE_SKIP=4 PROBE_WATCH=4

# probe KEYS COMMAND...: prints frames a second, CPU ms a frame, seconds to the first, and peak MiB.
probe() {
    local keys=$1
    shift
    (
        sleep 2.5
        xdotool search --onlyvisible --name 'Cogwick|SuperTux' windowfocus
        # shellcheck disable=SC2086 # several words for xdotool
        xdotool sleep 0.2 $keys
    ) >&2 &
    PROBE_LAUNCH=$(date +%s.%N) LD_PRELOAD=$scratch/libframe_probe.so "$@" 2>/dev/null |
        sed -n 's/^probe //p'
    wait
}

show() {
    awk -v name="$1" '{ printf "%-34s %5.1f fps, %5.2f ms of CPU a frame (%3.0f%% of a core), " \
        "first after %.2f s, peak %.0f MiB\n", name, $1, $2, $1 * $2 / 10, $3, $4 }'
}

game=$build/cogwick
# To and fro, since running on would kill Tux, and his game then shows a black screen.
lap='keydown Right sleep 0.7 keyup Right keydown Left sleep 0.7 keyup Left'
pacing="keydown space sleep 0.2 keyup space sleep 0.8 $lap $lap $lap $lap"
ours=$(probe "$pacing" "$game" play first-light)
theirs=$(probe "$pacing" /usr/games/supertux2 --renderer sdl -g 1280x720 \
    /usr/share/games/supertux2/levels/world1/welcome_antarctica.stl)
show first-light <<<"$ours"
show SuperTux <<<"$theirs"
awk '{ printf "%-34s CPU %.2fx (at most 0.6), first frame %.2fx (0.5), memory %.2fx (0.75)\n",
    "first-light against SuperTux", $2 / $6, $3 / $7, $4 / $8 }' <<<"$ours $theirs"

probe '' "$game" play stress | show 'stress, software'
SDL_RENDER_DRIVER=opengl probe '' "$game" play stress | show 'stress, OpenGL'
for level in stress first-light the-last-lamp; do
    (SDL_RENDER_DRIVER=opengl SDL_OPENGL_LIBRARY=$build/bench/libdraw_call_probe.so \
        timeout 5 "$game" play "$level" 2>/dev/null || true) |
        awk -v name="$level, OpenGL" '$1 == "draws" { last = $2 }
            END { printf "%-34s %d draw calls a frame\n", name, last }'
done
probe '' "$game" | show 'title screen'

# idle NAME KEYS COMMAND...: an idle game shows no frames, so this asks the system for its time.
idle() {
    local name=$1 keys=$2 before
    shift 2
    "$@" 2>/dev/null &
    cpu_nanoseconds() { awk '{ sum += $1 } END { printf "%.0f", sum }' /proc/$!/task/*/schedstat; }
    sleep 2
    # shellcheck disable=SC2086 # several words for xdotool
    xdotool search --onlyvisible --name Cogwick windowfocus sleep 0.2 $keys sleep 3
    before=$(cpu_nanoseconds)
    sleep 10
    awk -v name="$name" '{ printf "%-34s %.1f%% of a core (at most 2)\n", name, ($2 - $1) / 1e8 }' \
        <<<"$before $(cpu_nanoseconds)"
    kill -KILL $!
    wait $! 2>/dev/null || true
}

idle 'pause menu' 'key Escape' "$game" play first-light
idle 'paused, with the inspector' 'key p' "$game" play first-light --inspector
cp "$(dirname "$0")/../../levels/workshop.json" "$scratch"
idle editor '' "$game" edit "$scratch/workshop.json"
