name: a 25 s job and a 20 s await
description: >-
  By default Boot 3.5 gives a running job the 30 s of a stop phase. Turning on a 20 s await takes the
  scheduler out of that phase, so the job has less time than before, and is killed.
spring: {boot: "3.5"}
tasks:
  job: {fixed-delay: 1m, initial-delay: 10s, takes: 25s}
stop: {at: 11s}
expect:
  exit-code: 143
  tasks: {job: completed}
variants:
  a 20s await:
    spring.task.scheduling.shutdown.await-termination: true
    spring.task.scheduling.shutdown.await-termination-period: 20s
    expect.tasks.job: killed
