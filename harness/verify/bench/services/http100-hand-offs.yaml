spring:
  boot: "3.5"
  properties: {spring.task.scheduling.pool.size: 2}
platform: {kind: kubernetes, grace: 30s}
tasks:
  api: {request: {every: 10ms}, takes: 50ms, hands-off: {task: mail, at: end}}
  mail: {handed-off: true, takes: 60ms}
  n: {cron: "0 0 1 * * MON-FRI", takes: 40s, hands-off: {task: shard, at: start, count: 20, waits: true}}
  shard: {handed-off: true, takes: 9s}
expect:
  tasks: {"*": [completed, idle, postponed, rejected]}
