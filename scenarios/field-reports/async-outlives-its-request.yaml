name: "spring-boot 20935: async work outlives its request"
description: >-
  The 60 s drain covers requests alone. The request has returned, so the connection pool closes at
  once, under the work that it started.
spring:
  boot: "2.3"
  exit-takes: 2s
  properties:
    server.shutdown: graceful
    spring.lifecycle.timeout-per-shutdown-phase: 60s
platform: {kind: process}
beans:
  dataSource: {type: resource}
tasks:
  page: {request: {at: 1s}, takes: 100ms}
  its-async-call: {submit: {at: 1s}, takes: 5s, interruptible: false, uses: [dataSource]}
stop: {at: 5s}
expect:
  exit-within: 2s
  tasks: {page: idle, its-async-call: failed}
