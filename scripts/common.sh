# shellcheck shell=bash
# What the scripts share: the package lists, installing and building. All of it talks on stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

game_packages=(g++ cmake ninja-build pkg-config libbox2d-dev libsdl2-dev libsdl2-image-dev
    libsdl2-ttf-dev libsdl2-mixer-dev nlohmann-json3-dev libcli11-dev libfmt-dev libpolyclipping-dev
    libimgui-dev libfontconfig-dev libfreetype-dev libstb-dev libpugixml-dev zlib1g-dev libzstd-dev
    libb64-dev libminizip-dev libfast-float-dev libutfcpp-dev libtbb-dev fonts-quicksand fonts-dejavu-core)
# shellcheck disable=SC2034 # read by the scripts that source this file
test_packages=(libgtest-dev libgmock-dev xvfb xdotool gdb imagemagick python3-jsonschema
    fonts-droid-fallback x11-xkb-utils libgl1 libgl1-mesa-dri)

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        return 1
    fi
}

# Installs the game's packages and those named, unless they are there already.
install_packages() {
    local wanted=("${game_packages[@]}" "$@") missing=() package
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt. If the build fails, install its equivalents of:" >&2
        echo "    ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails the update, yet the others may hold all that we need.
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# conda_environment NAME PACKAGE...: installs them from conda-forge in build/NAME, unless it is there.
conda_environment() {
    [[ ! -d $root/build/$1/conda-meta ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "Install micromamba, with which this script then installs ${*:2}." >&2
        exit 1
    fi
    echo "Installing ${*:2}" >&2
    micromamba create --quiet --yes --prefix "$root/build/$1" --channel conda-forge "${@:2}" >&2 ||
        { rm -rf "${root:?}/build/$1" && exit 1; }
}

has_display() {
    [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} || $(uname) == Darwin ]]
}

# configure PRESET [CMAKE_OPTION...]
configure() {
    cmake -S "$root" --preset "$@" >&2
}

# build_target PRESET TARGET
build_target() {
    cmake --build "$root/build/$1" --target "$2" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}

# build PRESET [CMAKE_OPTION...]
build() {
    configure "$@"
    build_target "$1" all
}
