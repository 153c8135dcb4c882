#!/usr/bin/env bash
# man-page.sh PROGRAM: prints gracesim(1), with the commands and options that PROGRAM's --help lists.
set -euo pipefail
program=$1

# A command's --help is its usage, a summary, "Options:" and "Examples:".
to_roff() {
    sed -E -e 's/\\/\\e/g; s/-/\\-/g' -e "s/'/\\\\(aq/g" -e '
        /^$/d
        s/^Usage: (.*)/.B \1\n.PP/; t
        /^Options:$/d
        s/^Examples:$/.PP\n.EX/; t
        s/^  ((\\-., )?\\-\\-[^ ]+( [A-Z][^ a-z]*)?) +(.*)/.TP\n.B \1\n\\\&\4/; t
        s/^ */\\\&/'
    echo .EE
}

cat <<END
.TH GRACESIM 1 "" "$("$program" --version)" "User Commands"
.SH NAME
gracesim \\- tell what a restart does to a Spring Boot service's background work
.SH SYNOPSIS
.B gracesim
.I command
.RI [ argument ...]
.RI [ option ...]
.br
.B gracesim
.BR \\-\\-help " | " \\-\\-version
.SH DESCRIPTION
.B gracesim
replays a service's scheduling on a virtual clock, stops it as its platform would, and asserts
whether each task completes, is interrupted or is killed.
A scenario, written in YAML, describes the service and what is expected of it.
Results go to standard output and everything else to standard error.
.SH COMMANDS
END
commands=$("$program" --help | sed -En '/^Commands:/,/^$/s/^  ([a-z]+) .*/\1/p')
for command in $commands; do
    echo ".SS $command"
    "$program" "$command" --help | to_roff
done
cat <<'END'
.SH EXIT STATUS
.TP
0
Everything held.
.TP
1
An expectation failed, or a real process differed from the prediction.
.TP
2
Bad input or usage.
.TP
3
The environment failed, or there is a bug.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.TP
.B TZDIR
Where the time zone files are, if not in
.IR /usr/share/zoneinfo .
.TP
.B GRACESIM_LIBFAKETIME
The path of libfaketime, for
.BR probe .
.SH FILES
Under the installation's prefix:
.TP
.I share/gracesim/scenarios
Example scenarios.
.TP
.I share/gracesim/scenario.schema.json
The scenario format as a JSON Schema, for editors.
.TP
.I share/doc/gracesim
The manual.
END
