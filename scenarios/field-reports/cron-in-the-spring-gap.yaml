name: "spring-framework 28245: 02:30 is skipped"
description: Zurich had no 02:30 on 27 March 2022, so three days hold two runs. 03:30 fires on all three.
spring: {boot: "2.6"}
clock: {start: "2022-03-26T00:00:00+01:00", zone: Europe/Zurich}
tasks:
  nightly: {cron: "0 30 2 * * ?", takes: 1s}
stop: {at: 2d12h}
history: true
expect:
  tasks:
    nightly: {runs: 2}
variants:
  at 03:30: {tasks.nightly.cron: "0 30 3 * * ?", expect.tasks.nightly.runs: 3}
