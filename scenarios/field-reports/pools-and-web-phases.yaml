name: "spring-framework 32152: pools stop before or after the web drain"
description: >-
  On Boot 3.3 the pools' phase comes first, which gives a request with 8 s left two timeouts of 5 s.
  From 3.4 the drain comes first, and the request is interrupted.
spring:
  boot: "3.3"
  properties:
    server.shutdown: graceful
    spring.lifecycle.timeout-per-shutdown-phase: 5s
tasks:
  page: {request: {at: 1s}, takes: 9s}
  job: {fixed-delay: 1m, takes: 9s}
stop: {at: 2s}
expect:
  tasks: {page: completed, job: completed}
variants:
  Boot 3.4: {spring.boot: "3.4", expect.tasks.page: interrupted}
