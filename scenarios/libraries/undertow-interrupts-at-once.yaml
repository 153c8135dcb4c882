name: Undertow interrupts at once
description: >-
  Before Boot 3.4 the shutdown is not graceful by default, and Undertow then gives a request no
  time at all.
spring:
  boot: "3.3"
  web-server: undertow
platform: {kind: kubernetes, grace: 45s}
tasks:
  checkout: {request: {at: 0}, takes: 2s}
stop: {at: 1s}
expect:
  exit-code: 143
  tasks: {checkout: interrupted}
variants:
  graceful:
    server.shutdown: graceful
    expect.tasks.checkout: completed
