name: the holder is killed mid-run
description: >
  An OOM kill takes the pod that runs the daily settlement. The others found the lock held at 01:00
  and do not try again, so that day's run is lost however soon the lock expires.
spring: {boot: "3.5"}
replicas: {count: 3, start-takes: 40s}
tasks:
  settlement:
    cron: "0 0 1 * * *"
    zone: UTC
    takes: 10m
    lock: {at-most-for: 30m, at-least-for: 1m}
stop: {at: 1h4m, signal: kill}
expect:
  exit-code: 137
  tasks: {settlement: killed}
  locks:
    settlement: {missed: 0, unfinished: 1, duplicated: 0, stuck: 26m}
