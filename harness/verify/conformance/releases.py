"""The Boot releases that are played for real."""

NEWEST = {
    "2.3": "2.3.12",
    "2.4": "2.4.13",
    "2.5": "2.5.15",
    "2.6": "2.6.15",
    "2.7": "2.7.18",
    "3.0": "3.0.13",
    "3.1": "3.1.12",
    "3.2": "3.2.12",
    "3.3": "3.3.13",
    "3.4": "3.4.13",
    "3.5": "3.5.16",
    "4.0": "4.0.11",
    "4.1": "4.1.4",
    "4.2": "4.2.0",
}

# Those on either side of a change in Spring's behaviour, where that is not a line's newest.
AT_A_CHANGE = [
    *("2.7.15", "2.7.16", "3.0.0", "3.0.10", "3.0.11", "3.1.3", "3.1.4"),
    *("3.2.0", "3.2.1", "3.2.2", "3.2.3", "3.2.6", "3.2.7", "3.3.0", "3.3.1"),
    *("3.4.0", "3.4.8", "3.4.9", "3.4.10", "3.5.0", "3.5.4", "3.5.5", "3.5.6", "3.5.11", "3.5.12"),
    *("3.5.14", "3.5.15", "4.0.3", "4.0.4", "4.0.6", "4.0.7", "4.1.0"),
]


def exact(boot: str) -> str:
    """A line means its newest patch."""
    return NEWEST.get(boot, boot).removesuffix(".RELEASE")


def number(boot: str) -> tuple[int, ...]:
    return tuple(int(part) for part in exact(boot).split("."))


def line(boot: str) -> str:
    return ".".join(boot.split(".")[:2])


def maven_version(boot: str) -> str:
    return exact(boot) + (".RELEASE" if number(boot) < (2, 4) else "")
