spring:
  boot: "3.5"
  properties: {spring.task.scheduling.pool.size: 1}
platform: {kind: kubernetes, grace: 30s}
tasks:
  a: {fixed-rate: 997ms, takes: 53ms}
  b: {fixed-delay: 1300ms, takes: 211ms}
  c: {fixed-rate: 7s, takes: 1300ms}
  m: {cron: "0 0 2 L * *", zone: Europe/Berlin, takes: 45s}
expect:
  tasks: {"*": [completed, idle, postponed, rejected]}
