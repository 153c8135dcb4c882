name: "spring-framework 36859: a whole day is skipped"
description: >-
  Cairo had no midnight on 25 April 2025, and Spring lost that whole day before 6.2.19. This is the
  fixed behaviour: eleven runs, from 02:00 to 22:00.
spring: {boot: "3.5"}
clock: {start: "2025-04-24T23:00:00+02:00", zone: Africa/Cairo}
tasks:
  two-hourly: {cron: "0 0 */2 * * ?", takes: 1s}
stop: {at: 23h}
history: true
expect:
  tasks:
    two-hourly: {runs: 11}
