# What building and testing the two ports have in common.
# shellcheck shell=bash
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/setup.sh"

dist=$root/build/dist

# configure_port NAME: installs its compiler, and fetches the libraries' sources.
configure_port() {
    if ! has apt-get; then
        say "./run $1 needs Debian, whose packages give it its compiler and its libraries"
        return 1
    fi
    need play "$1"
    if [[ ! -d $root/build/sources ]]; then
        say "fetching the libraries' sources"
        "$root/ports/libraries/fetch" "$root/build/sources" </dev/null >&2
    fi
    configure "$root/build/$1" --toolchain "$root/ports/$1/toolchain.cmake" \
        -DFAIRHAUNT_TESTS=ON
}

# install_port NAME FOLDER: the folder then holds the bundle, and nothing else.
install_port() {
    rm -rf "$2"
    cmake --install "$root/build/$1" --prefix "$2" --strip >/dev/null
}

# test_port NAME [PYTEST_OPTION...]: the Linux build is what it is compared with.
test_port() {
    [[ -f $release/options ]] || configure "$release"
    compile "$release" fairhaunt
    FAIRHAUNT=$release/fairhaunt FAIRHAUNT_BUILD=$root/build/$1 FAIRHAUNT_DIST=$dist \
        "$python" -B -m pytest -q -p no:cacheprovider "$root/tests/ports/$1" "${@:2}"
}
