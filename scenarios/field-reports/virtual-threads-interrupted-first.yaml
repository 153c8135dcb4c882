name: "spring-framework 35254: virtual threads are interrupted at once"
description: >-
  Boot 3.5.4 interrupts first and waits afterwards; 3.5.5 waits first. Boot 3.2.0 did not pass the
  period on at all (spring-boot 38530).
spring:
  boot: 3.5.4
  properties:
    spring.threads.virtual.enabled: true
    spring.task.execution.shutdown.await-termination: true
    spring.task.execution.shutdown.await-termination-period: 20s
tasks:
  call: {submit: {at: 0}, takes: 15s}
stop: {at: 5s}
expect:
  tasks: {call: interrupted}
variants:
  Boot 3.5.5: {spring.boot: 3.5.5, expect.tasks.call: completed}
  Boot 3.2.0: {spring.boot: 3.2.0, expect.tasks.call: killed}
