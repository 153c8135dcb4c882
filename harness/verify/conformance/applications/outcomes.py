"""What befell each task, from the lines that the application logs: `START ReportService.generate`.

A run logs START and then END, INTERRUPTED or FAILED. Whoever hands work over may log QUEUED or
REJECTED.
"""

import re
from collections import Counter, defaultdict

EVENT = re.compile(r"(?:^|\s)(START|END|INTERRUPTED|FAILED|QUEUED|REJECTED) (\w+\.\w+)", re.M)


def _outcome(ever: Counter[str], in_stop: Counter[str]) -> str:
    befell = {
        "killed": ever["START"] > ever["END"] + ever["INTERRUPTED"] + ever["FAILED"],
        "interrupted": in_stop["INTERRUPTED"],
        "failed": in_stop["FAILED"],
        "dropped": ever["QUEUED"] > ever["START"],
        "rejected": in_stop["REJECTED"],
    }
    return next((outcome for outcome, happened in befell.items() if happened), "completed")


def _events(output: str) -> defaultdict[str, Counter[str]]:
    events: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for event, task in EVENT.findall(output):
        events[task][event] += 1
    return events


def read(before_stop: str, in_stop: str) -> dict[str, str]:
    ever, late = _events(before_stop + in_stop), _events(in_stop)
    return {task: _outcome(events, late[task]) for task, events in ever.items()}
