# shellcheck shell=bash
# What scripts/web and scripts/windows share: Debian's source packages of the libraries.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

source_packages=(box2d fmtlib freetype imgui libb64 libpolyclipping libsdl2 libsdl2-image libsdl2-mixer
    libsdl2-ttf libstb libzstd newlib pugixml zlib)

# Unpacks each that is missing into build/sources/NAME. apt gets lists of its own, made from the
# system's Debian entries, so this changes nothing on the system and needs no root.
fetch_sources() {
    local sources=$root/build/sources missing=() package
    for package in "${source_packages[@]}"; do
        [[ -d $sources/$package ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    install_packages dpkg-dev
    local apt=$sources/.apt
    rm -rf "$apt"
    mkdir -p "$apt"/{lists/partial,cache/archives/partial,parts,download}
    # shellcheck disable=SC2016 # apt fills these in
    debian_entries() { apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Identifier: Packages' 'Label: Debian' 'Component: main'; }
    [[ -n $(debian_entries) ]] || as_root apt-get update -qq >&2 || true
    debian_entries | sort -u >"$apt/sources.list"
    local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/parts"
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
    echo "Fetching the source of ${missing[*]}" >&2
    apt-get "${options[@]}" update >&2
    for package in "${missing[@]}"; do
        # Not every mirror has Debian's patches to libb64, so that one is taken as its author left it.
        if [[ $package == libb64 ]]; then
            (cd "$apt/download" && apt-get "${options[@]}" source --tar-only "$package") >&2
            mkdir "$apt/unpacked"
            tar -xf "$apt/download/${package}_"*.orig.tar.* -C "$apt/unpacked" --strip-components 1
        else
            (cd "$apt/download" && apt-get "${options[@]}" source --download-only --only-source "$package") >&2
            dpkg-source -q --no-copy --no-check --extract "$apt/download/${package}_"*.dsc "$apt/unpacked" >&2
        fi
        mv "$apt/unpacked" "$sources/$package"
    done
    rm -rf "$apt"
}

# Debian 12's Emscripten lacks std::ranges, and the Binaryen that comes with this one can't link at -O2.
use_emscripten() {
    conda_environment emscripten emscripten=4.0.9
    conda_environment binaryen binaryen=121
    export PATH=$root/build/emscripten/bin:$PATH EM_BINARYEN_ROOT=$root/build/binaryen
}
