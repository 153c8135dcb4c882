extends: skewed-clock.yaml
name: a quick job and a skewed clock, with lockAtLeastFor
description: Held for longer than the clocks differ, the lock lets each firing run once.
tasks:
  reminders:
    lock: {at-least-for: 10s}
expect:
  locks:
    reminders: {duplicated: 0}
