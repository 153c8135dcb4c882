name: "spring-framework 27090: several pools wait one after another"
description: >-
  Two awaits of 10 s add up, and overrun a grace of 15 s. From Boot 3.2, pools with defaults share one
  stop phase and its timeout.
spring:
  boot: "3.1"
  properties: {spring.lifecycle.timeout-per-shutdown-phase: 10s}
platform: {grace: 15s}
beans:
  mail: &pool
    type: ThreadPoolTaskExecutor
    wait-for-tasks-to-complete-on-shutdown: true
    await-termination-period: 10s
  exports: *pool
tasks:
  send: {submit: {at: 0}, executor: mail, takes: 1m}
  export: {submit: {at: 0}, executor: exports, takes: 1m}
stop: {at: 5s}
expect:
  exit-code: 137
  tasks: {"*": killed}
variants:
  one shared phase:
    spring.boot: "3.2"
    beans.mail: &defaults {wait-for-tasks-to-complete-on-shutdown: null, await-termination-period: null}
    beans.exports: *defaults
    expect: {exit-code: 143, exit-within: 10s, tasks: {"*": interrupted}}
