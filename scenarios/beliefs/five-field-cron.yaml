name: "wrong: a five-field cron is silently misread"
description: >-
  With five fields Spring does not start, and gracesim refuses the scenario too: try
  --set 'tasks.daily.cron=0 9 * * *'. The belief holds once a sixth field is added at the wrong end,
  which turns "at 09:00" into "at nine minutes past each hour".
spring: {boot: "3.5"}
tasks:
  daily: {cron: "0 0 9 * * *", takes: 1s}
stop: {at: 1d}
history: true
expect:
  tasks:
    daily: {runs: 1}
variants:
  holds with the sixth field last: {tasks.daily.cron: "0 9 * * * *", expect.tasks.daily.runs: 24}
