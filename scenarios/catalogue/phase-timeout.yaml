extends: slow-request.yaml
name: catalogue, which phase timeout fits
description: >-
  With a slow request and the cold export in flight, the drain, the 20 s await and 470 ms of closing
  must fit in 30 s: 9 s does and 10 s does not. A request that ignores its interrupt costs about
  7 s more, which leaves 2 s.
spring:
  properties: {spring.lifecycle.timeout-per-shutdown-phase: 9s}
expect:
  exit-code: 143
  exit-within: 29.47s
  tasks: {slow-request: interrupted}
variants:
  10s:
    spring.lifecycle.timeout-per-shutdown-phase: 10s
    expect: {exit-code: 137, exit-within: null}
  3s and a blocking request:
    spring.lifecycle.timeout-per-shutdown-phase: 3s
    tasks.slow-request.interruptible: false
    expect: {exit-code: 137, exit-within: null, tasks: {slow-request: killed}}
  2s and a blocking request:
    spring.lifecycle.timeout-per-shutdown-phase: 2s
    tasks.slow-request.interruptible: false
    expect: {exit-within: 30s, tasks: {slow-request: killed}}
