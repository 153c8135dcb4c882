name: "wrong: an exception ends a @Scheduled task for good"
description: >-
  Spring logs the exception and the schedule goes on. The belief holds on a bare JDK timer.
spring: {boot: "3.5"}
beans:
  timer: {type: ScheduledThreadPoolExecutor, on-destroy: [shutdown]}
tasks:
  job: {fixed-delay: 10s, takes: 1s, fails: always}
stop: {at: 40s}
history: true
expect:
  tasks:
    job: {runs: 4}
variants:
  holds on a JDK timer: {tasks.job.executor: timer, expect.tasks.job.runs: 1}
