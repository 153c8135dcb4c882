# shellcheck shell=bash
# The steps that run_all.sh and .ci/run are made of. Both set $root first. Only results go to
# standard output.
: "${root:?}"
program=$root/build/gracesim
venv=$root/.venv

say() { printf 'run_all.sh: %s\n' "$*" >&2; }

die() {
    say "${@:2}"
    exit "$1"
}

source "$root/scripts/packages.sh"
source "$root/scripts/scenarios.sh"

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local cache=$1/CMakeCache.txt
    # CMake refuses a cache that came along when the checkout was moved.
    if [[ -f $cache ]] && ! [[ $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$cache") -ef $root ]]; then
        rm -r "$1"
    fi
    cmake -S "$root" -B "$@" --log-level=WARNING >&2 || die 3 "CMake could not configure the build"
}

# compile FOLDER TARGET
compile() {
    cmake --build "$1" --target "$2" --parallel "$(nproc)" >&2 || die 3 "the build failed"
}

# The lock lets several run_all.sh share one build folder.
build_program() {
    need_packages build
    {
        flock 9
        configure "$root/build" -DCMAKE_TARGET_MESSAGES=OFF
        compile "$root/build" "${program##*/}"
    } 9<"$root"
}

build_agent() {
    need_packages build java
    build_program
    {
        flock 9
        compile "$root/build" agent
    } 9<"$root"
}

# run_tests FOLDER [PYTEST_FLAG...]
run_tests() {
    local status=0
    need_packages build python test java
    need_python_packages test
    need_renderers
    configure "$1" -DGRACESIM_TESTS=ON
    compile "$1" all
    (cd "$1" && ctest --output-on-failure --no-tests=error --parallel "$(nproc)") || status=1
    (cd "$root" && GRACESIM=$1/gracesim "$venv/bin/python" -m pytest "${@:2}") || status=1
    return "$status"
}
