name: "spring-boot 26469: preStop uses up the grace period"
description: >-
  The countdown starts before the 10 s hook, and the scheduler starts a job during it. The job has
  24 s left at SIGTERM and the JVM has 20 s.
spring: {boot: "3.5"}
platform: {kind: kubernetes, grace: 30s, pre-stop: 10s}
tasks:
  job: {fixed-delay: 5m, initial-delay: 69s, takes: 25s}
stop: {at: 1m}
expect:
  exit-code: 137
  tasks: {job: killed}
variants:
  a grace of 45s: {platform.grace: 45s, expect: {exit-code: 143, tasks: {job: completed}}}
