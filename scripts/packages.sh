# shellcheck shell=bash
# Installs what is missing on Debian and Ubuntu, and names it elsewhere.
: "${root:?}" "${venv:?}"

# The group that needs it, its Debian package, and a command that succeeds where it is present.
PACKAGES='
build   gcc               command -v cc
build   libc6-dev         has_header stdio.h
build   make              command -v make
build   cmake             command -v cmake
build   pkg-config        command -v pkg-config
build   libglib2.0-dev    pkg-config --exists glib-2.0
build   libyaml-dev       pkg-config --exists yaml-0.1
build   libjansson-dev    pkg-config --exists jansson
build   tzdata            has_zones
python  python3           command -v python3
python  python3-venv      has_module ensurepip
test    libcmocka-dev     pkg-config --exists cmocka
test    faketime          command -v faketime
test    git               command -v git
test    libxml2-utils     command -v xmllint
test    groff-base        command -v groff
test    file              command -v file
test    dpkg-dev          has_dpkg_tools
test    chromium          has_browser
java    default-jdk-headless command -v javac
java    maven             command -v mvn
java    faketime          command -v faketime
lint    clang             command -v clang
lint    libclang-rt-dev   has_libfuzzer
lint    clang-format      command -v clang-format
lint    clang-tidy        command -v clang-tidy
lint    shellcheck        command -v shellcheck
'

has_header() { cc -E -include "$1" -x c /dev/null; }
has_zones() { [[ -f ${TZDIR:-/usr/share/zoneinfo}/zone.tab ]]; }
has_module() { python3 -c "import $1"; }
has_libfuzzer() { compgen -G "$(clang --print-resource-dir)/lib/*/libclang_rt.fuzzer*"; }
has_dpkg_tools() { ! is_system debian || command -v dpkg-shlibdeps; }
# Ubuntu ships Chromium only as a snap, which cannot be set up unattended everywhere.
has_browser() { is_system ubuntu || command -v chromium || command -v chromium-browser; }

is_system() { grep -Eqs "^ID(_LIKE)?=.*\b$1\b" /etc/os-release; }

missing_packages() {
    local group package check
    while read -r group package check; do
        if [[ $group && " $* " == *" $group "* ]] && ! $check </dev/null &>/dev/null; then
            echo "$package"
        fi
    done <<<"$PACKAGES"
}

apt_get() {
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@" >&2
}

# need_packages GROUP...
need_packages() {
    local missing
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0
    is_system debian || die 3 "please install your system's equivalents of: ${missing[*]}"
    say "installing with apt-get: ${missing[*]}"
    apt_get update || say "the package lists could not all be updated; going on with those at hand"
    apt_get install -y --no-install-recommends "${missing[@]}" ||
        die 3 "that failed; as root, run: apt-get install ${missing[*]}"
}

# need_program PROGRAM PACKAGE. For those that Debian lacks: from conda-forge, into build-tools.
need_program() {
    local prefix=$root/build-tools/$2
    command -v "$1" >/dev/null && return
    if [[ ! -x $prefix/bin/$1 ]]; then
        command -v micromamba >/dev/null || die 3 "please install $1, or micromamba to fetch it"
        say "installing $2 from conda-forge into build-tools"
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$2" >&2 ||
            die 3 "micromamba could not install $2"
    fi
    PATH+=:$prefix/bin
}

need_renderers() {
    need_program helm kubernetes-helm
    need_program kustomize kustomize
}

# need_python_packages test|lint. A copy of the list inside the environment records what it holds.
need_python_packages() {
    local list=requirements-$1.txt
    cmp -s "$root/scripts/$list" "$venv/$list" && [[ -x $venv/bin/python ]] && return
    say "installing the Python packages of scripts/$list into .venv"
    python3 -m venv "$venv" >&2 || die 3 "could not make a Python environment in $venv"
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --requirement "$root/scripts/$list" >&2 || die 3 "pip could not install them"
    cp "$root/scripts/$list" "$venv/$list"
}
