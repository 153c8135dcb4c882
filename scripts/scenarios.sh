# shellcheck shell=bash
# Finds shipped scenarios by name: the path under scenarios/, without its extension.
: "${root:?}"

# Short where the path lies below the caller's folder, so that replay commands are too.
from_here() { realpath --canonicalize-missing --relative-base=. -- "$1"; }

scenario_names() {
    find "$root/scenarios" -name '*.yaml' -printf '%P\n' | sed 's/\.yaml$//' | LC_ALL=C sort
}

scenario_path() {
    local path similar
    for path in "$root/scenarios/$1"{.yaml,}; do
        if [[ ! -f $1 && $1 != [./]* && -e $path ]]; then
            from_here "$path"
            return
        fi
    done
    if [[ -e $1 ]]; then
        printf '%s\n' "$1"
        return
    fi
    path=${1##*/}
    similar=$(scenario_names | grep -iF -m 1 -e "$path" || scenario_names | grep -iF -m 1 -e "/${path:0:5}" || true)
    die 2 "no scenario or file is named '$1'${similar:+; did you mean $similar?} (--list shows them all)"
}
