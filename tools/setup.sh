# Installing and building, for ./run and the scripts behind it. Everything here speaks on standard
# error and leaves standard input unread, since both streams belong to the program that follows.
# shellcheck shell=bash disable=SC2034 # the variables are for the scripts that source this file

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
release=$root/build/release
sanitized=$root/build/sanitized
sanitizers="-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all"
cores=$(getconf _NPROCESSORS_ONLN)
# The system's Python comes first, since that is the one its packages are installed for.
python=$(PATH=/usr/bin:$PATH command -v python3 || echo /usr/bin/python3)

say() {
    echo "run: $*" >&2
}

has() {
    command -v "$1" >/dev/null
}

# packages MANAGER JOB...: that manager's column of packages.txt, for those jobs, on one line.
packages() {
    awk -v manager="$1" -v wanted="${*:2}" '
        BEGIN { gsub(/ /, "|", wanted) }
        $2 == "jobs" { for (i = 3; i <= NF; i++) if ($i == manager) column = i - 1 }
        $1 ~ "(^|,)(" wanted ")(,|$)" && $column != "-" { printf " %s", $column }
    ' "$root/tools/packages.txt"
}

install_with_apt() {
    local installed package missing=() sudo=()

    installed=$(dpkg-query --show --showformat '${db:Status-Status}=${Package} ' "$@" 2>/dev/null) ||
        true
    for package; do
        [[ " $installed" == *" installed=$package "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "installing ${missing[*]}"
    (($(id -u) == 0)) || sudo=(sudo)
    # One unreachable source fails an update, though the others may hold all that is needed.
    "${sudo[@]}" apt-get update -qq || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" && return
    say "that failed; as root, try: apt-get install ${missing[*]}"
    return 1
} </dev/null >&2

suggest_packages() {
    if has brew; then
        say "if anything is missing: brew install$(packages brew "$@")"
    elif has dnf; then
        say "if anything is missing: sudo dnf install$(packages dnf "$@")"
    elif has pacman; then
        say "if anything is missing: sudo pacman -S --needed$(packages pacman "$@")"
    else
        say "if anything is missing, install this system's match for Debian's$(packages apt "$@")"
    fi
}

# need JOB...: installs what those jobs lack or, without apt, says how to.
need() {
    local wanted

    if has apt-get && has dpkg-query; then
        read -ra wanted <<<"$(packages apt "$@")"
        install_with_apt "${wanted[@]}"
    elif [[ $* != play || ! -x $release/fairhaunt ]]; then
        suggest_packages "$@"
    fi
}

need_for_windows() {
    need window && return
    [[ -z ${CI-} ]] || return 1
    say "going on without Xvfb: the window tests will skip"
}

# configure FOLDER [CMAKE_OPTION...]: does nothing if the folder is already set up this way.
configure() {
    local folder=$1
    local options=(-S "$root" -B "$folder" -G Ninja "${@:2}" ${CI:+-DFAIRHAUNT_STRICT=ON})

    [[ -f $folder/options && $(<"$folder/options") == "${options[*]}" ]] && return
    say "setting up ${folder#"$root"/}"
    # A cache keeps old options, and is refused outright once the checkout has moved.
    rm -f "$folder/options" "$folder/CMakeCache.txt"
    cmake --log-level=WARNING "${options[@]}" >/dev/null
    echo "${options[*]}" >"$folder/options"
} </dev/null

# compile FOLDER TARGET...: shows its progress only while the folder holds no game yet.
compile() {
    local log

    if [[ -t 2 && ! -x $1/fairhaunt ]]; then
        cmake --build "$1" --target "${@:2}" >&2
    elif ! log=$(cmake --build "$1" --target "${@:2}" 2>&1); then
        echo "$log" >&2
        return 1
    fi
} </dev/null

build_game() {
    configure "$release"
    compile "$release" fairhaunt
}

# build_release TARGET...
build_release() {
    configure "$release" -DFAIRHAUNT_TESTS=ON
    compile "$release" "$@"
}

# build_sanitized TARGET...: with AddressSanitizer and UBSan, where any finding ends the program.
build_sanitized() {
    configure "$sanitized" -DFAIRHAUNT_TESTS=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER=clang \
        "-DCMAKE_C_FLAGS=$sanitizers"
    compile "$sanitized" "$@"
}

# test_sanitized CTEST_OPTION...: a finding exits with 99, as 1 and 2 are answers that tests expect.
test_sanitized() {
    ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 FAIRHAUNT_SANITIZED=1 \
        LSAN_OPTIONS="suppressions='$root/tests/support/leaks.txt':print_suppressions=0" \
        ctest --test-dir "$sanitized" --parallel "$cores" --output-on-failure --no-tests=error "$@"
}
