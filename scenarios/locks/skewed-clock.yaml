name: a quick job and a skewed clock
description: >
  The cron follows each pod's clock and the lock the database's. One replica has run the job and
  unlocked before the other's clock reaches the minute, so every firing runs twice. Under the JVM's
  time the slower pod still reads the lock as held, if it fires within those 300 ms.
spring: {boot: "3.5"}
replicas: {count: 2, start-takes: 25s, clock-skew: [2s, 0]}
tasks:
  reminders:
    cron: "0 * * * * *"
    takes: 300ms
    lock: {at-most-for: 50s, using-db-time: true}
stop: {at: 3m10s}
expect:
  locks:
    reminders: {missed: 0, duplicated: 3, overlapping: 0}
variants:
  JVM time:
    tasks.reminders.lock.using-db-time: false
    expect.locks.reminders.duplicated: 0
