name: an unzoned 07:30 cron as British Summer Time begins
description: >-
  The container's clock is UTC. At 08:00 in London on Sunday 30 March 2025 that day's run has not
  happened: it comes at 08:30 all summer. With the zone it has.
spring: {boot: "3.5"}
clock: {start: "2025-03-29T00:00:00Z", zone: UTC}
tasks:
  morning-report: {cron: "0 30 7 * * *", takes: 1m}
stop: {at: 31h}
history: true
expect:
  tasks:
    morning-report: {runs: 1}
variants:
  with its zone: {tasks.morning-report.zone: Europe/London, expect.tasks.morning-report.runs: 2}
