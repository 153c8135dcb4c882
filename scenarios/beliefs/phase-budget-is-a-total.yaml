name: "wrong: the phase timeout is a total"
description: >-
  Each phase gets its own 30 s, and awaits come on top: the web drain, the pools and a 20 s await
  make 80 s, so even a grace of 79 s ends in SIGKILL. The belief holds when only one phase has work.
spring:
  boot: "3.5"
  properties:
    spring.task.scheduling.shutdown.await-termination: true
    spring.task.scheduling.shutdown.await-termination-period: 20s
platform: {grace: 79s}
tasks:
  download: {request: {at: 1s}, takes: 10m}
  mailing: {submit: {at: 1s}, takes: 10m}
  report: {fixed-delay: 1h, takes: 10m}
stop: {at: 5s}
expect: {exit-code: 137}
variants:
  a grace of 81s: {platform.grace: 81s, expect: {exit-code: 143, exit-within: 80s}}
  holds with one busy phase:
    tasks: {download: null, report: null}
    expect: {exit-code: 143, exit-within: 30s}
