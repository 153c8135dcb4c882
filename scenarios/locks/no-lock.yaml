name: three replicas and no lock
description: >
  Spring schedules in every JVM, so each replica sends the invoices. Every task outcome looks fine.
  A lock makes it one run for each firing.
spring: {boot: "3.5"}
replicas: {count: 3, start-takes: 40s}
tasks:
  invoices: {cron: "0 * * * * *", takes: 10s}
stop: {at: 2m5s}
expect:
  tasks: {invoices: completed}
  locks:
    invoices: {missed: 0, duplicated: 3, overlapping: 6}
variants:
  locked:
    tasks.invoices.lock: {at-most-for: 50s, at-least-for: 5s}
    expect.locks.invoices: {missed: 0, duplicated: 0, overlapping: 0}
