name: Jetty finishes a request that nobody hears
description: >-
  Without a graceful shutdown Jetty closes its connections and lets the handlers go on. The order
  is placed, and the client sees an error and tries again.
spring:
  boot: "3.3"
  web-server: jetty
platform: {kind: kubernetes, grace: 45s}
tasks:
  checkout: {request: {at: 0}, takes: 3s}
stop: {at: 1s}
expect:
  exit-code: 143
  tasks: {checkout: failed}
variants:
  graceful:
    server.shutdown: graceful
    expect.tasks.checkout: completed
