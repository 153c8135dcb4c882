name: Reactor Netty waits only three seconds
description: >-
  Without a graceful shutdown short requests survive, which hides the mistake until a slow one
  is in flight.
spring:
  boot: "3.3"
  web-server: reactor-netty
platform: {kind: kubernetes, grace: 45s}
tasks:
  checkout: {request: {at: 0}, takes: 10s}
stop: {at: 1s}
expect:
  exit-code: 143
  tasks: {checkout: killed}
variants:
  graceful:
    server.shutdown: graceful
    expect.tasks.checkout: completed
