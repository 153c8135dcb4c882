name: a Quartz job is killed
description: >-
  Spring waits for a running @Scheduled method, so people expect the same of Quartz. By default
  nothing waits, and the JVM exits under the job.
spring: {boot: "3.5"}
platform: {kind: kubernetes, grace: 30s}
beans:
  quartzScheduler: {type: scheduler, library: quartz}
tasks:
  invoices: {cron: "0 0/5 * ? * 2-6", executor: quartzScheduler, takes: 20s}
stop: {at: 5m5s}
expect:
  exit-code: 143
  exit-within: 1s
  tasks: {invoices: killed}
variants:
  it waits for its jobs:
    spring.quartz.wait-for-jobs-to-complete-on-shutdown: true
    expect.exit-within: 15s
    expect.tasks.invoices: completed
