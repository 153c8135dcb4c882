# shellcheck shell=bash
# Bash completion for gracesim. It reads the commands, options and formats from --help; where it
# offers nothing, Bash completes file names.

_gracesim() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 choices=
    COMPREPLY=()
    # What follows "--" is another program's.
    [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " != *" -- "* ]] || return 0
    if ((COMP_CWORD == 1)); then
        choices=$("$program" --help | sed -En '/^Commands:/,/^Examples:/s/^  ([-a-z]+) .*/\1/p')
    elif [[ $previous == --format ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -En '/^  --format /{s/.*: //; s/,//gp}')
    elif [[ $word == -* ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -En 's/^  (-., )?(--[-a-z]+).*/\2/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _gracesim gracesim
