# What the checks share. They run from the root of the repository.
set -euo pipefail
export CARGO_INCREMENTAL=0

# Tools and scratch files that `cargo clean` may remove.
work=$PWD/target/ci
mkdir -p "$work"

fail() {
    echo "error: $*" >&2
    exit 1
}

apt_get() {
    local sudo=sudo
    [ "$(id -u)" != 0 ] || sudo=
    $sudo env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300 "$@"
}

# need PACKAGE...: installs the Debian packages that are missing, and never removes one.
need() {
    local package missing=()
    for package; do
        [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}"
    apt_get update
    apt_get install -y --no-install-recommends --no-remove "${missing[@]}" >/dev/null
}

# conda_rust VERSION [PACKAGE...]: makes `cargo` mean conda-forge's, for where rustup cannot help.
# Its folder stays off PATH, because it holds a C compiler too.
conda_rust() {
    local prefix=$work/rust-$1
    command -v micromamba >/dev/null || fail "neither rustup nor micromamba can install Rust $1"
    [ -x "$prefix/bin/cargo" ] ||
        micromamba create -qy -p "$prefix" -c conda-forge "rust=$1" "${@:2}"
    mkdir -p "$prefix/front"
    ln -sf "$prefix"/bin/{cargo,cargo-clippy,clippy-driver,rustc,rustdoc} "$prefix/front"
    PATH=$prefix/front:$PATH
}

# use_rust VERSION: makes `cargo` mean that release.
use_rust() {
    if rustup toolchain install "$1" --profile minimal --no-self-update; then
        export RUSTUP_TOOLCHAIN=$1
    else
        conda_rust "$1"
    fi
}

# use_target TRIPLE CRATES: makes `cargo` build for that target. If rustup has no standard library
# for it, cargo builds those CRATES of one.
use_target() {
    export CARGO_BUILD_TARGET=$1
    export built=$work/$1/release
    rustup target add "$1" && return
    local version
    version=$(rustc --version | cut -d' ' -f2)
    conda_rust "$version" "rust-src=$version"
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=$2
}

# unpack PACKAGE: puts a Debian package, and whatever it lacks, under $work/PACKAGE, for one that
# cannot be installed without removing another.
unpack() {
    local root=$work/$1 archive
    [ ! -d "$root" ] || return 0
    apt_get update
    rm -rf "$root.part"
    mkdir "$root.part"
    apt-get -s install --no-install-recommends "$1" | awk '/^Inst/ { print $2 }' |
        (cd "$root.part" && xargs apt-get -qq -o Acquire::Retries=3 download)
    for archive in "$root.part"/*.deb; do
        dpkg -x "$archive" "$root.part"
    done
    mv "$root.part" "$root"
}

# programs COMMAND ARGUMENT...: runs a cargo command on .ci/programs, whose binaries go to $built.
programs() {
    cargo "$1" --manifest-path .ci/programs/Cargo.toml --target-dir "$work" --release "${@:2}"
}

# same_checksums COMMAND...: it succeeds, and prints what the golden replays end on natively.
same_checksums() {
    timeout 120 "$@" | tr -d '\r' | diff "$work/checksums" - || fail "$1 did not end on the checksums"
    echo "$(wc -l <"$work/checksums") golden replays end on the same checksums"
}
