name: "spring-framework 14146: beans are destroyed under a task"
description: >-
  JDBC work ignores the interrupt and runs on, but its entity manager has closed. An await on the
  scheduler, which is destroyed first, keeps it open.
spring: {boot: "2.5", exit-takes: 3s}
platform: {kind: process}
beans:
  entityManagerFactory: {type: resource}
tasks:
  job: {fixed-delay: 1m, takes: 7s, interruptible: false, uses: [entityManagerFactory]}
stop: {at: 5s}
expect:
  tasks: {job: failed}
variants:
  with an await:
    spring.task.scheduling.shutdown.await-termination-period: 10s
    expect.tasks.job: completed
