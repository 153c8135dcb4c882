"""The man page and the completion say what --help says."""

import re

import pytest


@pytest.fixture(scope="module")
def helps(gracesim):
    listing = gracesim("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    names = [line.split()[0] for line in listing.splitlines()]
    assert {"run", "sweep", "probe", "cron"} <= set(names)
    return {name: gracesim(name, "--help").stdout for name in names}


def options_in(text):
    return re.findall(r"--[a-z-]+", " ".join(re.findall(r"^  (?:-., )?--\S+", text, re.M)))


@pytest.fixture
def complete(gracesim, root, shell):
    script = """
        set +e; source "$1"; shift
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _gracesim "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        echo "${COMPREPLY[*]}"
    """
    source = root / "packaging/completion.bash"
    return lambda *words: shell(script, source, gracesim.path, *words).split()


def test_the_man_page_holds_every_line_of_every_help(gracesim, root, shell, helps):
    script = '"$1" "$2" | groff -man -ww -Tascii -P-cbou -rLL=400n -rHY=0 2>&1'
    page = shell(script, root / "packaging/man-page.sh", gracesim.path)
    assert "troff:" not in page
    for name, text in helps.items():
        part = re.search(rf"^   {name}\n(.*?)^ {{0,3}}\S", page, re.M | re.S)[1]
        wanted = re.sub(r"^(Usage|Options|Examples):", "", text, flags=re.M)
        assert part.split() == wanted.split()


def test_completion_offers_every_command_and_option(complete, helps):
    assert complete("") == [*helps, "--help", "--version"]
    assert complete("sw") == ["sweep"]
    for name, text in helps.items():
        assert complete(name, "--") == options_in(text)
    assert complete("run", "file.yaml", "--gr") == ["--grace"]


def test_completion_offers_a_commands_own_formats(complete):
    assert complete("cron", "--format", "") == ["text", "json"]
    assert complete("run", "--format", "t") == ["text", "trace"]


def test_completion_leaves_files_and_other_programs_to_bash(complete):
    assert complete("run", "") == []
    assert complete("probe", "file.yaml", "--", "java", "--") == []
    assert complete("nonsense", "--") == []
