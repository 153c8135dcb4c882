name: "gs-spring-boot-docker 34: java started through sh -c"
description: >-
  The shell is PID 1 and ignores SIGTERM. The service starts new runs for Docker's 10 s and is then
  killed. With `exec` it stops after the run in flight.
spring: {boot: "3.5"}
platform: {kind: docker, signal-reaches-jvm: false}
tasks:
  job: {fixed-delay: 1s, takes: 3s}
stop: {at: 4.5s}
expect:
  exit-code: 137
  tasks:
    job: {outcome: killed, runs: 3}
variants:
  with exec:
    platform.signal-reaches-jvm: true
    expect: {exit-code: 143, tasks: {job: {outcome: completed, runs: 1}}}
